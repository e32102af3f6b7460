use aws_sdk_ec2::types::VpcEndpoint;

use super::{describe, vpc_endpoint};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_vpc_endpoint_policy"],
    actions: &["ec2:DescribeVpcEndpoints"],
    gone: vpc_endpoint::READER.gone,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["vpc_endpoint_id"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let endpoint = describe::vpc_endpoint(aws, resource.required("vpc_endpoint_id")?).await?;
    Ok(attributes(&endpoint))
}

table! {
    const COMPARED = fn attributes(endpoint: &VpcEndpoint) {
        "policy" => endpoint.policy_document(),
    }
}
