//! Drift that somebody has accepted.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use truedrift_normalize::Finding;

use super::finding::StoredFinding;

/// It holds for one value, and ends with the drift.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Acceptance {
    /// As it last alerted.
    #[serde(with = "StoredFinding")]
    pub finding: Finding,
    /// When the drift first did.
    pub since: Timestamp,
    /// Who accepted it, why and for how long.
    #[serde(flatten)]
    pub consent: Consent,
    /// It was taken back. It stays until the next check, which may not see the drift without it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_withdrawn: bool,
}

/// What somebody says in accepting drift.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consent {
    /// In their own words.
    pub reason: String,
    /// The ARN of their credentials.
    pub accepted_by: String,
    /// When.
    pub accepted_at: Timestamp,
    /// The last day on which it holds, in UTC.
    pub until: Option<Date>,
}

impl Acceptance {
    /// Of a `finding` that has been drift `since`.
    pub fn new(finding: Finding, since: Timestamp, consent: Consent) -> Self {
        Self { finding, since, consent, is_withdrawn: false }
    }

    /// Whether it has neither expired nor been taken back.
    pub fn is_in_force(&self, now: Timestamp) -> bool {
        !self.is_withdrawn && self.consent.until.is_none_or(|until| until >= TimeZone::UTC.to_datetime(now).date())
    }

    /// Whether `finding` is the very change that was accepted.
    pub fn covers(&self, finding: &Finding, now: Timestamp) -> bool {
        self.is_in_force(now) && (self.finding.change, &self.finding.actual) == (finding.change, &finding.actual)
    }
}

impl std::fmt::Display for Consent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let until = self.until.map(|until| format!(" until {until}")).unwrap_or_default();
        write!(f, "accepted by {}{until}: {}", self.accepted_by, self.reason)
    }
}
