//! The messages that the functions put on their own queue.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_check::Location;

/// SQS delays a message no longer.
pub const LONGEST_DELAY: SignedDuration = SignedDuration::from_mins(15);

/// Lambda drops a chain of about 16 invocations as a loop. What is left after these is the schedule's.
const MOST_HOPS: u32 = 12;

/// With delays that double, this many attempts span a quarter of an hour.
const PATIENT_HOPS: u32 = 6;

/// A few jobs need no long spread.
const WIDEST_GAP: SignedDuration = SignedDuration::from_secs(2);

const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(15);

/// A message on the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case")]
pub enum Job {
    /// Check a source.
    Check(Check),
    /// Send the alerts that were held back.
    Summary {
        /// How often it has been queued again.
        #[serde(default)]
        hops: u32,
    },
}

/// The check of one object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    /// The source.
    #[serde(flatten)]
    pub object: Location,
    /// It has just been written. Only then does a plan alert.
    #[serde(default)]
    pub uploaded: bool,
    /// The version that was written, in a bucket that keeps them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// When the first attempt put it off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wanted_at: Option<Timestamp>,
    /// How often it has been queued again.
    #[serde(default)]
    pub hops: u32,
}

/// The check of what CloudTrail's events have named in one object. It is a message on the queue, like a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job", rename = "follow-up")]
pub struct FollowUp {
    /// The source, and how often it was put off.
    #[serde(flatten)]
    pub check: Check,
    /// By this it finds the hints again that it has taken.
    pub token: String,
}

/// The check that one write of an object sets off. It is a message on the queue, like a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job", rename = "written")]
pub struct Written {
    /// The source, and how often it was put off.
    #[serde(flatten)]
    pub check: Check,
    /// Of what was written.
    pub etag: String,
    /// An earlier attempt has found that.
    #[serde(default)]
    pub is_no_plan: bool,
}

impl Written {
    /// S3 quotes an ETag in a reply, and not in an event.
    pub(crate) fn is_of(&self, etag: &str) -> bool {
        self.etag.trim_matches('"') == etag.trim_matches('"')
    }
}

impl FollowUp {
    /// As [`Check::again`].
    pub fn again(&self, wait: SignedDuration, now: Timestamp) -> Option<(Self, SignedDuration)> {
        let (check, delay) = self.check.next(wait, now)?;
        Some((Self { check, token: self.token.clone() }, delay))
    }
}

impl Check {
    /// As an audit asks for it.
    pub fn of(object: Location) -> Self {
        Self { object, uploaded: false, version: None, wanted_at: None, hops: 0 }
    }

    /// Whether it is still worth waiting for what is busy. In a large estate something always is.
    pub fn is_patient(&self) -> bool {
        self.hops < PATIENT_HOPS
    }

    /// The next attempt and its delay, which is `wait` or else doubles with each. `None` after too many.
    pub fn again(&self, wait: SignedDuration, now: Timestamp) -> Option<(Job, SignedDuration)> {
        self.next(wait, now).map(|(check, delay)| (Job::Check(check), delay))
    }

    pub(crate) fn next(&self, wait: SignedDuration, now: Timestamp) -> Option<(Self, SignedDuration)> {
        let next = Self { wanted_at: self.wanted_at.or(Some(now)), hops: self.hops + 1, ..self.clone() };
        Some((next, delay_after(self.hops, wait)?))
    }
}

/// The delay of the attempt after `hops` earlier ones, which is `wait` or else doubles with each. `None` after too many.
pub(crate) fn delay_after(hops: u32, wait: SignedDuration) -> Option<SignedDuration> {
    (hops < MOST_HOPS).then(|| if wait.is_positive() { wait } else { FIRST_RETRY * (1 << hops) })
}

/// The `jobs` at even steps, since the API quotas that they use are Terraform's too.
pub fn spread<J>(jobs: impl ExactSizeIterator<Item = J>, over: SignedDuration) -> Vec<(J, SignedDuration)> {
    let gap = over.min(LONGEST_DELAY).div_f64(jobs.len().max(1) as f64).min(WIDEST_GAP);
    jobs.zip(0..).map(|(job, index)| (job, gap * index)).collect()
}

impl Job {
    /// The summary's attempt after `hops` earlier ones, those of the check that began it included. `None` after too many.
    pub fn summary(hops: u32, wait: SignedDuration) -> Option<(Job, SignedDuration)> {
        (hops < MOST_HOPS).then(|| (Self::Summary { hops: hops + 1 }, wait))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_outlast_the_default_wait_for_a_lock_and_end_before_lambda_sees_a_loop() {
        let (mut check, mut delays) = (Check::of(Location::new("states", "a")), Vec::new());
        while let Some((Job::Check(next), delay)) =
            check.again(SignedDuration::ZERO, Timestamp::from_second(check.hops.into()).unwrap())
        {
            delays.push(delay.min(LONGEST_DELAY).as_secs());
            check = next;
        }
        assert_eq!(delays, [15, 30, 60, 120, 240, 480, 900, 900, 900, 900, 900, 900]);
        assert_eq!(check.wanted_at, Some(Timestamp::UNIX_EPOCH));
        assert_eq!(Job::summary(check.hops, LONGEST_DELAY), None);
    }

    #[test]
    fn jobs_are_spread_within_what_the_queue_allows() {
        let last_delay = |count, seconds| {
            spread(0..count, SignedDuration::from_secs(seconds)).last().map(|(_, delay)| delay.as_secs())
        };
        assert_eq!(last_delay(3, 600), Some(4));
        assert_eq!(last_delay(1200, 600), Some(599));
        assert_eq!(last_delay(1800, 86_400), Some(899));
        assert_eq!(last_delay(300, 0), Some(0));
        assert_eq!(last_delay(0, 600), None);
    }
}
