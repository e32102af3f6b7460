//! The topics: that they exist, reach someone, and between them hear of every source.

use truedrift_alert::backend::sns_client;
use truedrift_check::CallError;
use truedrift_check::config::TopicArn;

use super::buckets::Sample;
use super::diagnosis::Diagnosis;
use super::patient::Patient;
use crate::subscriptions;

/// Gives the ARNs of the keys that publishing takes.
pub async fn examine(patient: &Patient, sample: &Sample, diagnosis: &mut Diagnosis) -> Vec<String> {
    let mut keys = Vec::new();
    for topic in patient.ledger.topics().iter().map(|topic| &topic.arn) {
        let attributes = sns_client(&patient.aws, topic).get_topic_attributes().topic_arn(topic.as_str()).send().await;
        match attributes.map_err(|error| CallError::of_call("sns:GetTopicAttributes", &error)) {
            Ok(reply) => {
                let key = reply.attributes().and_then(|all| all.get("KmsMasterKeyId")).filter(|key| !key.is_empty());
                keys.extend(key.and_then(|key| key_arn(topic, key, diagnosis)));
                try_subscriptions(patient, topic, diagnosis).await;
            }
            // Publishing does not take that permission.
            Err(error) if error.is_denial() || !error.is_lasting() => {
                diagnosis.unknown("topic", format!("{topic}: {error}"))
            }
            Err(error) => diagnosis.missing("topic", format!("{topic}: {error}"), "check its ARN, or create it"),
        }
    }

    if let Some(detail) = subscriptions::unheard(&patient.ledger, sample.sources.iter().map(ToString::to_string)) {
        diagnosis.missing("topic", detail, "widen a topic's `sources`, or keep one topic without any");
    }
    keys
}

fn key_arn(topic: &TopicArn, key: &str, diagnosis: &mut Diagnosis) -> Option<String> {
    let parts = Vec::from_iter(topic.as_str().split(':'));
    match key.split_once("alias/") {
        // AWS's own key admits every publisher of the account.
        Some((_, "aws/sns")) => None,
        Some(_) => {
            diagnosis
                .unknown("key", format!("{topic} is encrypted with {key}: publishing takes kms:GenerateDataKey on it"));
            None
        }
        None if key.starts_with("arn:") => Some(key.to_owned()),
        None => Some(format!("arn:{}:kms:{}:{}:key/{key}", parts[1], parts[3], parts[4])),
    }
}

async fn try_subscriptions(patient: &Patient, topic: &TopicArn, diagnosis: &mut Diagnosis) {
    let cure = "subscribe to it, and follow the link that SNS sends";
    match subscriptions::faults(&patient.aws, topic).await {
        Ok(faults) if faults.is_empty() => diagnosis.ok("topic", format!("{topic} has subscribers")),
        Ok(faults) => faults.iter().for_each(|fault| diagnosis.missing("topic", fault, cure)),
        Err(error) => diagnosis.unknown("topic", format!("{topic}: {error}")),
    }
}
