//! Who touched what has drifted. It is never a reason to keep quiet, or to hold an alert back.

use std::collections::BTreeMap;
use std::time::Duration;

use truedrift_check::Reading;
use truedrift_check::describe::count;
use truedrift_check::trail::Inquiry;
use truedrift_ledger::keys;
use truedrift_ledger::records::{Hints, StoredSource};
use truedrift_normalize::lead::{Call, Leads};
use truedrift_normalize::{Finding, Unread};

use super::setup::Pipeline;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::news::diff::is_open;

/// What one check has learnt of callers, by address.
#[derive(Default)]
pub(super) struct Callers {
    /// A resource that is here is not asked about again, even if it has no call.
    known: BTreeMap<String, Vec<Call>>,
    /// About the new drift of the last attempt, high severity first.
    inquiries: Vec<(String, Inquiry)>,
    /// After this nothing more is asked, since the rest would fail alike.
    failure: Option<Unread>,
}

impl Callers {
    /// For a check that events have set off.
    pub fn known(known: BTreeMap<String, Vec<Call>>) -> Self {
        Self { known, ..Self::default() }
    }

    /// Notes what there is to ask about those `findings` of `reading` that are new.
    pub fn prepare<'a>(
        &mut self,
        reading: &Reading,
        findings: impl Iterator<Item = &'a Finding>,
        stored: &StoredSource,
    ) {
        let (StoredSource { record, memo, .. }, mut inquiries) = (stored, Vec::new());
        reading.each_resource(findings.filter(|finding| !is_open(record, finding)), |resource, own| {
            let was_seen = record.unchecked.iter().all(|unchecked| unchecked.resource_id != own[0].resource_id);
            let since = memo.clean_at.or(memo.planned_at).filter(|_| was_seen);
            let severity = own.iter().map(|finding| finding.severity).min();
            inquiries.extend(Inquiry::about(resource, since).map(|one| (severity, resource.address.clone(), one)));
        });
        inquiries.sort_by_key(|(severity, ..)| *severity);
        self.inquiries = inquiries.into_iter().map(|(_, address, inquiry)| (address, inquiry)).collect();
    }

    /// Asks about the addresses that are `wanted`, for no longer than `patience`. Says why some stay unanswered.
    pub async fn ask<B: Backend, C: Cloud>(
        &mut self,
        (pipeline, source): (&Pipeline<'_, B, C>, &str),
        wanted: impl Fn(&str) -> bool,
        patience: Duration,
    ) -> Option<String> {
        let Self { known, inquiries, failure } = self;
        let due =
            Vec::from_iter(inquiries.iter().filter(|(address, _)| wanted(address) && !known.contains_key(address)));
        if due.is_empty() {
            return None;
        }
        let asking = async {
            // An event that waits for its check is minutes ahead of the history.
            let hints = match pipeline.inventory() {
                Some(ledger) => ledger.read::<Hints>(&keys::hints(source)).await.ok().flatten().unwrap_or_default(),
                None => Hints::default(),
            };
            for (address, inquiry) in &due {
                let calls = match hints.calls(address) {
                    [] if failure.is_some() => continue,
                    [] => pipeline.cloud.look_up(source, inquiry).await,
                    calls => Ok(calls.to_vec()),
                };
                match calls {
                    Ok(calls) => _ = known.insert(address.clone(), calls),
                    Err(why) => *failure = Some(why),
                }
            }
        };
        _ = tokio::time::timeout(patience, asking).await;

        let left = due.iter().filter(|(address, _)| !known.contains_key(address)).count();
        let why = match failure {
            Some(Unread { cause, detail }) if detail.is_empty() => cause.as_str(),
            Some(Unread { detail, .. }) => detail,
            None => "there was no time to ask CloudTrail",
        };
        (left > 0).then(|| format!("who touched {} is not known: {why}", count(left, "resource")))
    }

    /// Puts the calls into the `leads` of this `drift`.
    pub fn name_in<'a>(&self, leads: &mut Leads, drift: impl Iterator<Item = &'a Finding>) {
        for finding in drift {
            if let Some((lead, calls)) = leads.get_mut(&finding.id).zip(self.known.get(&finding.address)) {
                Call::merge(&mut lead.changed_by, calls.iter().cloned());
            }
        }
    }
}
