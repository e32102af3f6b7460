from ..changes import drift, gone, harmless


def tcp(group_id, port, *cidrs, **description):
    ranges = [{"CidrIp": cidr, **description} for cidr in cidrs]
    permission = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "IpRanges": ranges}
    return {"GroupId": group_id, "IpPermissions": [permission]}


@harmless('aws_security_group.inline["kept"]')
def inline_rule_made_again(aws, group):
    rule = tcp(group["id"], 443, "192.0.2.0/24", Description="HTTPS")
    aws.ec2.revoke_security_group_ingress(**rule)
    aws.ec2.authorize_security_group_ingress(**rule)


@harmless('aws_security_group_rule.cidrs["kept"]')
def classic_rule_made_again(aws, recorded):
    rule = tcp(recorded["security_group_id"], 80, "192.0.2.0/24", Description="From the offices")
    aws.ec2.revoke_security_group_ingress(**rule)
    aws.ec2.authorize_security_group_ingress(**rule)


@drift('aws_security_group.inline["opened"]', "ingress")
def inline_rule_widened(aws, group):
    aws.ec2.authorize_security_group_ingress(**tcp(group["id"], 443, "0.0.0.0/0"))


@drift('aws_security_group.inline["closed"]', "ingress")
def inline_rule_revoked(aws, group):
    aws.ec2.revoke_security_group_ingress(**tcp(group["id"], 443, "198.51.100.0/24"))


@drift('aws_security_group.inline["described"]', "ingress")
def inline_rule_described(aws, group):
    rule = tcp(group["id"], 443, "198.51.100.0/24", Description="by hand")
    aws.ec2.update_security_group_rule_descriptions_ingress(**rule)


@drift("aws_security_group.classic", "ingress")
def stray_rule_beside_classic_rules(aws, group):
    aws.ec2.authorize_security_group_ingress(**tcp(group["id"], 3389, "0.0.0.0/0"))


@drift('aws_security_group_rule.cidrs["described"]', "description")
def classic_rule_described(aws, recorded):
    group = recorded["security_group_id"]
    rule = tcp(group, 81, *recorded["cidr_blocks"], Description="by hand")
    aws.ec2.update_security_group_rule_descriptions_ingress(**rule)


@drift(
    'aws_security_group_rule.cidrs["narrowed"]',
    "cidr_blocks",
    terraform_misses="the provider takes a rule that lacks one of its peers for deleted",
)
def classic_rule_narrowed(aws, rule):
    aws.ec2.revoke_security_group_ingress(**tcp(rule["security_group_id"], 82, "10.0.0.0/8"))


@gone('aws_security_group_rule.cidrs["doomed"]')
def classic_rule_revoked(aws, rule):
    aws.ec2.revoke_security_group_ingress(
        **tcp(rule["security_group_id"], 83, *rule["cidr_blocks"])
    )


@drift("aws_security_group.modern", "egress")
def stray_rule_beside_modern_rules(aws, group):
    aws.ec2.authorize_security_group_egress(**tcp(group["id"], 25, "203.0.113.0/24"))


@drift('aws_vpc_security_group_ingress_rule.cidr["widened"]', "cidr_ipv4")
def modern_rule_widened(aws, rule):
    ssh = {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "Description": rule["description"]}
    aws.ec2.modify_security_group_rules(
        GroupId=rule["security_group_id"],
        SecurityGroupRules=[
            {
                "SecurityGroupRuleId": rule["id"],
                "SecurityGroupRule": ssh | {"CidrIpv4": "0.0.0.0/0"},
            }
        ],
    )


@gone('aws_vpc_security_group_ingress_rule.cidr["doomed"]')
def modern_rule_revoked(aws, rule):
    aws.ec2.revoke_security_group_ingress(
        GroupId=rule["security_group_id"], SecurityGroupRuleIds=[rule["id"]]
    )


@drift("aws_vpc_security_group_egress_rule.ipv6", "tags.Owner")
def modern_rule_tagged(aws, rule):
    aws.ec2.create_tags(Resources=[rule["id"]], Tags=[{"Key": "Owner", "Value": "by-hand"}])


@gone("aws_security_group.doomed")
def group_deleted(aws, group):
    aws.ec2.delete_security_group(GroupId=group["id"])


@drift("aws_security_group.peer", "ingress")
def stray_rule_that_names_a_group(aws, group):
    peers = [{"GroupId": aws["aws_security_group.modern"]["id"]}]
    aws.ec2.authorize_security_group_ingress(
        GroupId=group["id"], IpPermissions=[{"IpProtocol": "-1", "UserIdGroupPairs": peers}]
    )


@gone("aws_security_group_rule.everything")
def egress_revoked(aws, rule):
    everything = {"IpProtocol": "-1", "IpRanges": [{"CidrIp": "0.0.0.0/0"}]}
    aws.ec2.revoke_security_group_egress(
        GroupId=rule["security_group_id"], IpPermissions=[everything]
    )
