use aws_sdk_ec2::types::{IpPermission, SecurityGroup};

use super::grant::{PeerKind, grants};
use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_security_group"],
    actions: &["ec2:DescribeSecurityGroups"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["revoke_rules_on_delete"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const DEFAULT: Reader = Reader { names: &["aws_default_security_group"], ..READER };

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let group = describe::security_group(aws, resource.id()?).await?;
    Ok(attributes(&group))
}

/// One block for each peer. How a state groups peers into blocks means nothing to AWS.
fn rules(group: &SecurityGroup, permissions: &[IpPermission]) -> Value {
    blocks(grants(group, permissions), |grant| {
        let peers = |kind| list((grant.kind == kind).then_some(&grant.peer));
        object! {
            "cidr_blocks" => peers(PeerKind::Ipv4),
            "description" => grant.description,
            "from_port" => grant.permission.from_port().unwrap_or_default(),
            "ipv6_cidr_blocks" => peers(PeerKind::Ipv6),
            "prefix_list_ids" => peers(PeerKind::PrefixList),
            "protocol" => grant.protocol(),
            "security_groups" => peers(PeerKind::Group),
            "self" => grant.kind == PeerKind::Itself,
            "to_port" => grant.permission.to_port().unwrap_or_default(),
        }
    })
}

table! {
    const COMPARED = fn attributes(group: &SecurityGroup) {
        "description" => group.description(),
        "egress" => rules(group, group.ip_permissions_egress()),
        "ingress" => rules(group, group.ip_permissions()),
        "name" => group.group_name(),
        "tags" => tags(group.tags()),
        "vpc_id" => group.vpc_id(),
    }
}
