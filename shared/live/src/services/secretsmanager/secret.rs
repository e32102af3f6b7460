use aws_sdk_secretsmanager::operation::describe_secret::DescribeSecretOutput;

use super::{GONE, describe_secret};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_secretsmanager_secret"],
    actions: &["secretsmanager:DescribeSecret", "secretsmanager:GetResourcePolicy"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["force_overwrite_replica_secret", "recovery_window_in_days"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const POLICY: Reader = Reader {
    names: &["aws_secretsmanager_secret_policy"],
    compared: POLICY_COMPARED,
    left_out: &[(IDENTIFIES, &["secret_arn"]), (NEVER_RETURNED, &["block_public_policy"])],
    read: |aws, resource| Box::pin(read_policy(aws, resource)),
    ..READER
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let secret = aws.shared(arn, describe_secret).await?;
    Ok(attributes(&secret, aws.shared(arn, get_policy).await.as_deref().map(Option::as_deref)))
}

async fn read_policy(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.required("secret_arn")?;
    // A secret that is scheduled for deletion refuses the next call with a code that has other causes too.
    aws.shared(arn, describe_secret).await?;
    Ok(policy_attributes(aws.shared(arn, get_policy).await?.as_deref()))
}

async fn get_policy(aws: Aws, arn: String) -> Result<Option<String>> {
    Ok(aws.secretsmanager().get_resource_policy().secret_id(arn).send().await?.resource_policy)
}

table! {
    const COMPARED = fn attributes(secret: &DescribeSecretOutput, policy: Result<Option<&str>, &Error>) {
        "description" => secret.description(),
        "kms_key_id" => secret.kms_key_id(),
        "name" => secret.name(),
        "policy" => policy,
        "replica" => blocks(secret.replication_status(), |replica| object! {
            "kms_key_id" => replica.kms_key_id(),
            "region" => replica.region(),
        }),
        "tags" => map(secret.tags().iter().map(|tag| (tag.key(), tag.value()))),
    }
}

table! {
    const POLICY_COMPARED = fn policy_attributes(policy: Option<&str>) {
        "policy" => policy,
    }
}
