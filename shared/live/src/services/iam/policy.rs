use aws_sdk_iam::types::Policy;

use super::{GONE, document, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_policy"],
    actions: &["iam:GetPolicy", "iam:GetPolicyVersion"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["delay_after_policy_creation_in_ms"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let policy = aws.iam().get_policy().policy_arn(resource.id()?).send().await?.policy.ok_or(Error::Gone)?;
    Ok(attributes(&policy, default_version(aws, &policy).await))
}

async fn default_version(aws: &Aws, policy: &Policy) -> Result<Option<String>> {
    let request = aws.iam().get_policy_version().set_policy_arn(policy.arn.clone());
    let reply = request.set_version_id(policy.default_version_id.clone()).send().await?;
    Ok(reply.policy_version().and_then(|version| version.document()).map(document))
}

table! {
    const COMPARED = fn attributes(policy: &Policy, document: Result<Option<String>>) {
        "description" => policy.description(),
        "name" => policy.policy_name(),
        "path" => policy.path(),
        "policy" => document,
        "tags" => tags(policy.tags()),
    }
}
