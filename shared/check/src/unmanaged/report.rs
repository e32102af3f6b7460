//! The result of a sweep.

use truedrift_normalize::unmanaged::{Area, Fate, Stray, Unlisted};

/// What a sweep found.
#[derive(Default)]
#[non_exhaustive]
pub struct SweepReport {
    /// In the order of account, region and service.
    pub areas: Vec<AreaReport>,
    /// What kept it from looking at all, such as a source that cannot be read.
    pub failures: Vec<Unlisted>,
    /// Such as that an alert waits for a run.
    pub notes: Vec<String>,
}

/// What it found in one area.
#[non_exhaustive]
pub struct AreaReport {
    /// Which.
    pub area: Area,
    /// How many objects a source holds.
    pub managed: usize,
    /// The others.
    pub strays: Vec<Stray>,
    /// What could not be listed.
    pub unlisted: Vec<Unlisted>,
}

impl AreaReport {
    /// Keeps of the `strays` those that no source holds.
    pub fn new(area: Area, mut strays: Vec<Stray>, unlisted: Vec<Unlisted>) -> Self {
        let managed = strays.extract_if(.., |stray| stray.fate == Fate::Managed).count();
        strays.sort_by(|a, b| (&a.type_name, &a.import_id).cmp(&(&b.type_name, &b.import_id)));
        Self { area, managed, strays, unlisted }
    }
}

impl SweepReport {
    /// What nothing holds or explains, high severity first.
    pub fn unmanaged(&self) -> Vec<&Stray> {
        let mut all = Vec::from_iter(self.strays().filter(|stray| stray.fate == Fate::Unmanaged));
        all.sort_by_key(|stray| stray.severity);
        all
    }

    /// What a rule or an ignore explains.
    pub fn silenced(&self) -> impl Iterator<Item = &Stray> {
        self.strays().filter(|stray| stray.fate != Fate::Unmanaged)
    }

    /// Each with its account and region, if it has them, and none twice.
    pub fn unlisted(&self) -> Vec<(Option<&str>, Option<&str>, &Unlisted)> {
        let mut all = Vec::from_iter(self.failures.iter().map(|failure| (None, None, failure)));
        let mut seen = std::collections::BTreeSet::new();
        for AreaReport { area, unlisted, .. } in &self.areas {
            let is_new =
                |one: &&Unlisted| seen.insert((&area.account, &area.region, one.type_name.clone(), one.within.clone()));
            all.extend(
                unlisted.iter().filter(is_new).map(|one| (Some(area.account.as_str()), area.region.as_deref(), one)),
            );
        }
        all
    }

    fn strays(&self) -> impl Iterator<Item = &Stray> {
        self.areas.iter().flat_map(|area| &area.strays)
    }
}
