//! Which types can be read, and what their readers cover.

use std::collections::HashMap;
use std::sync::LazyLock;

use truedrift_normalize::facts;

use crate::listing::listed_services;
use crate::reader::{PROVIDER_ONLY, Reader, Service};
use crate::services::SERVICES;
#[cfg(feature = "cloudcontrol")]
use crate::services::cloudcontrol;
use crate::type_info::TypeInfo;

/// Arguments that mean the same on every type that has them, so that no reader needs to list them.
const COMMONLY_LEFT_OUT: &[(&str, &[&str])] = &[
    ("says where to look for the resource", &["id", "region"]),
    (PROVIDER_ONLY, &["force_delete", "force_destroy", "name_prefix", "skip_destroy", "timeouts"]),
];

static READERS: LazyLock<HashMap<&str, (&Service, &Reader)>> = LazyLock::new(|| {
    let readers = SERVICES.iter().flat_map(|&service| service.readers.iter().map(move |reader| (service, reader)));
    readers.flat_map(|entry| entry.1.names.iter().map(move |&name| (name, entry))).collect()
});

pub(crate) fn reader_for(type_name: &str) -> Option<(&'static Service, &'static Reader)> {
    #[cfg(feature = "cloudcontrol")]
    if cloudcontrol::can_read(type_name) {
        return Some((&cloudcontrol::SERVICE, &cloudcontrol::READER));
    }
    READERS.get(type_name).copied()
}

/// Whether this build has a reader for an `aws_*` or `awscc_*` type. Much cheaper than [`describe`].
pub fn can_read(type_name: &str) -> bool {
    reader_for(type_name).is_some()
}

/// What the IAM actions that read an `aws_*` type start with, such as `logs`, if this build can read or list it.
pub fn iam_prefix(type_name: &str) -> Option<&'static str> {
    let Some((service, _)) = READERS.get(type_name) else {
        return listed_services().find(|(_, types)| types.contains(&type_name)).map(|(service, _)| service);
    };
    Some(match service.name {
        "applicationautoscaling" => "application-autoscaling",
        "cloudwatchlogs" => "logs",
        "elasticloadbalancingv2" => "elasticloadbalancing",
        "eventbridge" => "events",
        same => same,
    })
}

/// The `aws_*` types that this build can read, by name.
pub fn types() -> Vec<TypeInfo> {
    let mut types: Vec<_> = READERS.keys().filter_map(|name| describe(name)).collect();
    types.sort_by_key(|info| info.name);
    types
}

/// One `aws_*` or `awscc_*` type, if this build can read it.
pub fn describe(type_name: &str) -> Option<TypeInfo> {
    #[cfg(feature = "cloudcontrol")]
    if let Some(info) = cloudcontrol::describe(type_name) {
        return Some(info);
    }
    let (&name, &(service, reader)) = READERS.get_key_value(type_name)?;
    let mut compared = reader.compared.to_vec();
    if compared.contains(&"tags") {
        compared.push("tags_all");
    }
    compared.sort_unstable();
    compared.dedup();

    let mut left_out: Vec<_> = with_reasons(reader.left_out).collect();
    for (attribute, reason) in with_reasons(COMMONLY_LEFT_OUT) {
        let exists = facts::of(name).is_some_and(|facts| facts.child(attribute).is_some());
        if exists && !compared.contains(&attribute) && !left_out.iter().any(|&(listed, _)| listed == attribute) {
            left_out.push((attribute, reason));
        }
    }
    left_out.sort_unstable();
    Some(TypeInfo {
        name,
        service: service.name,
        compared,
        left_out,
        actions: reader.actions.to_vec(),
        withheld: Vec::new(),
        note: reader.note,
    })
}

fn with_reasons(
    groups: &'static [(&'static str, &'static [&'static str])],
) -> impl Iterator<Item = (&'static str, &'static str)> {
    groups.iter().flat_map(|&(reason, attributes)| attributes.iter().map(move |&attribute| (attribute, reason)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_of_a_reader_has_the_shape_of_its_reply_declared() {
        let service_of = |prefix| match prefix {
            "application-autoscaling" => "applicationautoscaling",
            "elasticloadbalancing" => "elasticloadbalancingv2",
            "events" => "eventbridge",
            "logs" => "cloudwatchlogs",
            same => same,
        };
        for action in types().into_iter().flat_map(|info| info.actions).chain(crate::list_actions()) {
            let (prefix, name) = action.split_once(':').unwrap();
            let operation = match action {
                "s3:GetAccelerateConfiguration" => "GetBucketAccelerateConfiguration",
                "s3:GetBucketCORS" => "GetBucketCors",
                "s3:GetBucketNotification" => "GetBucketNotificationConfiguration",
                "s3:GetBucketObjectLockConfiguration" => "GetObjectLockConfiguration",
                "s3:GetBucketPublicAccessBlock" => "GetPublicAccessBlock",
                "s3:GetEncryptionConfiguration" => "GetBucketEncryption",
                "s3:GetLifecycleConfiguration" => "GetBucketLifecycleConfiguration",
                "s3:GetReplicationConfiguration" => "GetBucketReplication",
                "s3:ListAllMyBuckets" => "ListBuckets",
                _ => name,
            };
            let service = SERVICES.iter().find(|service| service.name == service_of(prefix)).expect(action);
            assert!(service.replies.iter().any(|&(declared, _)| declared == operation), "add {action} to `replies`");
        }
    }
}
