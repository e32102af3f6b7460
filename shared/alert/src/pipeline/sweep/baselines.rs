//! The one summary of all that was there at the first sweep.

use std::collections::BTreeMap;

use futures::{StreamExt, TryStreamExt, stream};
use truedrift_check::describe::count;
use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::alert::{Alert, Kind};
use truedrift_ledger::records::{Baseline, StoredSource};
use truedrift_normalize::unmanaged::{Area, SWEEP};

use crate::backend::Backend;
use crate::delivery::{Delivery, Posted};
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::result::CheckResult;
use crate::pipeline::checkable::KnownResult;

const RECORDS_AT_ONCE: usize = 16;
const TYPES_NAMED: usize = 5;

/// By the name of each area that has been swept. `None` where nothing could be listed.
pub(super) type Baselines = BTreeMap<String, Option<Baseline>>;

impl<B: Backend> Ledger<B> {
    /// Records whether a sweep could start, so that what keeps it from that is told once.
    pub(super) async fn record_sweep(&self, failure: Option<CheckResult>) -> Result<Delivery, Error> {
        let sighting = failure.unwrap_or_else(|| CheckResult::Checked(Box::default()));
        Ok(self.reconcile(&mut KnownResult { name: SWEEP, audited: false, sighting }).await?.delivery)
    }

    pub(super) async fn baselines(&self, areas: &[Area]) -> Result<Baselines, Error> {
        let mut reads = Vec::new();
        for name in areas.iter().map(Area::name) {
            reads.push(async move {
                self.stored(&name)
                    .await
                    .map(|stored| (stored.record.revision > 0).then_some((name, stored.memo.baseline)))
            });
        }
        let read: Vec<_> = stream::iter(reads).buffered(RECORDS_AT_ONCE).try_collect().await?;
        Ok(read.into_iter().flatten().collect())
    }

    /// Tells of those that no summary has told of. After the first, one that would count nothing is not sent.
    pub(super) async fn tell_of(&self, baselines: &Baselines) -> Result<Delivery, Error> {
        let taken = baselines
            .iter()
            .filter_map(|(name, baseline)| Some((name, baseline.as_ref().filter(|it| !it.types.is_empty())?)));
        let taken = Vec::from_iter(taken);
        let post = |stored: &mut StoredSource| {
            let told = &mut stored.memo.baselines_told;
            let (is_first, mut untold) = (told.is_empty(), taken.clone());
            untold
                .retain(|(name, baseline)| told.insert((*name).clone(), baseline.taken_at) != Some(baseline.taken_at));
            if untold.is_empty() {
                return Edit::Leave(());
            }
            if is_first || untold.iter().any(|(_, baseline)| !baseline.counts.is_empty()) {
                stored.fill_in(&self.listeners);
                SWEEP.clone_into(&mut stored.record.source);
                let alert = Alert::new(Kind::Summary, SWEEP, "", self.backend.now());
                let audience = self.listeners.audience(SWEEP, alert.severity);
                stored.record.outbox.push(Alert { notes: notes(&untold), ..alert }, audience);
            }
            Edit::Write(())
        };
        self.update(&keys::source(SWEEP), post).await?;
        self.deliver(SWEEP).await
    }
}

fn notes(baselines: &[(&String, &Baseline)]) -> Vec<String> {
    let mut by_type = BTreeMap::<_, usize>::new();
    for (type_name, number) in baselines.iter().flat_map(|(_, baseline)| &baseline.counts) {
        *by_type.entry(type_name).or_default() += number;
    }
    let high: usize = baselines.iter().map(|(_, baseline)| baseline.high).sum();
    let total = format!("{}, {high} of high severity", count(by_type.values().sum(), "unmanaged resource"));

    let mut most = Vec::from_iter(by_type);
    most.sort_by_key(|(_, number)| std::cmp::Reverse(*number));
    let named =
        Vec::from_iter(most.iter().take(TYPES_NAMED).map(|(type_name, number)| format!("{number} {type_name}")));
    [total].into_iter().chain((!named.is_empty()).then(|| format!("most of all: {}", named.join(", ")))).collect()
}
