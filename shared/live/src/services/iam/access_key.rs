use aws_sdk_iam::types::AccessKeyMetadata;

use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_access_key"],
    actions: &["iam:ListAccessKeys"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["user"]), (PROVIDER_ONLY, &["pgp_key"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    let keys = aws.shared(resource.required("user")?, list_keys).await?;
    let (_, key) = keys.iter().find(|(listed, _)| listed == id).ok_or(Error::Gone)?;
    Ok(attributes(key))
}

async fn list_keys(aws: Aws, user: String) -> Result<Vec<(String, AccessKeyMetadata)>> {
    let request = aws.iam().list_access_keys().user_name(user);
    keyed(paged!(request, access_key_metadata, marker => set_marker, is_truncated).await?, |key| key.access_key_id())
}

table! {
    const COMPARED = fn attributes(key: &AccessKeyMetadata) {
        "status" => key.status(),
    }
}
