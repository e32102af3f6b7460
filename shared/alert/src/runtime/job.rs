//! The messages that the functions put on their own queue.

use aws_config::SdkConfig;
use aws_sdk_sqs::types::SendMessageBatchRequestEntry;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_check::{CallError, Location};
use truedrift_ledger::objects::json;

use super::sweep_job::SweepJob;
use crate::cloud::Timed;

/// SQS delays a message no longer.
pub const LONGEST_DELAY: SignedDuration = SignedDuration::from_mins(15);

/// Lambda drops a chain of about 16 invocations as a loop. What is left after these is the schedule's.
const MOST_HOPS: u32 = 12;

/// With delays that double, this many attempts span a quarter of an hour.
const PATIENT_HOPS: u32 = 6;

const ACTION: &str = "sqs:SendMessage";
const TIMEOUT: SignedDuration = SignedDuration::from_secs(15);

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

impl FollowUp {
    /// As [`Check::again`].
    pub fn again(&self, wait: SignedDuration, now: Timestamp) -> Option<(Self, SignedDuration)> {
        let (Job::Check(check), delay) = self.check.again(wait, now)? else { return None };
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
        let next = Self { wanted_at: self.wanted_at.or(Some(now)), hops: self.hops + 1, ..self.clone() };
        Some((Job::Check(next), delay_after(self.hops, wait)?))
    }
}

/// The delay of the attempt after `hops` earlier ones, which is `wait` or else doubles with each. `None` after too many.
pub(crate) fn delay_after(hops: u32, wait: SignedDuration) -> Option<SignedDuration> {
    (hops < MOST_HOPS).then(|| if wait.is_positive() { wait } else { FIRST_RETRY * (1 << hops) })
}

impl Job {
    /// The summary's attempt after `hops` earlier ones. `None` after too many.
    pub fn summary(hops: u32, wait: SignedDuration) -> Option<(Job, SignedDuration)> {
        (hops < MOST_HOPS).then(|| (Self::Summary { hops: hops + 1 }, wait))
    }
}

/// A deployment's SQS queue.
pub struct Queue {
    sqs: aws_sdk_sqs::Client,
    url: String,
    sending: Timed,
}

impl Queue {
    /// Sends no request.
    pub fn new(aws: &SdkConfig, url: &str) -> Self {
        Self {
            sqs: aws_sdk_sqs::Client::new(aws),
            url: url.to_owned(),
            sending: Timed::new(ACTION, TIMEOUT.unsigned_abs()),
        }
    }

    /// Queues each job with its delay. A batch that fails does not keep the later ones back.
    pub async fn send(&self, jobs: &[(Job, SignedDuration)]) -> Result<(), CallError> {
        self.send_all(jobs).await
    }

    /// The same for these.
    pub async fn send_follow_ups(&self, jobs: &[(FollowUp, SignedDuration)]) -> Result<(), CallError> {
        self.send_all(jobs).await
    }

    /// The same for these.
    pub async fn send_sweeps(&self, jobs: &[(SweepJob, SignedDuration)]) -> Result<(), CallError> {
        self.send_all(jobs).await
    }

    async fn send_all(&self, jobs: &[(impl Serialize, SignedDuration)]) -> Result<(), CallError> {
        let mut result = Ok(());
        for batch in jobs.chunks(10) {
            result = result.and(self.send_batch(batch).await);
        }
        result
    }

    async fn send_batch(&self, jobs: &[(impl Serialize, SignedDuration)]) -> Result<(), CallError> {
        let mut request = self.sqs.send_message_batch().queue_url(&self.url);
        for (index, (job, delay)) in jobs.iter().enumerate() {
            // Rounded up, since a job that comes a moment early has to go round again.
            let seconds = (*delay).min(LONGEST_DELAY).as_secs_f64().ceil() as i32;
            let entry = SendMessageBatchRequestEntry::builder()
                .id(index.to_string())
                .message_body(json(job))
                .delay_seconds(seconds);
            request = request.entries(entry.build().map_err(|error| CallError::new(ACTION, error))?);
        }
        let reply = self.sending.call("", request.send()).await?;
        // SQS reports the entries that it refused inside a success.
        match reply.failed().first() {
            Some(refused) => Err(CallError::new(ACTION, refused.code())),
            None if reply.successful().len() < jobs.len() => {
                Err(CallError::new(ACTION, "the reply leaves out a message"))
            }
            None => Ok(()),
        }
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
    }
}
