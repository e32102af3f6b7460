//! The hour's allowance of sources that may alert.

use jiff::SignedDuration;
use truedrift_config::TopicArn;
use truedrift_ledger::keys::{self, DISPATCH, fingerprint};
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::alert::{Alert, Kind};
use truedrift_ledger::records::{Annex, Audience, Dispatch, HeldAlert, Recipient, Unsent};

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
        let ask = |dispatch: &mut Dispatch| {
            let now = self.backend.now();
            dispatch.admitted.retain(|_, since| now.duration_since(*since) < HOUR);
            if dispatch.taken.contains(&ticket) || would_overtake(dispatch, &alert.source, topic) {
                Edit::Leave(false)
            } else if dispatch.admitted.contains_key(&alert.source) {
                Edit::Leave(true)
            } else if dispatch.admitted.len() < self.settings.max_sources_per_hour as usize {
                dispatch.admitted.insert(alert.source.clone(), now);
                Edit::Write(true)
            } else {
                Edit::Leave(false)
            }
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

/// Whether an earlier alert of `source` has yet to reach `topic` in a summary.
fn would_overtake(dispatch: &Dispatch, source: &str, topic: &TopicArn) -> bool {
    let includes = |audience: &Audience| {
        audience.contains(&Recipient::Topic(topic.clone())) || audience.contains(&Recipient::Anyone)
    };
    let is_on_its_way = |Unsent { alert, sent_to, audience, .. }: &Unsent| {
        alert.kind == Kind::Summary
            && includes(audience)
            && !sent_to.contains(topic)
            && alert.sources.iter().any(|brief| brief.source == source)
    };
    dispatch.held.iter().any(|held| held.brief.source == source && includes(&held.audience))
        || dispatch.outbox.unsent.iter().any(is_on_its_way)
}
