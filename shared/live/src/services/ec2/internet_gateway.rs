use aws_sdk_ec2::types::InternetGateway;

use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_internet_gateway"],
    actions: &["ec2:DescribeInternetGateways"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let gateway = describe::internet_gateway(aws, resource.id()?).await?;
    Ok(attributes(&gateway))
}

table! {
    const COMPARED = fn attributes(gateway: &InternetGateway) {
        "tags" => tags(gateway.tags()),
        "vpc_id" => gateway.attachments().first().map(|attachment| attachment.vpc_id()),
    }
}
