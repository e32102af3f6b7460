//! One attempt at one area: list it, and see that no run accounts for what is new.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use jiff::SignedDuration;
use truedrift_check::trail::{Handle, Inquiry};
use truedrift_check::unmanaged::{AreaReport, Own, Sighting};
use truedrift_ledger::keys::fingerprint;
use truedrift_ledger::records::{HeldIndex, StoredSource};
use truedrift_normalize::lead::Call;
use truedrift_normalize::unmanaged::{Area, Holdings, Stray};
use truedrift_normalize::{Cause, Finding};

use super::estate::{self, Estate};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::news::diff::{WAITS_FOR_AN_OWNER, is_open};
use crate::news::result::{Attempt, CheckResult, Remarks};
use crate::news::strays::{self, Sorted};
use crate::pipeline::checkable::Attempts;
use crate::pipeline::judge;
use crate::pipeline::setup::Pipeline;

/// A lock's time is that of another clock.
const CLOCKS_DIFFER: SignedDuration = SignedDuration::from_mins(1);

/// What the sweeps of all areas have in common.
pub(super) struct Ground<'a, C> {
    pub estate: Estate<'a, C>,
    pub own: &'a Own,
    /// What the sources held when they were loaded.
    pub index: &'a HeldIndex,
    pub holdings: Holdings,
    /// How long a listing may go on showing what a run has just removed or moved.
    pub settling: SignedDuration,
    /// Whether a run is in progress on a source that is not in S3, or has been since it was loaded.
    pub has_local_run: &'a (dyn Fn() -> bool + Sync),
}

pub(super) struct AreaVisitor<'a, B, C> {
    pipeline: &'a Pipeline<'a, B, C>,
    ground: &'a Ground<'a, C>,
    area: &'a Area,
    regions: Vec<String>,
    /// The calls that events have told of, by [`hint_for`].
    pub hints: BTreeMap<String, Vec<Call>>,
    /// About what is new, by the finding's id.
    inquiries: BTreeMap<String, Inquiry>,
    pub report: Option<AreaReport>,
}

/// What stands in the ledger for a name in an event.
pub(super) fn hint_for(handle: &Handle) -> String {
    fingerprint(&[&handle.to_string()])
}

impl<B: Backend, C: Cloud> Attempts for AreaVisitor<'_, B, C> {
    fn identity(&self) -> (String, bool) {
        (self.area.name(), false)
    }

    async fn attempt(&mut self, stored: &StoredSource) -> (Attempt, Remarks) {
        let began_at = Some(self.pipeline.cloud.now());
        let listing = self.pipeline.cloud.sight(self.area, &self.ground.holdings, &self.regions);
        let sighting = self.pipeline.seated([Some(self.area.account.clone())].into(), listing).await;
        let (mut strays, mut sorted) = self.sort(&sighting, &self.ground.holdings, stored);
        let has_news = sorted.checked.report.drift().any(|finding| !is_open(&stored.record, finding));
        let guarded = match has_news && self.pipeline.ledger.is_some() {
            true => self.guard(&sighting, stored, (&mut strays, &mut sorted)).await,
            false => Ok(()),
        };
        self.name_callers(&sighting, &strays, &mut sorted, stored);
        self.report = Some(AreaReport::new(self.area.clone(), strays, sighting.listing.unlisted));
        if let Err(failure) = guarded {
            return (Attempt::Saw(failure), Remarks::default());
        }
        let Sorted { checked, leads, baseline } = sorted;
        let spent = judge::spent(&stored.memo.accepted, &checked, false);
        let remarks = Remarks { leads, spent, baseline: Some(baseline), began_at, ..Remarks::default() };
        (Ok(checked).into(), remarks)
    }

    async fn ask_who(&mut self, drift: &[&Finding], remarks: &mut Remarks, patience: Duration) {
        let asking = async {
            for finding in drift {
                let Some(inquiry) = self.inquiries.get(&finding.id) else { continue };
                let Ok(calls) = self.pipeline.cloud.look_up(&self.area.name(), inquiry).await else { return };
                remarks.leads.entry(finding.id.clone()).and_modify(|lead| Call::merge(&mut lead.changed_by, calls));
            }
        };
        if !self.inquiries.is_empty() {
            _ = tokio::time::timeout(patience, asking).await;
        }
    }
}

impl<'a, B: Backend, C: Cloud> AreaVisitor<'a, B, C> {
    pub fn new(
        pipeline: &'a Pipeline<'a, B, C>,
        ground: &'a Ground<'a, C>,
        area: &'a Area,
        regions: Vec<String>,
    ) -> Self {
        Self { pipeline, ground, area, regions, hints: BTreeMap::new(), inquiries: BTreeMap::new(), report: None }
    }

    fn sort(&self, sighting: &Sighting, holdings: &Holdings, stored: &StoredSource) -> (Vec<Stray>, Sorted) {
        let (pipeline, now) = (self.pipeline, self.pipeline.cloud.now());
        let mut strays = sighting.judge(self.area, holdings, pipeline.config, self.ground.own, now);
        let mut sorted = strays::sort(&sighting.listing, &mut strays, stored, pipeline.inventory().is_some(), now);
        sorted.checked.report.source = self.area.name();
        (strays, sorted)
    }

    /// A run that made something before the listing either still has its lock, or has written its state. So the locks
    /// are read after the listing, and the states after the locks.
    async fn guard(
        &self,
        sighting: &Sighting,
        stored: &StoredSource,
        (strays, sorted): (&mut Vec<Stray>, &mut Sorted),
    ) -> Result<(), CheckResult> {
        let Ground { estate, index, settling, has_local_run, .. } = self.ground;
        let (oldest_run, has_local_run) = (estate.oldest_run().await?, has_local_run());
        if let Cow::Owned(index) = estate.refresh(index, &|service| service == self.area.service).await? {
            (*strays, *sorted) = self.sort(sighting, &estate::holdings(&index), stored);
        }

        // What is missing from a listing may be what would explain the rest.
        let may_pass =
            sighting.listing.unlisted.iter().any(|one| one.within.is_none() && one.why.cause != Cause::Denied);
        let now = self.pipeline.cloud.now();
        let must_wait = |finding: &&Finding| {
            let since = stored.record.held.get(&finding.id).copied().unwrap_or(now);
            let age = now.duration_since(since);
            // A run that began after it was first seen has not made it.
            has_local_run
                || oldest_run.is_some_and(|began| began.duration_since(since) <= CLOCKS_DIFFER)
                || age < *settling
                || may_pass && age < WAITS_FOR_AN_OWNER && self.pipeline.inventory().is_some()
        };
        let new = sorted.checked.report.drift().filter(|finding| !is_open(&stored.record, finding));
        sorted.checked.unsettled = new.filter(must_wait).map(|finding| finding.id.clone()).collect();
        Ok(())
    }

    /// From the hints. For what they do not name, it notes what to ask CloudTrail's history.
    fn name_callers(&mut self, sighting: &Sighting, strays: &[Stray], sorted: &mut Sorted, stored: &StoredSource) {
        for (stray, object) in strays.iter().zip(&sighting.listing.objects) {
            let Some(lead) = sorted.leads.get_mut(&stray.id).filter(|_| !stored.record.open.contains_key(&stray.id))
            else {
                continue;
            };
            let resource = object.placed_in(self.area);
            let hinted = Handle::of(&resource).into_iter().filter_map(|handle| self.hints.get(&hint_for(&handle)));
            Call::merge(&mut lead.changed_by, hinted.flatten().cloned());
            if lead.changed_by.is_empty() && self.pipeline.asks_who {
                self.inquiries
                    .extend(Inquiry::about(&resource, stored.memo.clean_at).map(|one| (stray.id.clone(), one)));
            }
        }
    }
}
