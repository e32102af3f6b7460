//! One look at one area. Listing is slow and judging is pure, so one look can be judged twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::time::Instant;
use truedrift_config::Config;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::Unread;
use truedrift_normalize::unmanaged::{
    self, Area, Fate, Holdings, Listing, OTHER_SERVICES, StackResource, Stray, Terms, Unlisted,
};

use crate::fallback::FallbackReader;

/// All that an area has, with what it takes to explain it.
#[derive(Default)]
pub struct Sighting {
    /// A failure to list the stacks is among its `unlisted`.
    pub listing: Listing,
    /// Asked for only if something is left to explain.
    pub stacks: Vec<StackResource>,
}

/// What is truedrift's own.
#[derive(Clone, Debug, Default)]
pub struct Own {
    /// The name of the deployment whose ledger is in use.
    pub deployment: Option<String>,
    /// The bucket of that ledger.
    pub ledger_bucket: Option<String>,
}

/// When the stacks of an account and region were last asked, and their answer.
type LastAsked = tokio::sync::Mutex<Option<(Instant, Result<Vec<StackResource>, Unread>)>>;

#[derive(Default)]
pub(crate) struct Stacks(Mutex<HashMap<(String, String), Arc<LastAsked>>>);

pub(crate) struct Sighter<'a> {
    pub session: &'a Session,
    pub fallback: Option<&'a dyn FallbackReader>,
    pub stacks: &'a Stacks,
    pub config: &'a Config,
    pub options: &'a ReadOptions,
}

impl Sighting {
    /// One for each object, in their order. The ignores that hold at `now` are applied.
    pub fn judge(&self, area: &Area, holdings: &Holdings, config: &Config, own: &Own, now: Timestamp) -> Vec<Stray> {
        let deployments = Vec::from_iter(config.unmanaged().deployments.iter().chain(&own.deployment).cloned());
        let terms = Terms {
            disabled_rules: Some(&config.disabled_rules),
            stacks: &self.stacks,
            deployments: &deployments,
            ledger_bucket: own.ledger_bucket.as_deref(),
        };
        let (mut strays, today) =
            (unmanaged::judge(area, &self.listing, holdings, &terms), TimeZone::UTC.to_datetime(now).date());
        for (stray, object) in strays.iter_mut().zip(&self.listing.objects).filter(|(stray, _)| is_unexplained(stray)) {
            if let Some(reason) = config.unmanaged().ignoring(area, object, stray, today) {
                (stray.fate, stray.part_of) = (Fate::Ignored(reason.to_owned()), None);
            }
        }
        strays
    }
}

fn is_unexplained(stray: &Stray) -> bool {
    stray.fate == Fate::Unmanaged || stray.part_of.is_some()
}

impl Sighter<'_> {
    /// Stacks in the `regions`, and tags, are asked about only for what `holdings` and the rules leave.
    pub async fn sight(&self, area: &Area, holdings: &Holdings, regions: &[String]) -> Sighting {
        let began = Instant::now();
        let listing = match self.fallback.filter(|_| area.service == OTHER_SERVICES) {
            Some(plugins) => plugins.list(area, self.config, self.session, self.options).await,
            None => self.session.list(area, self.options.deadline).await,
        };
        let mut sighting = Sighting { listing, stacks: Vec::new() };
        let unexplained = |sighting: &Sighting| {
            let strays = sighting.judge(area, holdings, self.config, &Own::default(), Timestamp::now());
            Vec::from_iter((0..strays.len()).filter(|&position| is_unexplained(&strays[position])))
        };
        if unexplained(&sighting).is_empty() {
            return sighting;
        }
        for region in regions {
            match self.stacks_since(began, (&area.account, region)).await {
                Ok(owned) => sighting.stacks.extend(owned),
                Err(why) => sighting.listing.unlisted.push(Unlisted::new("aws_cloudformation_stack", why)),
            }
        }
        let left = unexplained(&sighting);
        self.add_tags(area, &mut sighting.listing, left).await;
        sighting
    }

    /// Areas that are listed side by side share one answer.
    async fn stacks_since(&self, began: Instant, place: (&str, &str)) -> Result<Vec<StackResource>, Unread> {
        let key = (place.0.to_owned(), place.1.to_owned());
        let shared = self.stacks.0.lock().expect("adding a place does not panic").entry(key).or_default().clone();
        let mut last = shared.lock().await;
        match &*last {
            Some((asked, owned)) if *asked >= began => owned.clone(),
            _ => last.insert((Instant::now(), self.session.list_stacks(place, self.options.deadline).await)).1.clone(),
        }
    }

    /// Most listings have no tags, so the type's reader fetches them. What it cannot read stays without.
    async fn add_tags(&self, area: &Area, listing: &mut Listing, mut positions: Vec<usize>) {
        positions.retain(|&position| {
            let (object, type_name) = (&listing.objects[position], &listing.objects[position].resource.type_name);
            object.get("tags").is_null()
                && self.config.unmanaged().needs_tags(area, type_name)
                && truedrift_live::describe(type_name).is_some_and(|info| info.compared.contains(&"tags"))
        });
        let mut resources = Vec::from_iter(positions.iter().map(|&position| listing.objects[position].placed_in(area)));
        self.session.read(&mut resources, self.options).await;
        for (position, read) in positions.into_iter().zip(resources) {
            let tags = read.live_attributes().and_then(|live| live.get_key_value("tags"));
            let recorded = listing.objects[position].resource.recorded.get_or_insert_default();
            recorded.extend(tags.map(|(name, tags)| (name.clone(), tags.clone())));
        }
    }
}
