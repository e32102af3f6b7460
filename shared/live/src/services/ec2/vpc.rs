use aws_sdk_ec2::types::{Vpc, VpcAttributeName, VpcCidrBlockStateCode, VpcIpv6CidrBlockAssociation};

use super::{IPAM, UNSUPPORTED, describe, is_on, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_vpc"],
    actions: &["ec2:DescribeVpcAttribute", "ec2:DescribeVpcs"],
    gone: &[],
    compared: COMPARED,
    left_out: &[IPAM, (CREATION_ONLY, &["ipv6_cidr_block_network_border_group"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    let vpc = describe::vpc(aws, id).await?;
    let switch = |name| aws.ec2().describe_vpc_attribute().vpc_id(id).attribute(name).send();
    let (hostnames, support, metrics) = futures::join!(
        switch(VpcAttributeName::EnableDnsHostnames),
        switch(VpcAttributeName::EnableDnsSupport),
        switch(VpcAttributeName::EnableNetworkAddressUsageMetrics),
    );
    let switches = Switches {
        hostnames: hostnames.map(|reply| is_on(reply.enable_dns_hostnames())).map_err(Error::from),
        support: support.map(|reply| is_on(reply.enable_dns_support())).map_err(Error::from),
        metrics: metrics.map(|reply| is_on(reply.enable_network_address_usage_metrics())).or_absent(UNSUPPORTED),
    };
    Ok(attributes(&vpc, ipv6_block(&vpc, resource.recorded_str("ipv6_association_id")), switches))
}

struct Switches {
    hostnames: Result<bool>,
    support: Result<bool>,
    metrics: Result<Option<bool>>,
}

/// A VPC can have several, of which this resource manages one.
fn ipv6_block<'a>(vpc: &'a Vpc, recorded: Option<&str>) -> Option<&'a VpcIpv6CidrBlockAssociation> {
    let mut associated = vpc.ipv6_cidr_block_association_set().iter().filter(|block| {
        block.ipv6_cidr_block_state().and_then(|state| state.state()) == Some(&VpcCidrBlockStateCode::Associated)
    });
    associated.clone().find(|block| block.association_id() == recorded).or_else(|| associated.next_back())
}

table! {
    const COMPARED = fn attributes(vpc: &Vpc, ipv6: Option<&VpcIpv6CidrBlockAssociation>, switches: Switches) {
        "assign_generated_ipv6_cidr_block" => ipv6.and_then(|block| block.ipv6_pool()) == Some("Amazon"),
        "cidr_block" => vpc.cidr_block(),
        "enable_dns_hostnames" => switches.hostnames,
        "enable_dns_support" => switches.support,
        "enable_network_address_usage_metrics" => switches.metrics.map(returned),
        "instance_tenancy" => vpc.instance_tenancy(),
        "ipv6_cidr_block" => ipv6.and_then(|block| block.ipv6_cidr_block()),
        "tags" => tags(vpc.tags()),
    }
}
