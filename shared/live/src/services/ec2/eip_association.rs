use aws_sdk_ec2::types::Address;

use super::describe;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_eip_association"],
    actions: &["ec2:DescribeAddresses"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["allocation_id"]), (CREATION_ONLY, &["allow_reassociation"])],
    note: Some("Moving the address ends its association, which is then reported as deleted."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let address = describe::address(aws, resource.required("allocation_id")?).await?;
    if address.association_id() != Some(resource.id()?) {
        return Err(Error::GoneFromParent);
    }
    Ok(attributes(&address))
}

table! {
    const COMPARED = fn attributes(address: &Address) {
        "instance_id" => address.instance_id(),
        "network_interface_id" => address.network_interface_id(),
        "private_ip_address" => address.private_ip_address(),
        "public_ip" => address.public_ip(),
    }
}
