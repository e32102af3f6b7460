//! A deployment's sweep: one job finds the areas, and each area is a job of its own.

use std::borrow::Cow;

use jiff::SignedDuration;
use truedrift_check::trail::Record;
use truedrift_check::unmanaged::{Own, Places};
use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{HeldIndex, Hints};
use truedrift_normalize::unmanaged::{Area, Held};

use super::area::{AreaVisitor, Ground, hint_for};
use super::estate::{self, Estate};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::result::CheckResult;
use crate::pipeline::checkable::KnownResult;
use crate::pipeline::reconcile::Outcome;
use crate::pipeline::setup::Pipeline;
use crate::runtime::job;
use crate::runtime::sweep_job::{AreaJob, SweepJob};

/// How the calls start that can add something.
const ADDING: [&str; 13] = [
    "Add",
    "Allocate",
    "Associate",
    "Attach",
    "Authorize",
    "Change",
    "Create",
    "Import",
    "Put",
    "Register",
    "Restore",
    "Run",
    "Subscribe",
];

/// The index under this name has no service's resources, and so only the places of all.
const PLACES: &str = "places";

/// Each with its delay.
type Queued = Vec<(SweepJob, SignedDuration)>;

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Does one job, and gives those that follow from it.
    pub async fn serve_sweep(&self, job: &SweepJob, own: &Own) -> Result<(Outcome, Queued), Error> {
        let Some(ledger) = self.inventory() else { return Ok(Default::default()) };
        if let SweepJob::Area(job) = job {
            return self.sweep_area(ledger, job, own).await;
        }
        let found = self.survey(ledger, PLACES).await;
        let mut outcome =
            Outcome { delivery: ledger.record_sweep(found.as_ref().err().cloned()).await?, ..Outcome::default() };
        let Ok((_, places)) = found else { return Ok((outcome, Queued::new())) };
        let areas = places.areas(&self.cloud.listed_services());
        let baselines = ledger.baselines(&areas).await?;

        // The summary waits until every area has had its turn.
        let hops = job.hops();
        let wait = job::delay_after(hops, SignedDuration::ZERO).filter(|_| baselines.len() < areas.len());
        if wait.is_none() {
            outcome.delivery += ledger.tell_of(&baselines).await?;
        }
        let mut queued = Queued::from_iter(wait.map(|wait| (SweepJob::Summary { hops: hops + 1 }, wait)));
        if *job == SweepJob::All {
            let over = SignedDuration::from_secs(self.config.alerts.audit_spread_seconds.into());
            queued.extend(job::spread(areas.into_iter().map(|area| SweepJob::Area(AreaJob::new(area, false))), over));
        }
        Ok((outcome, queued))
    }

    /// Leaves a hint on the area in which `record` may have added something, and gives the job that follows it up.
    pub async fn note_addition(&self, record: &Record) -> Result<Option<(SweepJob, SignedDuration)>, Error> {
        let (service, action) = record.call.action.split_once(':').unwrap_or_default();
        let may_add =
            ADDING.iter().any(|start| action.starts_with(start)) && self.cloud.listed_services().contains(&service);
        let Some((ledger, account)) = self.inventory().zip(record.account.as_ref()).filter(|_| may_add) else {
            return Ok(None);
        };
        let area = Area::new(account, record.region.as_deref(), service);
        if ledger.stored(&area.name()).await?.memo.baseline.is_none() {
            return Ok(None);
        }
        // A call may name nothing that is kept, and is cause for a sweep all the same.
        let names = Vec::from_iter(record.asked.union(&record.answered).map(hint_for).chain([String::new()]));
        ledger.edit_hints(&area.name(), |hints| hints.note(names.clone(), &record.call, self.cloud.now())).await?;
        // Listings lag behind reads.
        let delay = SignedDuration::from_secs(self.config.gather_seconds().into()) * 3;
        Ok(Some((SweepJob::Area(AreaJob::new(area, true)), delay)))
    }

    async fn sweep_area(&self, ledger: &Ledger<B>, job: &AreaJob, own: &Own) -> Result<(Outcome, Queued), Error> {
        let (area, name) = (&job.area, job.area.name());
        let hints = ledger.take_hints(&name, &job.token).await?;
        if job.is_hinted && hints.is_empty() {
            return Ok(Default::default());
        }
        let has_hints = !hints.is_empty();
        let outcome = match self.survey(ledger, &area.service).await {
            Err(sighting) => ledger.reconcile(&mut KnownResult { name: &name, audited: false, sighting }).await?,
            Ok((index, places)) => {
                let (holdings, settling) =
                    (estate::holdings(&index), SignedDuration::from_secs(self.config.alerts.settle_seconds.into()));
                let ground =
                    Ground { estate: self.estate(), own, index: &index, holdings, settling, has_local_run: &|| false };
                let mut visitor = AreaVisitor::new(self, &ground, area, places.regions_around(area));
                visitor.hints = hints;
                ledger.record_and_deliver(&mut visitor).await?
            }
        };
        let again = outcome.again_in.and_then(|wait| job::delay_after(job.hops, wait));
        if has_hints {
            let conclude = if again.is_some() { Hints::put_off } else { Hints::finish };
            ledger.edit_hints(&name, |hints| conclude(hints, &job.token)).await?;
        }
        let next = SweepJob::Area(AreaJob { hops: job.hops + 1, ..job.clone() });
        Ok((outcome, Queued::from_iter(again.map(|delay| (next, delay)))))
    }

    /// What the watched states now hold of `service`. If the ledger fails, they are all read.
    async fn survey(&self, ledger: &Ledger<B>, service: &str) -> Result<(HeldIndex, Places), CheckResult> {
        let (key, version) = (keys::held(service), Held::version());
        let stored = ledger.read::<HeldIndex>(&key).await.ok().flatten().filter(|index| index.version == version);
        let mut index = stored.unwrap_or_else(|| HeldIndex { version: version.to_owned(), ..HeldIndex::default() });
        if let Cow::Owned(fresh) = self.estate().refresh(&index, &|wanted| wanted == service).await? {
            index = fresh;
            let replace = |stored: &mut HeldIndex| {
                if std::mem::replace(stored, index.clone()) == index { Edit::Leave(()) } else { Edit::Write(()) }
            };
            if let Err(error) = ledger.update(&key, replace).await {
                tracing::warn!(%error, "the next sweep reads these states again");
            }
        }
        let home =
            self.cloud.home().await.map_err(|why| CheckResult::Unreadable { cause: why.detail, lasting: false })?;
        let places = Places::of(estate::sources(&index), &home, &[], self.config);
        Ok((index, places))
    }

    fn estate(&self) -> Estate<'_, C> {
        let watched = self.neighbours.watched.as_ref().map(|(watched, _)| watched);
        Estate { cloud: self.cloud, config: self.config, watched, prefixes: &[], objects: Default::default() }
    }
}
