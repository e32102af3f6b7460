use aws_sdk_ec2::types::{PrivateDnsNameOptionsOnLaunch, Subnet, SubnetCidrBlockStateCode};

use super::{IPAM, describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_subnet"],
    actions: &["ec2:DescribeSubnets"],
    gone: &[],
    compared: COMPARED,
    left_out: &[IPAM],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let subnet = describe::subnet(aws, resource.id()?).await?;
    Ok(attributes(&subnet, subnet.private_dns_name_options_on_launch()))
}

fn ipv6_block(subnet: &Subnet) -> Option<&str> {
    let associated = subnet.ipv6_cidr_block_association_set().iter().find(|block| {
        block.ipv6_cidr_block_state().and_then(|state| state.state()) == Some(&SubnetCidrBlockStateCode::Associated)
    });
    associated?.ipv6_cidr_block()
}

table! {
    const COMPARED = fn attributes(subnet: &Subnet, dns: Option<&PrivateDnsNameOptionsOnLaunch>) {
        "assign_ipv6_address_on_creation" => subnet.assign_ipv6_address_on_creation(),
        "availability_zone" => subnet.availability_zone(),
        "availability_zone_id" => subnet.availability_zone_id(),
        "cidr_block" => subnet.cidr_block(),
        "customer_owned_ipv4_pool" => subnet.customer_owned_ipv4_pool(),
        "enable_dns64" => subnet.enable_dns64(),
        "enable_lni_at_device_index" => subnet.enable_lni_at_device_index(),
        "enable_resource_name_dns_a_record_on_launch" => dns.map(|dns| dns.enable_resource_name_dns_a_record()),
        "enable_resource_name_dns_aaaa_record_on_launch" => dns.map(|dns| dns.enable_resource_name_dns_aaaa_record()),
        "ipv6_cidr_block" => ipv6_block(subnet),
        "ipv6_native" => subnet.ipv6_native(),
        "map_customer_owned_ip_on_launch" => subnet.map_customer_owned_ip_on_launch(),
        "map_public_ip_on_launch" => subnet.map_public_ip_on_launch(),
        "outpost_arn" => subnet.outpost_arn(),
        "private_dns_hostname_type_on_launch" => dns.map(|dns| dns.hostname_type()),
        "tags" => tags(subnet.tags()),
        "vpc_id" => subnet.vpc_id(),
    }
}
