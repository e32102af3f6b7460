use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_kms_alias"],
    actions: &["kms:DescribeKey"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["name"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// Describing the key behind the alias takes one call, where ListAliases would go through the whole account.
async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let key = aws.kms().describe_key().key_id(resource.id()?).send().await?.key_metadata.ok_or(Error::Gone)?;
    let by_arn = resource.recorded_str("target_key_id").is_some_and(|target| target.starts_with("arn:"));
    Ok(attributes(if by_arn { key.arn() } else { Some(key.key_id()) }))
}

table! {
    const COMPARED = fn attributes(target: Option<&str>) {
        "target_key_id" => target,
    }
}

/// Asks by key: describing an `alias/aws/` name that has no key yet would create one.
pub async fn has_alias(aws: &Aws, key_arn: &str, alias: &str) -> Result<bool> {
    if key_arn.split(':').nth(4) != Some(aws.account()) {
        return Ok(false);
    }
    let list_aliases = |aws: Aws, key: String| async move {
        paged!(aws.kms().list_aliases().key_id(key), aliases, next_marker => set_marker, truncated).await
    };
    Ok(aws.shared(key_arn, list_aliases).await?.iter().any(|entry| entry.alias_name() == Some(alias)))
}
