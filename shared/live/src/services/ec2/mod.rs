//! EC2.

mod describe;
mod grant;
mod instance_disks;
mod instance_settings;
mod launch_options;

mod ebs_volume;
mod eip;
mod eip_association;
mod flow_log;
mod instance;
mod internet_gateway;
mod key_pair;
mod launch_template;
mod nat_gateway;
mod network_acl;
mod network_acl_association;
mod network_acl_rule;
mod route;
mod route_table;
mod route_table_association;
mod security_group;
mod security_group_rule;
mod subnet;
mod vpc;
mod vpc_endpoint;
mod vpc_endpoint_policy;
mod vpc_security_group_rule;

use std::net::Ipv6Addr;

use aws_sdk_ec2::types::{AttributeBooleanValue, Tag};

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "ec2",
    namespace: Namespace::Region,
    rate: Rate { burst: 80, per_second: 15 },
    replies: &[
        ("DescribeAddresses", Shape::Has("addressesSet")),
        ("DescribeFlowLogs", Shape::Has("flowLogSet")),
        (
            "DescribeInstanceAttribute",
            Shape::Has("disableApiStop|disableApiTermination|instanceInitiatedShutdownBehavior|userData"),
        ),
        ("DescribeInstanceCreditSpecifications", Shape::Has("instanceCreditSpecificationSet")),
        ("DescribeInstances", Shape::Has("reservationSet")),
        ("DescribeInternetGateways", Shape::Has("internetGatewaySet")),
        ("DescribeKeyPairs", Shape::Has("keySet")),
        ("DescribeLaunchTemplateVersions", Shape::Has("launchTemplateVersionSet")),
        ("DescribeLaunchTemplates", Shape::Has("launchTemplates")),
        ("DescribeNatGateways", Shape::Has("natGatewaySet")),
        ("DescribeNetworkAcls", Shape::Has("networkAclSet")),
        ("DescribeRouteTables", Shape::Has("routeTableSet")),
        ("DescribeSecurityGroupRules", Shape::Has("securityGroupRuleSet")),
        ("DescribeSecurityGroups", Shape::Has("securityGroupInfo")),
        ("DescribeSubnets", Shape::Has("subnetSet")),
        ("DescribeVolumes", Shape::Has("volumeSet")),
        ("DescribeVpcAttribute", Shape::Filled("enableDnsHostnames|enableDnsSupport|enableNetworkAddressUsageMetrics")),
        ("DescribeVpcEndpoints", Shape::Has("vpcEndpointSet")),
        ("DescribeVpcs", Shape::Has("vpcSet")),
    ],
    readers: &[
        ebs_volume::READER,
        eip::READER,
        eip_association::READER,
        flow_log::READER,
        instance::READER,
        internet_gateway::READER,
        key_pair::READER,
        launch_template::READER,
        nat_gateway::READER,
        network_acl::DEFAULT,
        network_acl::READER,
        network_acl_association::READER,
        network_acl_rule::READER,
        route::READER,
        route_table::DEFAULT,
        route_table::READER,
        route_table_association::READER,
        security_group::DEFAULT,
        security_group::READER,
        security_group_rule::READER,
        subnet::READER,
        vpc::READER,
        vpc_endpoint::READER,
        vpc_endpoint_policy::READER,
        vpc_security_group_rule::READER,
    ],
};

const IPAM: (&str, &[&str]) =
    (CREATION_ONLY, &["ipv4_ipam_pool_id", "ipv4_netmask_length", "ipv6_ipam_pool_id", "ipv6_netmask_length"]);

/// How a partition refuses to describe a setting that it lacks.
const UNSUPPORTED: &[&str] = &["InvalidParameterValue", "UnsupportedOperation"];

fn tags(tags: &[Tag]) -> Value {
    map(tags.iter().map(|tag| (tag.key(), tag.value())))
}

fn is_on(switch: Option<&AttributeBooleanValue>) -> bool {
    switch.and_then(AttributeBooleanValue::value).unwrap_or_default()
}

/// EC2 goes on listing what was deleted for a while. The case of a state varies.
fn exists(state: Option<impl AsRef<str>>, ended: &[&str]) -> Result<()> {
    let has_ended = state.is_some_and(|state| ended.iter().any(|end| state.as_ref().eq_ignore_ascii_case(end)));
    if has_ended { Err(Error::Gone) } else { Ok(()) }
}

/// An IPv6 range has many spellings, and AWS returns the shortest.
fn same_network(one: &str, other: &str) -> bool {
    fn ipv6(range: &str) -> Option<(Ipv6Addr, &str)> {
        let (address, length) = range.split_once('/')?;
        Some((address.parse().ok()?, length))
    }
    one == other || ipv6(one).is_some_and(|range| Some(range) == ipv6(other))
}
