use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::model::value;
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "time-form",
    summary: "the same instant or duration is written in another way",
    cause: "Services return times in UTC and durations in a unit of their own: `1h` comes back as `3600s` or \
        `1h0m0s`, and from Vault as `3600`.",
    evidence: "Both values parse to the same instant, or to the same number of seconds. Tags, variables and \
        descriptions are compared as text.",
    cure: "Write the form that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

const DURATIONS: &str = "*duration*|*period*|*interval*|*timeout*|*ttl*|*window*|*delay*|*deadline*|*retention*|\
    *backoff*|*frequency*|*_age|*_time|*lifetime*|*_before|*_after|for";

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    if let Some(seconds) = place.is_known(Fact::Seconds).then(|| bare_seconds(value)).flatten() {
        return Some(format!("{seconds}s").into());
    }
    let text = value.as_str().filter(|text| {
        text.len() < 40 && text.starts_with(|c: char| c.is_ascii_digit() || c.eq_ignore_ascii_case(&'P'))
    })?;
    if place.is_free_text() || place.document.is_some() {
        return None;
    }
    // Neither form has a capital, which letter-case could lower before or after this.
    if let Ok(instant) = text.parse::<Timestamp>() {
        return Some(format!("@{}", instant.as_nanosecond()).into());
    }
    // 01:30:00 may be a time of day.
    let duration = text.parse::<SignedDuration>().ok().filter(|_| !text.contains(':') && place.is_named(DURATIONS))?;
    Some(format!("{}s", duration.as_secs_f64()).into())
}

/// Zero stays as it is, since it also stands for unset.
fn bare_seconds(value: &Value) -> Option<u64> {
    let text = value::text(value)?;
    let seconds = match text.strip_suffix('d') {
        Some(days) => days.parse::<u64>().ok()?.checked_mul(24 * 60 * 60)?,
        None => text.parse().ok()?,
    };
    (seconds > 0).then_some(seconds)
}
