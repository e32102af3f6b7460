use aws_sdk_ec2::types::SecurityGroupRule;

use super::grant::{group_reference, has_ports, protocol_name, without_account};
use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"],
    actions: &["ec2:DescribeSecurityGroupRules"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let rule = describe::security_group_rule(aws, resource.id()?).await?;
    Ok(attributes(&rule, &protocol_name(rule.ip_protocol().unwrap_or_default()), resource))
}

/// The state keeps the configuration's spelling, such as `6` for `tcp`.
fn protocol<'a>(live: &'a str, recorded: Option<&'a str>) -> &'a str {
    recorded.filter(|recorded| protocol_name(recorded) == live).unwrap_or(live)
}

/// AWS returns -1 for a port that was not given.
fn port(live: Option<i32>, recorded: &Value) -> Option<i32> {
    live.filter(|&port| port != -1 || !recorded.is_null())
}

fn referenced_group(rule: &SecurityGroupRule, recorded: Option<&str>) -> Option<String> {
    let group = rule.referenced_group_info()?;
    let live = group_reference(group.group_id()?, group.user_id(), rule.group_owner_id());
    Some(recorded.filter(|recorded| without_account(recorded) == without_account(&live)).map_or(live, str::to_owned))
}

table! {
    const COMPARED = fn attributes(rule: &SecurityGroupRule, protocol_name: &str, resource: &Resource) {
        "cidr_ipv4" => rule.cidr_ipv4(),
        "cidr_ipv6" => rule.cidr_ipv6(),
        "description" => rule.description(),
        "from_port" => when(has_ports(protocol_name), port(rule.from_port(), resource.recorded_value("from_port"))),
        "ip_protocol" => protocol(protocol_name, resource.recorded_str("ip_protocol")),
        "prefix_list_id" => rule.prefix_list_id(),
        "referenced_security_group_id" => referenced_group(rule, resource.recorded_str("referenced_security_group_id")),
        "security_group_id" => rule.group_id(),
        "tags" => tags(rule.tags()),
        "to_port" => when(has_ports(protocol_name), port(rule.to_port(), resource.recorded_value("to_port"))),
    }
}
