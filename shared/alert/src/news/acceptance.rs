//! How an acceptance changes the record of its source.

use jiff::Timestamp;
use truedrift_check::Report;
use truedrift_ledger::records::alert::{Resolution, Resolved};
use truedrift_ledger::records::{Acceptance, Consent, StoredSource};
use truedrift_normalize::{Finding, PLACEHOLDERS};

use super::telling::{Frame, Telling};
use crate::listeners::Hearers;

/// The drift with this `id` and when it first alerted, whether it is open, in the newest plan or accepted before.
pub(crate) fn drift<'a>(stored: &'a StoredSource, id: &str) -> Option<(&'a Finding, Timestamp)> {
    let open = stored.record.open.get(id).map(|open| (&open.finding, open.since));
    let planned = || Some((stored.memo.plan_drift.iter().find(|finding| finding.id == id)?, stored.record.seen_at));
    open.or_else(planned).or_else(|| stored.memo.accepted.get(id).map(|accepted| (&accepted.finding, accepted.since)))
}

/// Whether another live value would look the same.
pub(crate) fn hides_its_value(finding: &Finding) -> bool {
    let shown = finding.actual.to_string();
    PLACEHOLDERS.iter().any(|placeholder| shown.contains(placeholder))
}

/// Those who heard of the drift hear of its end. Meeting its own result, it changes nothing.
pub(crate) fn accept(stored: &mut StoredSource, ids: &[String], consent: &Consent, own: &Hearers, now: Timestamp) {
    let mut telling = Telling::new(own);
    for id in ids {
        let Some((finding, since)) = drift(stored, id).map(|(finding, since)| (finding.clone(), since)) else {
            continue;
        };
        if stored.record.open.contains_key(id) {
            let detail = Some(consent.to_string());
            telling.end(stored, &Resolved { finding: finding.clone(), resolution: Resolution::Ignored, detail });
        }
        stored.memo.accepted.insert(id.clone(), Acceptance::new(finding, since, consent.clone()));
    }
    telling.post(stored, &Report::default(), Frame::default(), now);
}

pub(crate) fn withdraw(stored: &mut StoredSource, ids: &[String]) {
    let withdrawn = stored.memo.accepted.iter_mut().filter(|(id, _)| ids.contains(id));
    withdrawn.for_each(|(_, acceptance)| acceptance.is_withdrawn = true);
}
