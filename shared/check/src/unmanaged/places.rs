//! What a source holds, and where a sweep therefore looks.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_config::Config;
use truedrift_normalize::facts;
use truedrift_normalize::unmanaged::{Area, Held, OTHER_SERVICES, is_global};
use truedrift_sources::{Document, Kind};

/// Where the credentials are at home.
#[derive(Clone, Debug)]
pub struct Home {
    /// For resources that do not say their account.
    pub account: String,
    /// For an account of which no resource says its region.
    pub region: Option<String>,
}

/// The regions to sweep, by account.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Places(pub BTreeMap<String, BTreeSet<String>>);

/// What `document` holds in the services that are `wanted`.
pub fn held_by(document: &Document, wanted: impl Fn(&str) -> bool) -> Held {
    if document.kind() == Kind::Plan {
        // A plan is parsed without what it leaves unchanged.
        return Held::of(document.source(&facts::types().map(str::to_owned).collect()).into_owned().resources, wanted);
    }
    Held::of(document.resources(|_| true), wanted)
}

impl Places {
    /// Those that the `sources` use. `regions`, or else those of the configuration, take the place of theirs.
    pub fn of<'a>(
        sources: impl Iterator<Item = (&'a str, &'a Held)>,
        home: &Home,
        regions: &[String],
        config: &Config,
    ) -> Self {
        let mut places = BTreeMap::<_, BTreeSet<_>>::new();
        for (name, held) in sources {
            for (account, region) in &held.places {
                let region = region.as_deref().or(config.default_region(name)).map(str::to_owned);
                places.entry(account.as_ref().unwrap_or(&home.account).clone()).or_default().extend(region);
            }
        }
        if places.is_empty() {
            places.insert(home.account.clone(), BTreeSet::new());
        }
        let named = if regions.is_empty() { &config.unmanaged().regions } else { regions };
        for used in places.values_mut() {
            if !named.is_empty() {
                *used = named.iter().cloned().collect();
            } else if used.is_empty() {
                used.extend(home.region.clone());
            }
        }
        Self(places)
    }

    /// Each of the `services` in each place, and a global one once in each account.
    pub fn areas(&self, services: &[&str]) -> Vec<Area> {
        let mut areas = BTreeSet::new();
        for (account, regions) in &self.0 {
            for &service in services {
                areas.extend(regions.iter().map(|region| Area::new(account, Some(region), service)));
                areas.extend(
                    (is_global(service) || service == OTHER_SERVICES).then(|| Area::new(account, None, service)),
                );
            }
        }
        areas.into_iter().collect()
    }

    /// Those in which a stack could own what `area` has.
    pub fn regions_around(&self, area: &Area) -> Vec<String> {
        match &area.region {
            Some(region) => vec![region.clone()],
            None => self.0.get(&area.account).into_iter().flatten().cloned().collect(),
        }
    }
}
