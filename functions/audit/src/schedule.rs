//! Which objects an audit has checked.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_alert::StoredSource;
use truedrift_alert::runtime::EventLog;
use truedrift_check::Location;
use truedrift_normalize::Cause;
use truedrift_sources::Kind;

/// A check comes up to a quarter of an hour after its audit, and must not put the next off by a whole period for that.
const SLACK: SignedDuration = SignedDuration::from_mins(20);

/// When a source may be left to CloudTrail's events.
pub struct Rest {
    pub events: EventLog,
    /// After this long it is checked in any case, since events are only hints.
    pub longest: SignedDuration,
    pub now: Timestamp,
}

impl Rest {
    /// Only a source that is as it was last checked, with nothing open or in doubt, and whose every call would be heard.
    fn allows(&self, StoredSource { record, memo, .. }: &StoredSource, modified: Timestamp) -> bool {
        let is_recent = |at: Timestamp| at > modified && self.now.duration_since(at) + SLACK < self.longest;
        let is_heard = |(account, region): &(String, String)| self.events.hears(account, region, self.now);
        record.checked_at.is_some_and(is_recent)
            && memo.event_places.as_ref().is_some_and(|places| places.iter().all(is_heard))
            && (record.open.is_empty() && record.held.is_empty() && memo.accepted.is_empty())
            && (record.problem.is_none() && record.stale_lock.is_none())
            && record.unchecked.iter().all(|one| matches!(one.why.cause, Cause::Unsupported | Cause::Superseded))
    }
}

/// What is `listed`, each with when it was written, but for known plans and what may `rest`. Then what the ledger still
/// holds although it is listed no more: the check decides whether that is really gone. Nothing is concluded about the
/// buckets that are `unlisted`.
pub fn due(
    listed: &BTreeMap<Location, Timestamp>,
    unlisted: &BTreeSet<String>,
    entries: &[StoredSource],
    rest: Option<&Rest>,
) -> BTreeSet<Location> {
    let mut due = BTreeSet::from_iter(listed.keys().cloned());
    for stored in entries.iter().filter(|stored| stored.record.audited && !stored.record.removed) {
        let Ok(object) = stored.record.source.parse::<Location>() else { continue };
        let is_known_plan = stored.record.kind == Some(Kind::Plan) && stored.record.problem.is_none();
        match listed.get(&object) {
            Some(&modified) if is_known_plan || rest.is_some_and(|rest| rest.allows(stored, modified)) => {
                due.remove(&object);
            }
            None if !unlisted.contains(&object.bucket) => _ = due.insert(object),
            _ => {}
        }
    }
    due
}

#[cfg(test)]
mod tests {
    use truedrift_alert::SourceRecord;
    use truedrift_normalize::{Unchecked, Unread};

    use super::*;

    fn hour(number: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(number)
    }

    fn entry(key: &str) -> SourceRecord {
        SourceRecord { source: format!("s3://states/{key}"), audited: true, ..SourceRecord::default() }
    }

    /// Each of the `listed` keys was written in hour 1.
    fn keys_due(listed: &[&str], unlisted: &[&str], entries: &[StoredSource], rest: Option<&Rest>) -> Vec<String> {
        let listed = listed.iter().map(|key| (Location::new("states", *key), hour(1))).collect();
        let unlisted = unlisted.iter().map(|&bucket| bucket.to_owned()).collect();
        due(&listed, &unlisted, entries, rest).into_iter().map(|object| object.key).collect()
    }

    #[test]
    fn a_source_that_is_listed_no_more_gets_one_last_check() {
        let entries = [entry("a"), entry("gone"), SourceRecord { removed: true, ..entry("long-gone") }];
        assert_eq!(keys_due(&["a", "new"], &[], &entries.map(Into::into), None), ["a", "gone", "new"]);
    }

    #[test]
    fn a_failed_listing_removes_nothing() {
        assert!(keys_due(&[], &["states"], &[entry("a").into(), entry("").into()], None).is_empty());
    }

    #[test]
    fn what_only_the_command_checks_is_left_alone() {
        assert!(keys_due(&[], &[], &[SourceRecord { audited: false, ..entry("a") }.into()], None).is_empty());
    }

    #[test]
    fn a_known_plan_is_not_read_again() {
        let plan = SourceRecord { kind: Some(Kind::Plan), ..entry("plan.json") };
        assert_eq!(keys_due(&["a", "plan.json"], &[], &[plan.into()], None), ["a"]);
    }

    #[test]
    fn a_source_rests_only_while_all_is_quiet_and_events_cover_it() {
        type Change = fn(&mut StoredSource, &mut Rest);
        let rests = |change: Change| {
            let mut stored = StoredSource::from(SourceRecord { checked_at: Some(hour(30)), ..entry("a") });
            stored.memo.event_places = Some([("111122223333".to_owned(), "eu-west-1".to_owned())].into());
            let mut rest = Rest { events: EventLog::default(), longest: SignedDuration::from_hours(6), now: hour(35) };
            rest.events.is_on = true;
            rest.events.note(Some(("111122223333", "eu-west-1")), hour(12));
            change(&mut stored, &mut rest);
            keys_due(&["a"], &[], &[stored], Some(&rest)).is_empty()
        };
        assert!(rests(|_, _| {}));

        let causes: [(&str, Change); 8] = [
            ("six hours have passed", |stored, _| stored.record.checked_at = Some(hour(29) + SLACK / 2)),
            ("the trail has stopped", |stored, rest| (stored.record.checked_at, rest.now) = (Some(hour(36)), hour(37))),
            ("events are off", |_, rest| rest.events.is_on = false),
            ("no event would name a resource", |stored, _| stored.memo.event_places = None),
            ("a region is not forwarded", |stored, _| {
                stored.memo.event_places.get_or_insert_default().insert(("111122223333".into(), "us-east-1".into()));
            }),
            ("drift waits", |stored, _| _ = stored.record.held.insert("id".to_owned(), hour(30))),
            ("it was written since", |stored, rest| (stored.record.checked_at, rest.now) = (Some(hour(0)), hour(2))),
            ("a read failed", |stored, _| {
                let (text, why) = (String::new, Unread::new(Cause::Throttled, ""));
                let unread =
                    Unchecked { address: text(), resource_id: text(), type_name: text(), attribute: None, why };
                stored.record.unchecked.push(unread);
            }),
        ];
        for (cause, change) in causes {
            assert!(!rests(change), "{cause}");
        }
    }
}
