use aws_sdk_ec2::types::{NetworkAcl, NetworkAclAssociation};

use super::describe;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_network_acl_association"],
    actions: &["ec2:DescribeNetworkAcls"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// Moving a subnet to another ACL ends its association and makes a new one, so only the recorded ACL can have it.
async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    let acl = describe::network_acl(aws, resource.required("network_acl_id")?).await?;
    let association = acl.associations().iter().find(|it| it.network_acl_association_id() == Some(id));
    Ok(attributes(&acl, association.ok_or(Error::GoneFromParent)?))
}

table! {
    const COMPARED = fn attributes(acl: &NetworkAcl, association: &NetworkAclAssociation) {
        "network_acl_id" => acl.network_acl_id(),
        "subnet_id" => association.subnet_id(),
    }
}
