//! Which objects an audit has checked, and when.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use truedrift_alert::SourceRecord;
use truedrift_alert::runtime::job::{Check, Job, LONGEST_DELAY};
use truedrift_check::Location;
use truedrift_sources::Kind;

/// A few sources need no long spread.
const WIDEST_GAP: SignedDuration = SignedDuration::from_secs(2);

/// What is `listed`, but for known plans, and what the ledger still holds although it is listed no more.
/// The check decides whether that is really gone. Nothing is concluded about the buckets that are `unlisted`.
pub fn due<'a>(
    mut listed: BTreeSet<Location>,
    unlisted: &BTreeSet<String>,
    entries: impl IntoIterator<Item = &'a SourceRecord>,
) -> BTreeSet<Location> {
    for entry in entries.into_iter().filter(|entry| entry.audited && !entry.removed) {
        let Ok(object) = entry.source.parse::<Location>() else { continue };
        if listed.contains(&object) {
            if entry.kind == Some(Kind::Plan) && entry.problem.is_none() {
                listed.remove(&object);
            }
        } else if !unlisted.contains(&object.bucket) {
            listed.insert(object);
        }
    }
    listed
}

/// A job for each object, at even steps, since the API quotas that the checks use are Terraform's too.
pub fn spread(objects: BTreeSet<Location>, over: SignedDuration) -> Vec<(Job, SignedDuration)> {
    let gap = over.min(LONGEST_DELAY).div_f64(objects.len().max(1) as f64).min(WIDEST_GAP);
    objects.into_iter().zip(0..).map(|(object, index)| (Job::Check(Check::of(object)), gap * index)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objects(keys: &[&str]) -> BTreeSet<Location> {
        keys.iter().map(|key| Location::new("states", *key)).collect()
    }

    fn entry(key: &str) -> SourceRecord {
        SourceRecord { source: format!("s3://states/{key}"), audited: true, ..SourceRecord::default() }
    }

    #[test]
    fn a_source_that_is_listed_no_more_gets_one_last_check() {
        let entries = [entry("a"), entry("gone"), SourceRecord { removed: true, ..entry("long-gone") }];
        assert_eq!(due(objects(&["a", "new"]), &BTreeSet::new(), &entries), objects(&["a", "gone", "new"]));
    }

    #[test]
    fn a_failed_listing_removes_nothing() {
        assert_eq!(due(objects(&[]), &BTreeSet::from(["states".to_owned()]), &[entry("a"), entry("")]), objects(&[]));
    }

    #[test]
    fn what_only_the_command_checks_is_left_alone() {
        assert_eq!(due(objects(&[]), &BTreeSet::new(), &[SourceRecord { audited: false, ..entry("a") }]), objects(&[]));
    }

    #[test]
    fn a_known_plan_is_not_read_again() {
        let plan = SourceRecord { kind: Some(Kind::Plan), ..entry("plan.json") };
        assert_eq!(due(objects(&["a", "plan.json"]), &BTreeSet::new(), &[plan]), objects(&["a"]));
    }

    #[test]
    fn checks_are_spread_within_what_the_queue_allows() {
        let last_delay = |count: usize, seconds| {
            let objects = (0..count).map(|index| Location::new("states", index.to_string())).collect();
            spread(objects, SignedDuration::from_secs(seconds)).last().map(|(_, delay)| delay.as_secs())
        };
        assert_eq!(last_delay(3, 600), Some(4));
        assert_eq!(last_delay(1200, 600), Some(599));
        assert_eq!(last_delay(1800, 86_400), Some(899));
        assert_eq!(last_delay(300, 0), Some(0));
        assert_eq!(last_delay(0, 600), None);
    }
}
