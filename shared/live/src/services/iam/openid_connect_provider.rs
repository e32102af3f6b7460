use aws_sdk_iam::operation::get_open_id_connect_provider::GetOpenIdConnectProviderOutput;

use super::{GONE, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_openid_connect_provider"],
    actions: &["iam:GetOpenIDConnectProvider"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["url"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.iam().get_open_id_connect_provider().open_id_connect_provider_arn(resource.id()?);
    Ok(attributes(&request.send().await?))
}

table! {
    const COMPARED = fn attributes(provider: &GetOpenIdConnectProviderOutput) {
        "client_id_list" => provider.client_id_list(),
        "tags" => tags(provider.tags()),
        "thumbprint_list" => provider.thumbprint_list(),
    }
}
