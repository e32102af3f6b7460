//! Who hears what. Drift goes to the topics of whoever finds it, and its changes and its end to those that heard of it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use truedrift_check::Report;
use truedrift_ledger::records::alert::{Alert, Drift, Kind, Resolved};
use truedrift_ledger::records::{Annex, Audience, Recipient, StoredSource};
use truedrift_normalize::lead::Leads;
use truedrift_normalize::{Finding, Severity};

use crate::listeners::Hearers;

/// The alerts of one check, while they are put together.
pub(super) struct Telling<'a> {
    /// Those of the worker that made the check.
    own: &'a Hearers,
    findings: Vec<Finding>,
    resolved: Vec<Resolved>,
    shares: BTreeMap<Recipient, Share>,
    /// Those that the ledger had of the drift that has ended.
    last_leads: Leads,
}

/// What one recipient hears, as positions in a [`Telling`].
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Share {
    /// Each with whether the recipient heard of it before, with another value.
    findings: Vec<(usize, bool)>,
    resolved: Vec<usize>,
    has_problem: bool,
}

/// What all alerts of a check have in common.
#[derive(Default)]
pub(super) struct Frame<'a> {
    pub notes: Vec<String>,
    pub problem: Option<String>,
    /// The id of a plan's alert, which follows from the plan alone.
    pub id: Option<String>,
    /// Of the findings that are not open.
    pub leads: Option<&'a Leads>,
    /// The ledger in which the drift can be accepted.
    pub ledger: Option<&'a str>,
}

impl<'a> Telling<'a> {
    pub fn new(own: &'a Hearers) -> Self {
        Self { own, findings: Vec::new(), resolved: Vec::new(), shares: BTreeMap::new(), last_leads: Leads::new() }
    }

    /// Those who have heard of `finding`, which was told.
    pub fn heard(&self, stored: &StoredSource, finding: &Finding) -> Audience {
        let own = self.own.of(finding.severity).iter();
        let everyone = || own.filter(|recipient| **recipient != Recipient::Deployment).cloned().collect();
        stored.memo.told_to.get(&finding.id).cloned().unwrap_or_else(everyone)
    }

    /// Those of the worker's own audience who have not heard of `subject`. From now on they count as having heard.
    pub fn newcomers(
        &self,
        stored: &mut StoredSource,
        (subject, severity): (&str, Severity),
        was_told: bool,
    ) -> Audience {
        let own = self.own.of(severity);
        if !was_told {
            stored.memo.told_to.insert(subject.to_owned(), own.clone());
            return own.clone();
        }
        let Some(heard) = stored.memo.told_to.get_mut(subject) else { return Audience::new() };
        let topics = own.iter().filter(|recipient| matches!(recipient, Recipient::Topic(_)));
        topics.filter(|&topic| heard.insert(topic.clone())).cloned().collect()
    }

    /// Tells `finding` to those for whom it is `new`, if it is severe enough, and to those for whom it has changed `again`.
    pub fn add_drift(&mut self, finding: &Finding, new: &Audience, again: &Audience) {
        let new = new & self.own.of(finding.severity);
        for recipient in new.union(again) {
            self.shares
                .entry(recipient.clone())
                .or_default()
                .findings
                .push((self.findings.len(), again.contains(recipient)));
        }
        self.findings.extend((!new.is_empty() || !again.is_empty()).then(|| finding.clone()));
    }

    /// Takes it out of what is open, and tells those who heard of it.
    pub fn end(&mut self, stored: &mut StoredSource, ending: &Resolved) {
        let id = &ending.finding.id;
        for recipient in self.heard(stored, &ending.finding) {
            self.shares.entry(recipient).or_default().resolved.push(self.resolved.len());
        }
        self.resolved.push(ending.clone());
        self.last_leads.extend(stored.memo.leads.remove(id).map(|lead| (id.clone(), lead.of_ended_drift())));
        stored.record.open.remove(id);
        stored.memo.told_to.remove(id);
    }

    pub fn add_problem(&mut self, audience: Audience) {
        for recipient in &audience & self.own.of(Severity::Normal) {
            self.shares.entry(recipient).or_default().has_problem = true;
        }
    }

    /// Those of the worker's own audience who hear nothing so far.
    pub fn left_out(&self) -> Audience {
        self.own.all().iter().filter(|recipient| !self.shares.contains_key(recipient)).cloned().collect()
    }

    /// Puts one alert in the outbox for all who hear the same.
    pub fn post(self, stored: &mut StoredSource, report: &Report, mut frame: Frame, now: Timestamp) {
        let mut groups = BTreeMap::<Share, Audience>::new();
        self.shares.into_iter().for_each(|(recipient, share)| _ = groups.entry(share).or_default().insert(recipient));
        let (record, known) = (&mut stored.record, [Some(&stored.memo.leads), Some(&self.last_leads), frame.leads]);
        for (number, (share, audience)) in groups.into_iter().rev().enumerate() {
            let kind = match (share.findings.is_empty(), share.resolved.is_empty()) {
                (false, _) => Kind::Drift,
                (true, false) => Kind::Resolved,
                (true, true) => Kind::Problem,
            };
            let drift = |&(position, again): &(usize, bool)| Drift::new(report, self.findings[position].clone(), again);
            let mut alert = Alert::new(kind, &record.source, &format!("{}.{number}", record.revision), now)
                .with_findings(share.findings.iter().map(drift).collect())
                .with_resolved(share.resolved.iter().map(|&position| self.resolved[position].clone()).collect());
            alert.id = frame.id.take_if(|_| kind != Kind::Resolved).unwrap_or(alert.id);
            (alert.problem, alert.notes) = (frame.problem.clone().filter(|_| share.has_problem), frame.notes.clone());

            let told = alert.findings.iter().map(|drift| &drift.finding);
            let told = told.chain(alert.resolved.iter().map(|ended| &ended.finding));
            let lead = |finding: &Finding| known.iter().flatten().find_map(|leads| leads.get_key_value(&finding.id));
            let leads = told.filter_map(lead).map(|(id, lead)| (id.clone(), lead.clone())).collect();
            let unsent = record.outbox.push(alert, audience);
            unsent.annex = Annex { leads, ledger: frame.ledger.filter(|_| kind == Kind::Drift).map(str::to_owned) };
            if unsent.audience.contains(&Recipient::Deployment) {
                // One of the deployment's topics may turn out to be this worker's too, and has an alert of its own.
                let served = self.own.all().difference(&unsent.audience);
                unsent.sent_to.extend(
                    served.filter_map(|own| if let Recipient::Topic(topic) = own { Some(topic.clone()) } else { None }),
                );
            }
        }
    }
}
