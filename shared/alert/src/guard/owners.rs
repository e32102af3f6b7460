//! What other states own, as read from those states themselves.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Location, holdings};
use truedrift_config::Config;
use truedrift_normalize::Claims;

use super::lock;
use crate::cloud::{AwsCloud, Cloud};
use crate::source;

/// What the other watched states say of some drift.
#[derive(Default)]
pub struct OtherStates {
    /// What they own.
    pub claims: Claims,
    /// The sources and buckets that will stay unreadable. They must not hide drift, so they own nothing.
    pub unread: Vec<String>,
    /// Another state is locked, so it may own more than it has recorded.
    pub run_in_progress: bool,
}

/// Remembers each state's claims for as long as its ETag lasts.
#[derive(Default)]
pub struct Owners {
    known: Mutex<HashMap<Location, (String, Claims)>>,
    /// The ETag of each state that its holding is known to be of.
    inventoried: Mutex<HashMap<Location, String>>,
}

impl Owners {
    /// The claims of the objects in `names` that `is_watched`, but for `own`. Fails if trying again may bring more.
    ///
    /// It reads every one of them, which a [`Pipeline`](crate::Pipeline) is spared by the ledger's inventory.
    pub async fn gather(
        &self,
        buckets: &Buckets,
        names: &BTreeSet<String>,
        is_watched: impl Fn(&Location) -> bool,
        own: &str,
        config: &Config,
    ) -> Result<OtherStates, CallError> {
        let cloud = AwsCloud::new(&SdkConfig::builder().build()).with_buckets(buckets);
        let is_other = |location: &Location| is_watched(location) && location.to_string() != own;
        let (mut others, mut objects) = (OtherStates::default(), Vec::new());
        for name in names {
            match cloud.list(&Location::new(name, "")).await {
                Err(error) if error.is_lasting() => others.unread.push(Location::new(name, "").to_string()),
                listed => objects.extend(listed?),
            }
        }
        for object in objects {
            others.run_in_progress |= lock::locked_by(&object.location).is_some_and(|state| is_other(&state))
                && lock::is_live(object.modified, config, Timestamp::now());
            if is_other(&object.location) {
                match self.claims(&cloud, &object.location, &object.etag).await? {
                    Some(claims) => others.claims.merge(claims),
                    None => others.unread.push(object.location.to_string()),
                }
            }
        }
        Ok(others)
    }

    pub(super) fn is_inventoried(&self, at: &Location, etag: &str) -> bool {
        self.inventoried.lock().unwrap_or_else(PoisonError::into_inner).get(at).is_some_and(|known| known == etag)
    }

    pub(super) fn note_inventoried(&self, at: Location, etag: String) {
        self.inventoried.lock().unwrap_or_else(PoisonError::into_inner).insert(at, etag);
    }

    /// Those of the state that was listed with `etag`. `None` if it will stay unreadable.
    pub(super) async fn claims(
        &self,
        cloud: &impl Cloud,
        at: &Location,
        etag: &str,
    ) -> Result<Option<Claims>, CallError> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, claims)) = known().get(at).filter(|(known, _)| known == etag) {
            return Ok(Some(claims.clone()));
        }
        let fetched = match source::fetch(cloud, at, None).await {
            Err(error) if error.is_lasting() => return Ok(None),
            fetched => fetched?,
        };
        let Some((input, _)) = fetched else { return Ok(Some(Claims::default())) };
        let (Ok(document), Some(version)) = (input.document, input.version) else { return Ok(None) };
        let claims = holdings::claims(&at.to_string(), &document);
        known().insert(at.clone(), (version.etag, claims.clone()));
        Ok(Some(claims))
    }
}
