use aws_sdk_ec2::types::{NetworkAcl, NetworkAclEntry};
use futures::future::join_all;

use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_network_acl"],
    actions: &["ec2:DescribeNetworkAcls"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: Some("ICMP types and codes are tested on stubs only, since the emulator drops them."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const DEFAULT: Reader = Reader {
    names: &["aws_default_network_acl"],
    actions: &["ec2:DescribeNetworkAcls", "ec2:DescribeSubnets"],
    left_out: &[(IDENTIFIES, &["default_network_acl_id"])],
    note: Some("A subnet that was deleted is not reported as having left `subnet_ids`."),
    read: |aws, resource| Box::pin(read_default(aws, resource)),
    ..READER
};

/// Above it are the closing denials, which every ACL has and nobody can change.
const LAST_RULE_NUMBER: i32 = 32766;

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let acl = describe::network_acl(aws, resource.id()?).await?;
    Ok(attributes(&acl, Ok(subnets(&acl))))
}

async fn read_default(aws: &Aws, resource: &Resource) -> Result<Found> {
    let acl = describe::network_acl(aws, resource.id()?).await?;
    Ok(attributes(&acl, with_deleted(aws, subnets(&acl), resource.recorded_list("subnet_ids")).await))
}

fn subnets(acl: &NetworkAcl) -> Vec<&str> {
    acl.associations().iter().filter_map(|association| association.subnet_id()).collect()
}

/// The apply that destroys a subnet leaves it in the default ACL's record. Its deletion is the subnet's own change.
async fn with_deleted<'a>(aws: &Aws, mut subnets: Vec<&'a str>, recorded: &'a [Value]) -> Result<Vec<&'a str>> {
    let missing: Vec<_> = recorded.iter().filter_map(Value::as_str).filter(|id| !subnets.contains(id)).collect();
    let lookups: Vec<_> = missing.iter().map(|id| describe::subnet(aws, id)).collect();
    for (id, subnet) in missing.iter().zip(join_all(lookups).await) {
        if subnet.or_absent(&[])?.is_none() {
            subnets.push(id);
        }
    }
    Ok(subnets)
}

pub fn entries(acl: &NetworkAcl, egress: bool) -> impl Iterator<Item = &NetworkAclEntry> {
    acl.entries().iter().filter(move |entry| {
        entry.egress().unwrap_or_default() == egress && entry.rule_number() <= Some(LAST_RULE_NUMBER)
    })
}

fn rule(entry: &NetworkAclEntry) -> Value {
    let (icmp, ports) = (entry.icmp_type_code(), entry.port_range());
    object! {
        "action" => entry.rule_action(),
        "cidr_block" => entry.cidr_block(),
        "from_port" => ports.and_then(|ports| ports.from()).unwrap_or_default(),
        "icmp_code" => icmp.and_then(|icmp| icmp.code()),
        "icmp_type" => icmp.and_then(|icmp| icmp.r#type()),
        "ipv6_cidr_block" => entry.ipv6_cidr_block(),
        "protocol" => entry.protocol(),
        "rule_no" => entry.rule_number(),
        "to_port" => ports.and_then(|ports| ports.to()).unwrap_or_default(),
    }
}

table! {
    const COMPARED = fn attributes(acl: &NetworkAcl, subnets: Result<Vec<&str>>) {
        "egress" => blocks(entries(acl, true), rule),
        "ingress" => blocks(entries(acl, false), rule),
        "subnet_ids" => subnets,
        "tags" => tags(acl.tags()),
        "vpc_id" => acl.vpc_id(),
    }
}
