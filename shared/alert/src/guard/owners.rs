//! What the other watched states own. It is read from the states themselves, so no order of checks is needed.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

use futures::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use truedrift_check::bucket::{Buckets, Listed};
use truedrift_check::config::Watch;
use truedrift_check::{CallError, Config, Location};
use truedrift_normalize::Claims;
use truedrift_sources::Kind;

#[derive(Default)]
pub struct OtherStates {
    pub claims: Claims,
    /// The sources and buckets that will stay unreadable. They must not hide drift, so they own nothing.
    pub unread: Vec<String>,
    /// Another state has a lock file, so it may own more than it has recorded.
    pub run_in_progress: bool,
}

/// Remembers each state's claims for as long as its ETag lasts.
#[derive(Default)]
pub struct Owners {
    known: Mutex<HashMap<Location, (String, Claims)>>,
}

impl Owners {
    /// The claims of the objects in `names` that `is_watched`, but for `own`. Fails if trying again may bring more.
    pub async fn gather(
        &self,
        buckets: &Buckets,
        names: &BTreeSet<String>,
        is_watched: impl Fn(&Location) -> bool,
        own: &str,
        config: &Config,
    ) -> Result<OtherStates, CallError> {
        let mut elsewhere = OtherStates::default();
        let mut objects = Vec::new();
        for name in names {
            let bucket = Location::new(name, "");
            match buckets.list(&bucket).await {
                Err(error) if error.is_lasting() => elsewhere.unread.push(bucket.to_string()),
                listed => objects.extend(listed?),
            }
        }
        let is_other = |location: &Location| is_watched(location) && location.to_string() != own;

        let patience = SignedDuration::from_mins(config.alerts.lock_wait_minutes.into());
        elsewhere.run_in_progress = objects.iter().any(|Listed { location, modified, .. }| {
            let state = location.key.strip_suffix(Watch::LOCK_SUFFIX).map(|key| Location::new(&location.bucket, key));
            state.is_some_and(|state| is_other(&state)) && Timestamp::now().duration_since(*modified) < patience
        });

        objects.retain(|object| is_other(&object.location));
        let mut reads = stream::iter(&objects)
            .map(|object| async move { (object, self.claims(buckets, object).await) })
            .buffered(4);
        while let Some((object, claims)) = reads.next().await {
            match claims {
                Ok(Some(claims)) => elsewhere.claims.merge(claims),
                Err(error) if !error.is_lasting() => return Err(error),
                _ => elsewhere.unread.push(object.location.to_string()),
            }
        }
        Ok(elsewhere)
    }

    /// `None` if it cannot be parsed.
    async fn claims(&self, buckets: &Buckets, listed: &Listed) -> Result<Option<Claims>, CallError> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, claims)) = known().get(&listed.location).filter(|(etag, _)| *etag == listed.etag) {
            return Ok(Some(claims.clone()));
        }
        let Some(object) = buckets.fetch(&listed.location, None).await? else { return Ok(Some(Claims::default())) };
        let Ok(source) = truedrift_sources::parse(&object.bytes) else { return Ok(None) };
        let claims = match source.kind {
            Kind::State => Claims::of(&listed.location.to_string(), &source.resources),
            // An old plan names owners that may be long gone.
            Kind::Plan | Kind::Manifest => Claims::default(),
        };
        known().insert(listed.location.clone(), (object.etag, claims.clone()));
        Ok(Some(claims))
    }
}
