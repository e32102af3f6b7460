use aws_sdk_ec2::types::{AvailabilityMode, ConnectivityType, NatGateway, NatGatewayAddress};

use super::{describe, exists, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_nat_gateway"],
    actions: &["ec2:DescribeNatGateways"],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (CREATION_ONLY, &["private_ip"]),
        ("repeats `secondary_private_ip_addresses`", &["secondary_private_ip_address_count"]),
        ("only for a regional gateway whose addresses are chosen by hand", &["availability_zone_address"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let gateway = describe::nat_gateway(aws, resource.id()?).await?;
    exists(gateway.state(), &["deleting", "deleted", "failed"])?;
    settled(gateway.state(), &["pending"])?;
    let addresses = gateway.nat_gateway_addresses();
    let (primary, secondary): (Vec<_>, Vec<_>) =
        addresses.iter().partition(|address| addresses.len() == 1 || address.is_primary() == Some(true));
    // A regional gateway gains and loses addresses as it follows the workload from zone to zone.
    let zonal = gateway.availability_mode() != Some(&AvailabilityMode::Regional);
    Ok(attributes(&gateway, zonal, primary.first().copied(), &secondary))
}

table! {
    const COMPARED = fn attributes(
        gateway: &NatGateway,
        zonal: bool,
        primary: Option<&NatGatewayAddress>,
        secondary: &[&NatGatewayAddress],
    ) {
        "allocation_id" => when(zonal, primary.map(|address| address.allocation_id())),
        "availability_mode" => returned(gateway.availability_mode()),
        "connectivity_type" => gateway.connectivity_type(),
        "secondary_allocation_ids" => when(zonal, list(secondary.iter().filter_map(|address| address.allocation_id()))),
        "secondary_private_ip_addresses" => when(
            gateway.connectivity_type() == Some(&ConnectivityType::Private),
            list(secondary.iter().filter_map(|address| address.private_ip())),
        ),
        "subnet_id" => gateway.subnet_id(),
        "tags" => tags(gateway.tags()),
        "vpc_id" => gateway.vpc_id(),
    }
}
