//! Security groups and network ACLs.

use crate::listing::gathering::*;
use crate::reader::*;

/// From here on are the rules that end every ACL, and that nobody can change.
const LAST_RULE: i32 = 32767;

pub async fn groups(aws: &Aws) -> Objects {
    let groups = paged!(aws.ec2().describe_security_groups().max_results(1000), security_groups).await?;
    objects!(own(aws, groups, |it| it.owner_id()), |it| "aws_security_group", it.group_id(), {
        "is_default" => it.group_name() == Some("default"),
        "tags" => tags!(it.tags()),
    })
}

pub async fn rules(aws: &Aws) -> Objects {
    let rules = paged!(aws.ec2().describe_security_group_rules().max_results(1000), security_group_rules).await?;
    let type_name = |is_egress| match is_egress {
        Some(true) => "aws_vpc_security_group_egress_rule",
        _ => "aws_vpc_security_group_ingress_rule",
    };
    objects!(own(aws, rules, |it| it.group_owner_id()), |it| type_name(it.is_egress()), it.security_group_rule_id(), {
        "security_group_id" => it.group_id(),
        "ip_protocol" => it.ip_protocol(),
        "from_port" => it.from_port(),
        "to_port" => it.to_port(),
        "cidr_ipv4" => it.cidr_ipv4(),
        "cidr_ipv6" => it.cidr_ipv6(),
        "prefix_list_id" => it.prefix_list_id(),
        "referenced_security_group_id" => it.referenced_group_info().and_then(|group| group.group_id()),
        "tags" => tags!(it.tags()),
    })
}

pub async fn acls(aws: &Aws) -> Objects {
    let (acls, mut all) =
        (paged!(aws.ec2().describe_network_acls().max_results(1000), network_acls).await?, Vec::new());
    for acl in own(aws, acls, |it| it.owner_id()) {
        let id = acl.network_acl_id().unwrap_or_default();
        all.push(one("aws_network_acl", id, object! {"is_default" => acl.is_default(), "tags" => tags!(acl.tags())})?);
        for entry in acl.entries() {
            let Some(number) = entry.rule_number().filter(|number| *number < LAST_RULE) else { continue };
            let (protocol, egress) = (entry.protocol().unwrap_or_default(), entry.egress().unwrap_or_default());
            let attributes = object! {
                "network_acl_id" => id,
                "rule_number" => number,
                "egress" => egress,
                "protocol" => protocol,
                "rule_action" => entry.rule_action(),
                "range" => entry.cidr_block().or(entry.ipv6_cidr_block()),
            };
            all.push(one("aws_network_acl_rule", format!("{id}:{number}:{protocol}:{egress}"), attributes)?);
        }
    }
    Ok(all)
}
