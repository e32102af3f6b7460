use jiff::{SignedDuration, Timestamp};

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "next-run",
    summary: "the service shows the schedule's next run as its start",
    cause: "Each time that a recurring action of an Auto Scaling group runs, its `start_time` moves on to the next run.",
    evidence: "The recorded start has passed, and the live one is later, but no further ahead than the schedule's \
        longest pause. A start that was put off beyond that suspends the schedule, and is drift.",
    cure: "Leave `start_time` out, or add it to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let listed = |fact| if let Fact::NextRun { recurrence } = fact { Some(recurrence) } else { None };
    let pause = longest_pause(difference.text(difference.place.known(listed).next()?)?)?;
    let [recorded, live] = [difference.declared, difference.live].map(|time| time.as_str()?.parse::<Timestamp>().ok());
    let (recorded, live, now) = (recorded?, live?, difference.estate.now?);
    let has_run = recorded <= now && recorded < live && live.duration_since(now) <= pause;
    (difference.against == Side::Recorded && has_run).then(|| Reason::new(RULE.summary))
}

/// With an hour to spare, for a change of the clocks.
fn longest_pause(cron: &str) -> Option<SignedDuration> {
    let days = match cron.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, "*", "*", "*"] => 1,
        [_, _, "*", "*", _] => 7,
        // Not every month has a 31st.
        [_, _, _, "*", _] => 62,
        [_, _, _, _, _] => 366,
        _ => return None,
    };
    Some(SignedDuration::from_hours(days * 24 + 1))
}
