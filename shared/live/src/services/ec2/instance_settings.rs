//! The settings of an instance that DescribeInstances leaves out.

use aws_sdk_ec2::types::{Instance, InstanceAttributeName, InstanceCreditSpecification};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha1::{Digest, Sha1};

use super::launch_options::is_burstable;
use super::{UNSUPPORTED, is_on};
use crate::reader::*;

pub struct Settings {
    pub cpu_credits: Result<Option<String>>,
    pub shutdown_behavior: Result<Option<String>>,
    pub stop_protection: Result<Option<bool>>,
    pub termination_protection: Result<bool>,
    pub user_data: Result<UserData>,
}

impl Settings {
    pub async fn read(aws: &Aws, instance: &Instance) -> Self {
        let id = instance.instance_id().unwrap_or_default();
        let attribute = |name| async move {
            aws.ec2().describe_instance_attribute().instance_id(id).attribute(name).send().await.map_err(Error::from)
        };
        let (cpu_credits, shutdown, stop, termination, user_data) = futures::join!(
            cpu_credits(aws, id, is_burstable(instance.instance_type())),
            attribute(InstanceAttributeName::InstanceInitiatedShutdownBehavior),
            attribute(InstanceAttributeName::DisableApiStop),
            attribute(InstanceAttributeName::DisableApiTermination),
            attribute(InstanceAttributeName::UserData),
        );
        Self {
            cpu_credits,
            shutdown_behavior: shutdown.map(|reply| reply.instance_initiated_shutdown_behavior?.value),
            stop_protection: stop.map(|reply| is_on(reply.disable_api_stop())).or_absent(UNSUPPORTED),
            termination_protection: termination.map(|reply| is_on(reply.disable_api_termination())),
            user_data: user_data.map(|reply| UserData(reply.user_data.and_then(|it| it.value).unwrap_or_default())),
        }
    }
}

async fn cpu_credits(aws: &Aws, id: &str, is_burstable: bool) -> Result<Option<String>> {
    async fn fetch(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, InstanceCreditSpecification)>> {
        let request = aws.ec2().describe_instance_credit_specifications().set_instance_ids(Some(ids));
        keyed(paged!(request, instance_credit_specifications).await?, InstanceCreditSpecification::instance_id)
    }
    if !is_burstable {
        return Ok(None);
    }
    let specification = aws.batch(1000, fetch).one(id).await.or_absent(UNSUPPORTED)?;
    Ok(specification.and_then(|it| it.cpu_credits.clone()))
}

/// In base64, as AWS returns it. A state has it under one of two names.
pub struct UserData(String);

impl UserData {
    pub fn as_base64(&self, resource: &Resource) -> Option<&str> {
        resource.recorded_str("user_data_base64").map(|_| self.0.as_str())
    }

    /// In the state's form: provider 6 records the text, and its predecessors a SHA-1 of it.
    pub fn as_text(&self, resource: &Resource) -> Option<String> {
        if resource.recorded_str("user_data_base64").is_some() {
            return None;
        }
        let recorded = resource.recorded_str("user_data").unwrap_or_default();
        let bytes = STANDARD.decode(&self.0).unwrap_or_else(|_| self.0.clone().into_bytes());
        let digest: String = Sha1::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        // The provider passes on a `user_data` that is in base64 already.
        if recorded == digest || recorded == self.0 {
            return Some(recorded.to_owned());
        }
        // A state cannot hold bytes that are not text, so compressed data cannot be compared with what it made of them.
        let text = String::from_utf8_lossy(&bytes);
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        (!is_garbled(&text) || !is_garbled(recorded)).then(|| text.into_owned())
    }
}
