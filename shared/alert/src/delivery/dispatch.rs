//! What concerns all sources at once: the hour's allowance, the summary of what exceeded it, and the daily digest.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_check::Config;

use crate::alert::{Alert, Brief, Kind, OWN_SOURCE};
use crate::backend::Backend;
use crate::delivery::outbox::{Delivery, Outbox};
use crate::ledger::{Edit, Error, Ledger};
use crate::news::record::SourceRecord;

pub(crate) const KEY: &str = "dispatch.json";
const HOUR: SignedDuration = SignedDuration::from_hours(1);

/// A little under a day, so that a schedule's jitter does not put the digest off by a whole period.
const BETWEEN_DIGESTS: SignedDuration = SignedDuration::from_mins(24 * 60 - 5);

/// More notes than this would crowd out what a digest is for.
const MOST_IDLE_IGNORES: usize = 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Dispatch {
    /// The sources that may alert, each for an hour from its first alert.
    admitted: BTreeMap<String, Timestamp>,
    /// Alerts that wait for the summary, oldest first.
    held: Vec<Brief>,
    held_since: Option<Timestamp>,
    digest_at: Option<Timestamp>,
    outbox: Outbox,
}

pub(crate) enum Admission {
    Admitted,
    Held { first: bool },
}

impl<B: Backend> Ledger<B> {
    /// Lets `alert` through, or else takes it over for the summary.
    pub(crate) async fn admit(&self, alert: &Alert) -> Result<Admission, Error> {
        if !matches!(alert.kind, Kind::Drift | Kind::Resolved | Kind::Problem) {
            return Ok(Admission::Admitted);
        }
        let _turn = self.admitting.lock().await;
        let ask = |dispatch: &mut Dispatch| {
            let now = self.backend.now();
            dispatch.admitted.retain(|_, since| now.duration_since(*since) < HOUR);
            if dispatch.held.iter().any(|brief| brief.source == alert.source) {
                // It would overtake an earlier alert of its source.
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
        if self.update(KEY, ask).await? {
            return Ok(Admission::Admitted);
        }

        self.keep_report(alert).await?;
        let brief = alert.brief(self.report_url(alert));
        let hold = |dispatch: &mut Dispatch| match dispatch.held.iter().position(|held| held.alert_id == brief.alert_id)
        {
            Some(position) => Edit::Leave(Admission::Held { first: position == 0 }),
            None => {
                dispatch.held.push(brief.clone());
                dispatch.held_since.get_or_insert(self.backend.now());
                Edit::Write(Admission::Held { first: dispatch.held.len() == 1 })
            }
        };
        self.update(KEY, hold).await
    }

    /// Sends the summary once its first alert has waited for `delay`. Otherwise says how long that will be.
    pub async fn send_summary(&self, delay: SignedDuration) -> Result<(Delivery, Option<SignedDuration>), Error> {
        let summarise = |dispatch: &mut Dispatch| {
            let now = self.backend.now();
            let Some(since) = dispatch.held_since else { return Edit::Leave(None) };
            let left = delay - now.duration_since(since).max(SignedDuration::ZERO);
            if left.is_positive() {
                return Edit::Leave(Some(left));
            }
            let held = std::mem::take(&mut dispatch.held);
            let first = held.first().and_then(|brief| brief.alert_id.as_deref()).unwrap_or_default();
            dispatch.outbox.push(Alert::new(Kind::Summary, OWN_SOURCE, first, now).with_sources(held));
            dispatch.held_since = None;
            Edit::Write(None)
        };
        let left = self.update(KEY, summarise).await?;
        Ok((self.deliver_own().await?, left))
    }

    /// Recalls what is open in `entries`, if a day has passed since the last digest or if it is wanted `at_once`.
    pub async fn send_digest(
        &self,
        entries: &[SourceRecord],
        config: &Config,
        at_once: bool,
    ) -> Result<Delivery, Error> {
        let now = self.backend.now();
        let compose = |dispatch: &mut Dispatch| {
            match dispatch.digest_at {
                Some(last) if last == now => return Edit::Leave(()),
                _ if at_once => {}
                Some(last) if now.duration_since(last) < BETWEEN_DIGESTS => return Edit::Leave(()),
                Some(_) => {}
                // A new deployment's alerts are all fresh, so its first day only starts here.
                None => {
                    dispatch.digest_at = Some(now);
                    return Edit::Write(());
                }
            }
            dispatch.digest_at = Some(now);
            if let Some(digest) = digest(entries, config, now) {
                dispatch.outbox.push(digest);
            }
            Edit::Write(())
        };
        self.update(KEY, compose).await?;
        self.deliver_own().await
    }

    /// How many alerts wait for the summary, and how many summaries and digests are unsent.
    pub async fn waiting(&self) -> Result<(usize, usize), Error> {
        let dispatch: Dispatch = self.read(KEY).await?.map(|(dispatch, _)| dispatch).unwrap_or_default();
        Ok((dispatch.held.len(), dispatch.outbox.len()))
    }

    async fn deliver_own(&self) -> Result<Delivery, Error> {
        self.empty_outbox(KEY, |dispatch: &mut Dispatch| &mut dispatch.outbox).await
    }
}

/// `None` if nothing is open.
fn digest(entries: &[SourceRecord], config: &Config, now: Timestamp) -> Option<Alert> {
    let standing: Vec<_> =
        entries.iter().filter(|entry| !entry.is_forgotten(now)).filter_map(SourceRecord::brief).collect();
    if standing.is_empty() {
        return None;
    }
    let in_use: BTreeSet<_> = entries.iter().flat_map(|entry| &entry.ignores_in_use).cloned().collect();
    let mut notes = config.ignores_not_among(&in_use);
    if notes.len() > MOST_IDLE_IGNORES {
        let more = notes.split_off(MOST_IDLE_IGNORES).len();
        notes.push(format!("{more} more ignores match nothing"));
    }
    Some(Alert { notes, ..Alert::new(Kind::Digest, OWN_SOURCE, "", now).with_sources(standing) })
}
