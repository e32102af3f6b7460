//! The rules of a security group, one peer at a time.

use aws_sdk_ec2::types::{IpPermission, SecurityGroup};

use super::same_network;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PeerKind {
    Ipv4,
    Ipv6,
    PrefixList,
    Group,
    Itself,
}

pub struct Grant<'a> {
    pub permission: &'a IpPermission,
    pub kind: PeerKind,
    pub peer: String,
    pub description: Option<&'a str>,
}

impl Grant<'_> {
    pub fn protocol(&self) -> String {
        protocol_name(self.permission.ip_protocol().unwrap_or_default())
    }

    pub fn is_for(&self, peer: &str) -> bool {
        match self.kind {
            PeerKind::Group | PeerKind::Itself => without_account(&self.peer) == without_account(peer),
            _ => same_network(&self.peer, peer),
        }
    }
}

pub fn grants<'a>(group: &'a SecurityGroup, permissions: &'a [IpPermission]) -> impl Iterator<Item = Grant<'a>> {
    permissions.iter().flat_map(move |permission| {
        let grant = move |kind, peer: Option<&str>, description: Option<&'a str>| {
            Some(Grant {
                permission,
                kind,
                peer: peer?.to_owned(),
                description: description.filter(|it| !it.is_empty()),
            })
        };
        let ipv4 = permission.ip_ranges().iter().map(move |it| grant(PeerKind::Ipv4, it.cidr_ip(), it.description()));
        let ipv6 =
            permission.ipv6_ranges().iter().map(move |it| grant(PeerKind::Ipv6, it.cidr_ipv6(), it.description()));
        let lists = permission.prefix_list_ids().iter();
        let lists = lists.map(move |it| grant(PeerKind::PrefixList, it.prefix_list_id(), it.description()));
        let groups = permission.user_id_group_pairs().iter().map(move |pair| {
            let kind = if pair.group_id() == group.group_id() { PeerKind::Itself } else { PeerKind::Group };
            grant(kind, Some(&group_reference(pair.group_id()?, pair.user_id(), group.owner_id())), pair.description())
        });
        ipv4.chain(ipv6).chain(lists).chain(groups).flatten()
    })
}

/// Terraform writes a group of another account as `ACCOUNT/ID`.
pub fn group_reference(id: &str, its_account: Option<&str>, own_account: Option<&str>) -> String {
    match its_account {
        Some(account) if !account.is_empty() && its_account != own_account => format!("{account}/{id}"),
        _ => id.to_owned(),
    }
}

pub fn without_account(reference: &str) -> &str {
    reference.rsplit('/').next().unwrap_or(reference)
}

pub fn protocol_name(spelling: &str) -> String {
    match spelling.to_ascii_lowercase().as_str() {
        "all" => "-1",
        "1" => "icmp",
        "6" => "tcp",
        "17" => "udp",
        "58" => "icmpv6",
        other => other,
    }
    .to_owned()
}

/// AWS discards the ports that are given with any other protocol.
pub fn has_ports(protocol_name: &str) -> bool {
    ["icmp", "icmpv6", "tcp", "udp"].contains(&protocol_name)
}
