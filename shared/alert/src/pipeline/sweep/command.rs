//! A sweep of all areas in one run, against the sources that a command has loaded.

use futures::{StreamExt, stream};
use jiff::SignedDuration;
use truedrift_check::Location;
use truedrift_check::unmanaged::{Own, Places, SweepReport, held_by};
use truedrift_ledger::records::{HeldIndex, HeldSource, StoredSource};
use truedrift_normalize::unmanaged::{Area, Unlisted};
use truedrift_normalize::{Cause, Unread};

use super::area::{AreaVisitor, Ground};
use super::estate::{self, Estate};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::news::result::CheckResult;
use crate::pipeline::checkable::Attempts;
use crate::pipeline::setup::Pipeline;
use crate::source::Input;

/// All services of a region. Each keeps to its own rate.
const AREAS_AT_ONCE: usize = 32;

/// What a command asks of a sweep.
pub struct Sweep<'a> {
    /// What they hold is managed.
    pub inputs: &'a [Input],
    /// Those that were listed to find the inputs.
    pub prefixes: &'a [Location],
    /// In place of those that the inputs use, unless it is empty.
    pub regions: &'a [String],
    /// What is truedrift's own.
    pub own: Own,
    /// Whether a run is in progress on an input that is not in S3, or has been since it was loaded.
    pub has_local_run: &'a (dyn Fn() -> bool + Sync),
}

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Lists what no input holds, and tells the topics what is new. There is a report even if the ledger fails.
    pub async fn sweep(&self, sweep: &Sweep<'_>) -> (SweepReport, Result<(), Error>) {
        let mut report = SweepReport::default();
        let (index, places) = match self.prepare(sweep, &mut report).await {
            Ok(prepared) => prepared,
            Err(failure) => return (report, self.conclude(Some(failure), &[]).await),
        };
        let objects = sweep.inputs.iter().filter_map(|input| Some(&input.version.as_ref()?.location)).collect();
        let ground = Ground {
            estate: Estate { cloud: self.cloud, config: self.config, watched: None, prefixes: sweep.prefixes, objects },
            own: &sweep.own,
            holdings: estate::holdings(&index),
            index: &index,
            settling: SignedDuration::ZERO,
            has_local_run: sweep.has_local_run,
        };
        let areas = places.areas(&self.cloud.listed_services());
        let visit = async |area| {
            let mut visitor = AreaVisitor::new(self, &ground, area, places.regions_around(area));
            let outcome = match self.ledger {
                Some(ledger) => ledger.record_and_deliver(&mut visitor).await.map(Some),
                None => Ok(None),
            };
            if visitor.report.is_none() {
                visitor.attempt(&StoredSource::default()).await;
            }
            (visitor.report, outcome)
        };
        let (mut visits, mut result) = (stream::iter(&areas).map(visit).buffered(AREAS_AT_ONCE), Ok(()));
        while let Some((area, outcome)) = visits.next().await {
            report.areas.extend(area);
            match outcome.map(|outcome| outcome.map(|outcome| (outcome.again_in, outcome.sighting))) {
                Ok(Some((_, Some(CheckResult::Unreadable { cause, .. })))) => {
                    add_once(&mut report.failures, failure(cause))
                }
                Ok(Some((Some(_), _))) => add_once(&mut report.notes, WAITS.to_owned()),
                Ok(_) => {}
                Err(error) => result = result.and(Err(error)),
            }
        }
        let concluded = self.conclude(None, &areas).await;
        (report, result.and(concluded))
    }

    async fn prepare(&self, sweep: &Sweep<'_>, report: &mut SweepReport) -> Result<(HeldIndex, Places), CheckResult> {
        let (mut index, mut first) = (HeldIndex::default(), None);
        for Input { name, version, document, may_recover, .. } in sweep.inputs {
            match document {
                Ok(document) => {
                    // Under the name of its object, by which it is known when the bucket is listed again.
                    let (name, etag) = version
                        .as_ref()
                        .map_or((name.clone(), None), |it| (it.location.to_string(), Some(it.etag.clone())));
                    index.sources.insert(name, HeldSource { etag, held: held_by(document, |_| true) });
                }
                Err(cause) => {
                    report.failures.push(failure(format!("{name} cannot be read, and might hold anything: {cause}")));
                    first.get_or_insert(estate::unreadable(name, cause, !may_recover));
                }
            }
        }
        if let Some(first) = first {
            return Err(first);
        }
        let home = self.cloud.home().await.map_err(|why| {
            report.failures.push(Unlisted::new("*", why.clone()));
            CheckResult::Unreadable { cause: why.detail, lasting: false }
        })?;
        let places = Places::of(estate::sources(&index), &home, sweep.regions, self.config);
        for (account, _) in places.0.iter().filter(|(_, regions)| regions.is_empty()) {
            let detail = format!("no source names a region in account {account}: pass --region");
            report.failures.push(Unlisted::new("*", Unread::new(Cause::UnknownRegion, detail)));
        }
        Ok((index, places))
    }

    async fn conclude(&self, failure: Option<CheckResult>, areas: &[Area]) -> Result<(), Error> {
        let Some(ledger) = self.ledger else { return Ok(()) };
        ledger.record_sweep(failure).await?;
        if self.inventory().is_some() {
            ledger.tell_of(&ledger.baselines(areas).await?).await?;
        }
        Ok(())
    }
}

const WAITS: &str = "what is new alerts at a later sweep, since a run may be making it or it has yet to last";

fn failure(detail: String) -> Unlisted {
    Unlisted::new("*", Unread::new(Cause::Failed, detail))
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, item: T) {
    if !all.contains(&item) {
        all.push(item);
    }
}
