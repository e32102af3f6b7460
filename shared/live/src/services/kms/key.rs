use std::sync::Arc;

use aws_sdk_kms::operation::get_key_rotation_status::GetKeyRotationStatusOutput;
use aws_sdk_kms::types::{KeyMetadata, KeySpec, KeyState, OriginType};

use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_kms_key"],
    actions: &["kms:DescribeKey", "kms:GetKeyPolicy", "kms:GetKeyRotationStatus", "kms:ListResourceTags"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["bypass_policy_lockout_safety_check", "deletion_window_in_days"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const POLICY: Reader = Reader {
    names: &["aws_kms_key_policy"],
    actions: &["kms:DescribeKey", "kms:GetKeyPolicy"],
    gone: GONE,
    compared: POLICY_COMPARED,
    left_out: &[(IDENTIFIES, &["key_id"]), (PROVIDER_ONLY, &["bypass_policy_lockout_safety_check"])],
    note: None,
    read: |aws, resource| Box::pin(read_policy(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let key = aws.shared(resource.id()?, describe_key).await?;
    let (policy, rotation, tags) = futures::join!(policy(aws, &key), rotation(aws, &key), tags(aws, &key));
    Ok(attributes(&key, policy, rotation, tags))
}

async fn read_policy(aws: &Aws, resource: &Resource) -> Result<Found> {
    let key = aws.shared(resource.required("key_id")?, describe_key).await?;
    Ok(policy_attributes(&policy(aws, &key).await?))
}

async fn describe_key(aws: Aws, id: String) -> Result<KeyMetadata> {
    let key = aws.kms().describe_key().key_id(id).send().await?.key_metadata.ok_or(Error::Gone)?;
    if matches!(key.key_state(), Some(KeyState::PendingDeletion | KeyState::PendingReplicaDeletion)) {
        return Err(Error::Gone);
    }
    settled(key.key_state(), &["Creating", "Updating"])?;
    Ok(key)
}

async fn policy(aws: &Aws, key: &KeyMetadata) -> Result<Arc<String>> {
    let get_policy = |aws: Aws, id: String| async move {
        Ok(aws.kms().get_key_policy().key_id(id).policy_name("default").send().await?.policy.unwrap_or_default())
    };
    aws.shared(key.key_id(), get_policy).await
}

/// KMS rotates only the symmetric keys whose material it made.
async fn rotation(aws: &Aws, key: &KeyMetadata) -> Result<GetKeyRotationStatusOutput> {
    if key.origin() != Some(&OriginType::AwsKms) || key.key_spec() != Some(&KeySpec::SymmetricDefault) {
        return Ok(GetKeyRotationStatusOutput::builder().build());
    }
    Ok(aws.kms().get_key_rotation_status().key_id(key.key_id()).send().await?)
}

async fn tags(aws: &Aws, key: &KeyMetadata) -> Result<Value> {
    let tags =
        paged!(aws.kms().list_resource_tags().key_id(key.key_id()), tags, next_marker => set_marker, truncated).await?;
    Ok(map(tags.iter().map(|tag| (tag.tag_key(), tag.tag_value()))))
}

table! {
    const COMPARED = fn attributes(
        key: &KeyMetadata,
        policy: Result<Arc<String>>,
        rotation: Result<GetKeyRotationStatusOutput>,
        tags: Result<Value>,
    ) {
        "custom_key_store_id" => key.custom_key_store_id(),
        "customer_master_key_spec" => key.key_spec(),
        "description" => key.description(),
        "enable_key_rotation" => rotation.as_ref().map(|rotation| rotation.key_rotation_enabled()),
        "is_enabled" => key.enabled(),
        "key_usage" => key.key_usage(),
        "multi_region" => key.multi_region(),
        "policy" => policy.as_deref(),
        // It comes and goes with rotation.
        "rotation_period_in_days" => rotation.as_ref().map(|rotation| {
            when(rotation.key_rotation_enabled(), returned(rotation.rotation_period_in_days()))
        }),
        "tags" => tags,
        "xks_key_id" => key.xks_key_configuration().and_then(|external| external.id()),
    }
}

table! {
    const POLICY_COMPARED = fn policy_attributes(policy: &str) {
        "policy" => policy,
    }
}
