//! The hour's allowance of sources that may alert.
//!
//! High severity has places of its own, and so has each topic with its own sources. So no storm of tag changes, and no
//! storm in another team, keeps back what matters to this one.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use truedrift_config::TopicArn;
use truedrift_ledger::keys::{self, DISPATCH, fingerprint};
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::alert::{Alert, Brief, Kind};
use truedrift_ledger::records::{Annex, Audience, Dispatch, HeldAlert, Recipient, Unsent};
use truedrift_normalize::Severity;

use super::brief;
use crate::backend::Backend;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::message;

const HOUR: SignedDuration = SignedDuration::from_hours(1);

/// Far more than are held between a worker's death and the next audit.
const TAKEN_KEPT: usize = 2000;

pub(super) enum Admission {
    Admitted,
    Held { first: bool },
}

impl<B: Backend> Ledger<B> {
    /// Lets `alert` through to `topic`, or else takes it over for that topic's summary.
    pub(super) async fn admit(&self, alert: &Alert, annex: &Annex, topic: &TopicArn) -> Result<Admission, Error> {
        if !matches!(alert.kind, Kind::Drift | Kind::Resolved | Kind::Problem) {
            return Ok(Admission::Admitted);
        }
        let _turn = self.admitting.lock().await;
        let ticket = fingerprint(&[&alert.id, topic.as_str()]);
        let team = self.listeners.routes.get(topic).filter(|route| !route.sources.is_empty()).map(|_| topic.as_str());
        let is_urgent = alert.findings.iter().any(|drift| drift.finding.severity == Severity::High);
        let ask = |dispatch: &mut Dispatch| {
            let now = self.backend.now();
            let lanes = dispatch.lanes.values_mut().chain([&mut dispatch.admitted]);
            lanes.for_each(|places| places.retain(|_, since| now.duration_since(*since) < HOUR));
            let has_a_place = [true, false].iter().any(|&high| lane(dispatch, team, high).contains_key(&alert.source));
            let must_wait = dispatch.taken.contains(&ticket) || would_overtake(dispatch, alert, is_urgent, topic);
            let places = lane(dispatch, team, is_urgent);
            if must_wait || has_a_place || places.len() >= self.settings.max_sources_per_hour as usize {
                return Edit::Leave(has_a_place && !must_wait);
            }
            places.insert(alert.source.clone(), now);
            dispatch.lanes.retain(|_, places| !places.is_empty());
            Edit::Write(true)
        };
        match self.update(DISPATCH, ask).await {
            // A storm is better than silence. The next summary reports the damage.
            Ok(true) | Err(Error::Damaged { .. } | Error::Newer { .. }) => Ok(Admission::Admitted),
            Ok(false) => self.hold(alert, annex, topic, &ticket).await,
            Err(error) => Err(error),
        }
    }

    async fn hold(&self, alert: &Alert, annex: &Annex, topic: &TopicArn, ticket: &String) -> Result<Admission, Error> {
        self.keep_report(alert, annex).await?;
        let audience = Audience::from([Recipient::Topic(topic.clone())]);
        let held = HeldAlert { brief: brief::of_alert(alert, self.report_url(alert)), audience };
        let hold = |dispatch: &mut Dispatch| {
            let is_for_anyone = |other: &HeldAlert| {
                other.brief.alert_id == held.brief.alert_id && other.audience.contains(&Recipient::Anyone)
            };
            let is_new = !dispatch.taken.contains(ticket) && !dispatch.held.iter().any(is_for_anyone);
            if is_new {
                dispatch.taken.drain(..dispatch.taken.len().saturating_sub(TAKEN_KEPT - 1));
                dispatch.taken.push(ticket.clone());
                dispatch.held.push(held.clone());
                dispatch.held_since.get_or_insert(self.backend.now());
            }
            let first = dispatch.held.first().is_some_and(|first| first.brief.alert_id == held.brief.alert_id);
            if is_new { Edit::Write(Admission::Held { first }) } else { Edit::Leave(Admission::Held { first }) }
        };
        self.update(DISPATCH, hold).await
    }

    pub(super) fn report_url(&self, alert: &Alert) -> Option<String> {
        self.backend.url(&keys::report(&alert.id))
    }

    /// Keeps the whole of an alert that is sent only in part. An earlier attempt's copy is the same, and stays.
    pub(super) async fn keep_report(&self, alert: &Alert, annex: &Annex) -> Result<(), Error> {
        let (key, body) = (keys::report(&alert.id), message::json::body(alert, annex));
        self.backend.put_if(&key, body.as_bytes(), None).await.map(drop).map_err(Error::of_store(&key))
    }
}

/// The places of the topic of one `team`, or those that all other topics share.
fn lane<'a>(dispatch: &'a mut Dispatch, team: Option<&str>, is_high: bool) -> &'a mut BTreeMap<String, Timestamp> {
    match (team, is_high) {
        (None, false) => &mut dispatch.admitted,
        _ => dispatch
            .lanes
            .entry(Vec::from_iter(team.into_iter().chain(is_high.then_some("high"))).join(" "))
            .or_default(),
    }
}

/// Whether an earlier alert of its source has yet to reach `topic` in a summary, and must come first.
fn would_overtake(dispatch: &Dispatch, alert: &Alert, is_urgent: bool, topic: &TopicArn) -> bool {
    // Two alerts that neither end nor change anything are about different findings, so their order says nothing.
    let may_go_first =
        is_urgent && alert.resolved.is_empty() && !alert.findings.iter().any(|drift| drift.changed_again);
    let comes_first = |earlier: &Brief| earlier.source == alert.source && !(may_go_first && earlier.resolved == 0);
    let includes = |audience: &Audience| {
        audience.contains(&Recipient::Topic(topic.clone())) || audience.contains(&Recipient::Anyone)
    };
    let is_on_its_way = |Unsent { alert, sent_to, audience, .. }: &Unsent| {
        alert.kind == Kind::Summary
            && includes(audience)
            && !sent_to.contains(topic)
            && alert.sources.iter().any(comes_first)
    };
    dispatch.held.iter().any(|held| comes_first(&held.brief) && includes(&held.audience))
        || dispatch.outbox.unsent.iter().any(is_on_its_way)
}
