//! RDS.

use crate::harness::*;

#[test]
fn a_subnet_group_is_read_although_its_tags_are_denied() {
    let group = "<DBSubnetGroups><DBSubnetGroup>
        <DBSubnetGroupName>orders</DBSubnetGroupName><DBSubnetGroupArn>arn:subgrp</DBSubnetGroupArn>
        <Subnets><Subnet><SubnetIdentifier>subnet-1</SubnetIdentifier></Subnet></Subnets>
    </DBSubnetGroup></DBSubnetGroups>";
    let stub = Stub::new()
        .on("DescribeDBSubnetGroups", Reply::xml(group))
        .on("ListTagsForResource", Reply::error(403, "AccessDenied"));

    let read = stub.read_one("aws_db_subnet_group", json!({"name": "orders"}));

    assert_eq!(read.found(), json!({"name": "orders", "description": null, "subnet_ids": ["subnet-1"]}));
    assert_eq!(read.unread_attributes(), [("tags", Cause::Denied)]);
}
