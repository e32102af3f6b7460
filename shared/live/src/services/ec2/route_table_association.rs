use aws_sdk_ec2::types::RouteTableAssociation;

use super::{describe, exists};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_route_table_association"],
    actions: &["ec2:DescribeRouteTables"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// Moving a subnet to another table ends its association and makes a new one, so only the recorded table can have it.
async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    let table = describe::route_table(aws, resource.required("route_table_id")?).await?;
    let association = table.associations().iter().find(|it| it.route_table_association_id() == Some(id));
    let association = association.ok_or(Error::GoneFromParent)?;
    exists(association.association_state().and_then(|state| state.state()), &["disassociating", "disassociated"])?;
    Ok(attributes(association))
}

table! {
    const COMPARED = fn attributes(association: &RouteTableAssociation) {
        "gateway_id" => association.gateway_id(),
        "route_table_id" => association.route_table_id(),
        "subnet_id" => association.subnet_id(),
    }
}
