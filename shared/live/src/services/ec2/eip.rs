use aws_sdk_ec2::types::Address;

use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_eip"],
    actions: &["ec2:DescribeAddresses"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(CREATION_ONLY, &["address", "associate_with_private_ip", "ipam_pool_id"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let address = describe::address(aws, resource.id()?).await?;
    let instance = address.instance_id().filter(|id| !id.is_empty());
    Ok(attributes(&address, instance == resource.recorded_str("instance")))
}

table! {
    const COMPARED = fn attributes(address: &Address, same_instance: bool) {
        "customer_owned_ipv4_pool" => address.customer_owned_ipv4_pool(),
        "domain" => address.domain(),
        "instance" => address.instance_id(),
        "network_border_group" => address.network_border_group(),
        // Another instance has another interface, and that is one change.
        "network_interface" => when(same_instance, address.network_interface_id()),
        "public_ipv4_pool" => address.public_ipv4_pool(),
        "tags" => tags(address.tags()),
    }
}
