//! Sends the functions' jobs to SQS.

use aws_config::SdkConfig;
use aws_sdk_sqs::types::SendMessageBatchRequestEntry;
use futures::{StreamExt, stream};
use jiff::SignedDuration;
use serde::Serialize;
use truedrift_check::CallError;
use truedrift_ledger::objects::json;

use super::job::{Job, LONGEST_DELAY};
use crate::cloud::Timed;

const ACTION: &str = "sqs:SendMessage";
const TIMEOUT: SignedDuration = SignedDuration::from_secs(15);

/// One after the other, the batches of 100,000 sources would take minutes.
const BATCHES_AT_ONCE: usize = 16;

const FIRST_RETURN: SignedDuration = SignedDuration::from_secs(30);

/// A deployment's SQS queue.
pub struct Queue {
    sqs: aws_sdk_sqs::Client,
    url: String,
    sending: Timed,
    returning: Timed,
}

impl Queue {
    /// Sends no request.
    pub fn new(aws: &SdkConfig, url: &str) -> Self {
        Self {
            sqs: aws_sdk_sqs::Client::new(aws),
            url: url.to_owned(),
            sending: Timed::new(ACTION, TIMEOUT.unsigned_abs()),
            returning: Timed::new("sqs:ChangeMessageVisibility", TIMEOUT.unsigned_abs()),
        }
    }

    /// Queues each job with its delay. A batch that fails does not keep the later ones back.
    pub async fn send(&self, jobs: &[(Job, SignedDuration)]) -> Result<(), CallError> {
        self.send_all(jobs).await
    }

    /// The same for any kind of job.
    pub async fn send_all(&self, jobs: &[(impl Serialize, SignedDuration)]) -> Result<(), CallError> {
        let batches = Vec::from_iter(jobs.chunks(10).map(|batch| self.send_batch(batch)));
        stream::iter(batches).buffered(BATCHES_AT_ONCE).collect::<Vec<_>>().await.into_iter().collect()
    }

    /// Whether it is the queue that has this ARN.
    pub fn is(&self, arn: &str) -> bool {
        self.url.rsplit('/').next() == arn.rsplit(':').next()
    }

    /// Has a message whose `attempt` failed come again sooner than the queue would, which allows for a slow function.
    pub async fn bring_back(&self, receipt: &str, attempt: u32) -> Result<(), CallError> {
        let wait = (FIRST_RETURN * 4_i32.pow(attempt.clamp(1, 5) - 1)).min(LONGEST_DELAY);
        let request = self.sqs.change_message_visibility().queue_url(&self.url).receipt_handle(receipt);
        self.returning.call("", request.visibility_timeout(wait.as_secs() as i32).send()).await.map(drop)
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
