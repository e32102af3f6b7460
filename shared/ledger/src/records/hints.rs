//! What CloudTrail's events say of one source, until a check has looked. The audit makes up for whatever is lost.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_normalize::lead::Call;

/// No check is put off for this long, so an older hint has lost its message.
const STALE_AFTER: SignedDuration = SignedDuration::from_hours(24);

/// Every event queues a check. The first to run takes all hints, so that the others have nothing to do.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    /// By address.
    touched: BTreeMap<String, Touched>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Touched {
    calls: Vec<Call>,
    noted_at: Timestamp,
    /// The token of the check that answers for it.
    taken_by: Option<String>,
    /// That check was put off.
    waits: bool,
}

impl Hints {
    /// A check that is under way may have read these too early, so they are free again.
    pub fn note(&mut self, addresses: impl IntoIterator<Item = String>, call: &Call, now: Timestamp) {
        self.touched.retain(|_, touched| now.duration_since(touched.noted_at) < STALE_AFTER);
        for address in addresses {
            let touched = self.touched.entry(address).or_default();
            Call::merge(&mut touched.calls, [call.clone()]);
            (touched.noted_at, touched.taken_by, touched.waits) = (now, None, false);
        }
    }

    /// The calls, by address, that the check with this `token` answers for. One that has work also takes over from
    /// those that wait, so that the many events of an apply leave one check waiting for its lock.
    pub fn take(&mut self, token: &str) -> BTreeMap<String, Vec<Call>> {
        let is_due = |touched: &Touched| touched.taken_by.as_deref().is_none_or(|by| by == token);
        let has_work = self.touched.values().any(is_due);
        let due = self.touched.iter_mut().filter(|(_, touched)| is_due(touched) || has_work && touched.waits);
        let take = |(address, touched): (&String, &mut Touched)| {
            (touched.taken_by, touched.waits) = (Some(token.to_owned()), false);
            (address.clone(), touched.calls.clone())
        };
        due.map(take).collect()
    }

    /// Keeps what the check with this `token` took, for its next attempt.
    pub fn put_off(&mut self, token: &str) {
        let own = self.touched.values_mut().filter(|touched| touched.taken_by.as_deref() == Some(token));
        own.for_each(|touched| touched.waits = true);
    }

    /// Drops what the check with this `token` took.
    pub fn finish(&mut self, token: &str) {
        self.touched.retain(|_, touched| touched.taken_by.as_deref() != Some(token));
    }

    /// The calls that touched the resource at `address`, newest first.
    pub fn calls(&self, address: &str) -> &[Call] {
        self.touched.get(address).map_or(&[], |touched| &touched.calls)
    }
}

#[cfg(test)]
mod tests {
    use truedrift_normalize::lead::Via;

    use super::*;

    fn note(hints: &mut Hints, address: &str, event_id: &str) {
        let (time, actor, action) = (Timestamp::UNIX_EPOCH, String::new(), String::new());
        let call = Call { time, actor, source_identity: None, action, via: Via::Cli, event_id: event_id.to_owned() };
        hints.note([address.to_owned()], &call, time);
    }

    fn taken(hints: &mut Hints, token: &str) -> Vec<String> {
        hints.take(token).into_keys().collect()
    }

    #[test]
    fn the_first_check_of_a_burst_takes_it_all_and_has_it_again_after_a_crash() {
        let mut hints = Hints::default();
        [("a", "1"), ("b", "2"), ("a", "1")].into_iter().for_each(|(address, id)| note(&mut hints, address, id));
        assert_eq!(hints.calls("a").len(), 1);
        assert_eq!(taken(&mut hints, "first"), ["a", "b"]);
        assert!(taken(&mut hints, "second").is_empty());
        assert_eq!(taken(&mut hints, "first"), ["a", "b"]);
    }

    #[test]
    fn what_is_touched_during_a_check_outlasts_it() {
        let mut hints = Hints::default();
        ["a", "b"].into_iter().for_each(|address| note(&mut hints, address, "1"));
        hints.take("first");
        note(&mut hints, "a", "2");
        hints.finish("first");
        assert_eq!(taken(&mut hints, "second"), ["a"]);
    }

    #[test]
    fn only_a_check_with_work_of_its_own_takes_over_from_one_that_waits() {
        let mut hints = Hints::default();
        note(&mut hints, "a", "1");
        hints.take("first");
        hints.put_off("first");
        assert!(taken(&mut hints, "idle").is_empty());
        note(&mut hints, "b", "2");
        assert_eq!(taken(&mut hints, "second"), ["a", "b"]);
        assert!(taken(&mut hints, "first").is_empty());
    }
}
