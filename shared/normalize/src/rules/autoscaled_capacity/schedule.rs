//! Whether a scheduled action can account for a capacity yet.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::estate::Evidence;

/// A schedule that names no day of the month runs at least once in this time.
const A_WEEK_AND_A_DAY: SignedDuration = SignedDuration::from_hours(8 * 24);

/// No time zone is further ahead of UTC.
const FURTHEST_ZONE: SignedDuration = SignedDuration::from_hours(14);

/// EC2 Auto Scaling lists a one-off action only until it has run, and gives a recurring one's next run as its start.
pub(super) fn recurs(schedule: &Evidence, now: Option<Timestamp>) -> bool {
    let Some(cron) = text(schedule, "recurrence") else { return false };
    let is_weekly = matches!(cron.split_whitespace().collect::<Vec<_>>()[..], [_, _, "*", "*", _]);
    let is_far_off = time(schedule, "start_time").zip(now).is_some_and(|(next, now)| now + A_WEEK_AND_A_DAY < next);
    !(is_weekly && is_far_off)
}

/// Application Auto Scaling keeps an action after it has run.
pub(super) fn may_have_run(action: &Evidence, now: Option<Timestamp>) -> bool {
    let once = text(action, "schedule").and_then(|schedule| schedule.strip_prefix("at(")?.strip_suffix(')'));
    let once = once.and_then(|at| TimeZone::UTC.to_timestamp(at.parse::<DateTime>().ok()?).ok());
    let first = once.and_then(|at| at.checked_sub(FURTHEST_ZONE).ok()).or_else(|| time(action, "start_time"));
    first.is_none_or(|first| now.is_some_and(|now| first <= now))
}

fn text<'a>(evidence: &Evidence<'a>, name: &str) -> Option<&'a str> {
    evidence.live(name)?.as_str().filter(|text| !text.is_empty())
}

fn time(evidence: &Evidence, name: &str) -> Option<Timestamp> {
    text(evidence, name)?.parse().ok()
}
