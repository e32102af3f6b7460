//! Whether CloudTrail's events arrive, and from where.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// All events share this object, so it is not written for each.
const LOGGED_EVERY: SignedDuration = SignedDuration::from_mins(1);
const PLACE_LOGGED_EVERY: SignedDuration = SignedDuration::from_hours(1);

/// Some write call is made within that time wherever something is managed.
const FALLS_SILENT_AFTER: SignedDuration = SignedDuration::from_hours(24);

/// When events last came.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct EventLog {
    /// The deployment has its rule, as its last audit saw it.
    pub is_on: bool,
    /// When the last came, to the minute.
    pub last_at: Option<Timestamp>,
    /// The same to the hour, by `ACCOUNT/REGION`.
    places: BTreeMap<String, Timestamp>,
}

impl EventLog {
    /// Notes an event from this account and region. False if that is not worth a write.
    pub fn note(&mut self, place: Option<(&str, &str)>, now: Timestamp) -> bool {
        let is_due = |last: Option<Timestamp>, every| last.is_none_or(|last| now.duration_since(last) >= every);
        let mut is_news = is_due(self.last_at.replace(now), LOGGED_EVERY);
        self.places.retain(|_, last| now.duration_since(*last) < FALLS_SILENT_AFTER);
        if let Some((account, region)) = place {
            is_news |= is_due(self.places.insert(format!("{account}/{region}"), now), PLACE_LOGGED_EVERY);
        }
        is_news
    }

    /// Whether an event has come from there within the last day.
    pub fn hears(&self, account: &str, region: &str, now: Timestamp) -> bool {
        let last = self.places.get(&format!("{account}/{region}"));
        self.is_on && last.is_some_and(|last| now.duration_since(*last) < FALLS_SILENT_AFTER)
    }

    /// Whether they are on, and none has come for a day.
    pub fn is_silent(&self, now: Timestamp) -> bool {
        self.is_on && self.last_at.is_none_or(|last| now.duration_since(last) > FALLS_SILENT_AFTER)
    }
}
