use aws_sdk_ec2::types::VpcEndpoint;

use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_vpc_endpoint"],
    actions: &["ec2:DescribeVpcEndpoints"],
    gone: &["InvalidVpcEndpointId.NotFound"],
    compared: COMPARED,
    left_out: &[
        (PROVIDER_ONLY, &["auto_accept"]),
        ("seldom set, and its subnets are in `subnet_ids`", &["subnet_configuration"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let endpoint = describe::vpc_endpoint(aws, resource.id()?).await?;
    Ok(attributes(&endpoint))
}

table! {
    const COMPARED = fn attributes(endpoint: &VpcEndpoint) {
        "dns_options" => block(endpoint.dns_options(), |dns| object! {
            "dns_record_ip_type" => dns.dns_record_ip_type(),
            "private_dns_only_for_inbound_resolver_endpoint" => dns.private_dns_only_for_inbound_resolver_endpoint(),
            "private_dns_preference" => dns.private_dns_preference(),
            "private_dns_specified_domains" => dns.private_dns_specified_domains(),
        }),
        "ip_address_type" => endpoint.ip_address_type(),
        "policy" => endpoint.policy_document(),
        "private_dns_enabled" => endpoint.private_dns_enabled(),
        "resource_configuration_arn" => endpoint.resource_configuration_arn(),
        "route_table_ids" => endpoint.route_table_ids(),
        "security_group_ids" => list(endpoint.groups().iter().map(|group| group.group_id())),
        "service_name" => endpoint.service_name(),
        "service_network_arn" => endpoint.service_network_arn(),
        "service_region" => returned(endpoint.service_region()),
        "subnet_ids" => endpoint.subnet_ids(),
        "tags" => tags(endpoint.tags()),
        // Where only gateways exist, AWS does not name the type.
        "vpc_endpoint_type" => endpoint.vpc_endpoint_type().map_or("Gateway", |kind| kind.as_str()),
        "vpc_id" => endpoint.vpc_id(),
    }
}
