//! A version's value never changes, so a new value shows as a label that has moved to another version.

use super::{GONE, describe_secret};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_secretsmanager_secret_version"],
    actions: &["secretsmanager:DescribeSecret"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["secret_id"]),
        (PROVIDER_ONLY, &["secret_string_wo_version"]),
        ("never read: a new value shows in version_stages", &["secret_binary", "secret_string", "secret_string_wo"]),
    ],
    note: Some("While a secret rotates, a value that is put by hand cannot be told from one that rotation wrote."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let (secret_id, version_id) = (resource.required("secret_id")?, resource.required("version_id")?);
    let secret = aws.shared(secret_id, describe_secret).await?;
    // A version without a label is not listed, and still exists.
    let stages = secret.version_ids_to_stages().and_then(|versions| versions.get(version_id));
    let mut found = attributes(stages.map_or(&[], Vec::as_slice));
    let rotation = object! {
        "has_rotated" => secret.last_rotated_date().is_some(),
        "rotation_enabled" => secret.rotation_enabled(),
        "secret_id" => secret_id,
    };
    found.relate("aws_secretsmanager_secret_rotation", COMPARED, Ok(vec![rotation]));
    Ok(found)
}

table! {
    const COMPARED = fn attributes(stages: &[String]) {
        "version_stages" => stages,
    }
}
