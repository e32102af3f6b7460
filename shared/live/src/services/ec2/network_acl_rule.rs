use aws_sdk_ec2::types::NetworkAclEntry;

use super::describe;
use super::network_acl::entries;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_network_acl_rule"],
    actions: &["ec2:DescribeNetworkAcls"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["egress", "network_acl_id", "rule_number"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let number = resource.recorded_value("rule_number").as_i64();
    let number = number.ok_or_else(|| Error::failed("the source does not record its rule_number"))?;
    let acl = describe::network_acl(aws, resource.required("network_acl_id")?).await?;
    let mut entries = entries(&acl, *resource.recorded_value("egress") == true);
    let entry = entries.find(|entry| entry.rule_number().map(i64::from) == Some(number));
    Ok(attributes(entry.ok_or(Error::GoneFromParent)?))
}

table! {
    /// AWS discards the ports and ICMP numbers that the protocol has no use for, and the state keeps them.
    const COMPARED = fn attributes(entry: &NetworkAclEntry) {
        "cidr_block" => entry.cidr_block(),
        "from_port" => returned(entry.port_range().map(|ports| ports.from())),
        "icmp_code" => returned(entry.icmp_type_code().map(|icmp| icmp.code())),
        "icmp_type" => returned(entry.icmp_type_code().map(|icmp| icmp.r#type())),
        "ipv6_cidr_block" => entry.ipv6_cidr_block(),
        "protocol" => entry.protocol(),
        "rule_action" => entry.rule_action(),
        "to_port" => returned(entry.port_range().map(|ports| ports.to())),
    }
}
