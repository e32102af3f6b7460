use aws_sdk_rds::types::DbSubnetGroup;

use super::tags_of;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_db_subnet_group"],
    actions: &["rds:DescribeDBSubnetGroups", "rds:ListTagsForResource"],
    gone: &["DBSubnetGroupNotFoundFault"],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = aws.rds().describe_db_subnet_groups().db_subnet_group_name(resource.required("name")?).send().await?;
    let group = reply.db_subnet_groups().first().ok_or(Error::Gone)?;
    Ok(attributes(group, tags_of(aws, group.db_subnet_group_arn()).await))
}

table! {
    const COMPARED = fn attributes(group: &DbSubnetGroup, tags: Result<Value>) {
        "description" => group.db_subnet_group_description(),
        "name" => group.db_subnet_group_name(),
        "subnet_ids" => list(group.subnets().iter().map(|subnet| subnet.subnet_identifier())),
        "tags" => tags,
    }
}
