use aws_sdk_ec2::types::KeyPairInfo;

use super::tags;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_key_pair"],
    actions: &["ec2:DescribeKeyPairs"],
    gone: &["InvalidKeyPair.NotFound"],
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["key_name"]),
        (PROVIDER_ONLY, &["key_name_prefix"]),
        ("another key shows in `fingerprint`", &["public_key"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let pair = aws.batch(100, describe).one(resource.id()?).await?;
    Ok(attributes(&pair))
}

/// Not by a filter, in which `*`, `?` and `\` of a name would be a pattern. The call has no pages.
async fn describe(aws: Aws, names: Vec<String>) -> Result<Vec<(String, KeyPairInfo)>> {
    let reply = aws.ec2().describe_key_pairs().set_key_names(Some(names)).send().await?;
    keyed(reply.key_pairs.unwrap_or_default(), KeyPairInfo::key_name)
}

table! {
    const COMPARED = fn attributes(pair: &KeyPairInfo) {
        "fingerprint" => pair.key_fingerprint(),
        "key_pair_id" => pair.key_pair_id(),
        "tags" => tags(pair.tags()),
    }
}
