//! The resources that each manage one attribute of a queue.

use aws_sdk_sqs::types::QueueAttributeName as Name;

use super::{GONE, Queue};
use crate::reader::*;

pub const ACCESS: Reader = Reader {
    names: &["aws_sqs_queue_policy"],
    actions: &["sqs:GetQueueAttributes"],
    gone: GONE,
    compared: &["policy"],
    left_out: &[(IDENTIFIES, &["queue_url"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource, "policy", Name::Policy)),
};

pub const REDRIVE: Reader = Reader {
    names: &["aws_sqs_queue_redrive_policy"],
    compared: &["redrive_policy"],
    read: |aws, resource| Box::pin(read(aws, resource, "redrive_policy", Name::RedrivePolicy)),
    ..ACCESS
};

pub const REDRIVE_ALLOW: Reader = Reader {
    names: &["aws_sqs_queue_redrive_allow_policy"],
    compared: &["redrive_allow_policy"],
    note: Some("Tested on stubs only: moto does not return it."),
    read: |aws, resource| Box::pin(read(aws, resource, "redrive_allow_policy", Name::RedriveAllowPolicy)),
    ..ACCESS
};

async fn read(aws: &Aws, resource: &Resource, attribute: &str, name: Name) -> Result<Found> {
    let queue = Queue::at(aws, resource.required("queue_url")?).await?;
    let mut found = Found::default();
    found.set(attribute, queue.text(name).ok_or(Error::Gone)?);
    Ok(found)
}
