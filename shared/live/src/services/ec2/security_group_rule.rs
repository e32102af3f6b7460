use super::describe;
use super::grant::{Grant, grants, has_ports, protocol_name};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_security_group_rule"],
    actions: &["ec2:DescribeSecurityGroups"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["from_port", "protocol", "security_group_id", "to_port", "type"])],
    note: Some("A rule that has lost some of its peers is reported as changed, where Terraform takes it for deleted."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// AWS has no id for this. It is those of its group's rules that have its protocol, its ports and one of its peers.
async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let group = describe::security_group(aws, resource.required("security_group_id")?).await?;
    let permissions =
        if resource.required("type")? == "egress" { group.ip_permissions_egress() } else { group.ip_permissions() };
    let protocol = protocol_name(resource.required("protocol")?);
    let is_port = |name, live: Option<i32>| live.is_none_or(|port| *resource.recorded_value(name) == port);
    let own: Vec<_> = grants(&group, permissions)
        .filter(|grant| grant.protocol() == protocol && recorded_peers(resource).any(|peer| grant.is_for(peer)))
        .filter(|Grant { permission, .. }| {
            !has_ports(&protocol)
                || is_port("from_port", permission.from_port()) && is_port("to_port", permission.to_port())
        })
        .collect();
    if own.is_empty() {
        return Err(Error::GoneFromParent);
    }
    Ok(attributes(resource, &own))
}

fn recorded_peers(resource: &Resource) -> impl Iterator<Item = &str> {
    let listed = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids"]
        .into_iter()
        .flat_map(|name| resource.recorded_list(name));
    let itself = resource.recorded_str("security_group_id").filter(|_| *resource.recorded_value("self") == true);
    listed.filter_map(Value::as_str).chain(resource.recorded_str("source_security_group_id")).chain(itself)
}

fn is_granted(peer: Option<&str>, own: &[Grant]) -> bool {
    peer.is_some_and(|peer| own.iter().any(|grant| grant.is_for(peer)))
}

/// The recorded peers that are still granted, in their recorded order and spelling.
fn remaining(resource: &Resource, name: &str, own: &[Grant]) -> Value {
    list(resource.recorded_list(name).iter().filter(|peer| is_granted(peer.as_str(), own)))
}

/// Each peer has a description of its own, and the resource has one for all.
fn description<'a>(recorded: Option<&'a str>, own: &[Grant<'a>]) -> Option<&'a str> {
    own.iter().map(|grant| grant.description).find(|&live| live != recorded).unwrap_or(recorded)
}

table! {
    const COMPARED = fn attributes(resource: &Resource, own: &[Grant]) {
        "cidr_blocks" => remaining(resource, "cidr_blocks", own),
        "description" => description(resource.recorded_str("description"), own),
        "ipv6_cidr_blocks" => remaining(resource, "ipv6_cidr_blocks", own),
        "prefix_list_ids" => remaining(resource, "prefix_list_ids", own),
        "self" =>
            *resource.recorded_value("self") == true && is_granted(resource.recorded_str("security_group_id"), own),
        "source_security_group_id" =>
            resource.recorded_str("source_security_group_id").filter(|&peer| is_granted(Some(peer), own)),
    }
}
