from ..changes import drift, gone, harmless

# No ACL is deleted here: moto then fails the refresh with a wrong code. Stubs cover that.

OTHER_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIC"
SSH = {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "IpRanges": [{"CidrIp": "0.0.0.0/0"}]}


def allow(acl_id, number, port, cidr, egress=False):
    return {
        "NetworkAclId": acl_id,
        "RuleNumber": number,
        "Egress": egress,
        "RuleAction": "allow",
        "Protocol": "6",
        "PortRange": {"From": port, "To": port},
        "CidrBlock": cidr,
    }


@harmless('aws_network_acl.inline["kept"]')
def inline_rule_saved_unchanged(aws, acl):
    aws.ec2.replace_network_acl_entry(**allow(acl["id"], 100, 443, "10.0.0.0/8"))


@harmless('aws_network_acl_rule.ingress["kept"]')
def rule_saved_unchanged(aws, rule):
    aws.ec2.replace_network_acl_entry(**allow(rule["network_acl_id"], 100, 5432, "10.30.0.0/16"))


@harmless('aws_vpc_endpoint_policy.main["dynamodb"]')
def endpoint_policy_respelled(aws, recorded):
    policy = recorded["policy"].replace('["dynamodb:Get*"]', ' "dynamodb:Get*"')
    assert policy != recorded["policy"]
    aws.ec2.modify_vpc_endpoint(VpcEndpointId=recorded["id"], PolicyDocument=policy)


@drift("aws_default_security_group.inline", "ingress")
def default_group_opened(aws, group):
    aws.ec2.authorize_security_group_ingress(GroupId=group["id"], IpPermissions=[SSH])


@drift("aws_default_security_group.separate", "egress")
def stray_rule_in_a_default_group(aws, group):
    aws.ec2.authorize_security_group_egress(GroupId=group["id"], IpPermissions=[SSH])


@drift("aws_default_route_table.inline", "route")
def default_route_deleted(aws, table):
    aws.ec2.delete_route(RouteTableId=table["id"], DestinationCidrBlock="192.0.2.0/24")


@drift("aws_default_route_table.separate", "route")
def default_table_led_to_the_internet(aws, table):
    gateway = aws['aws_internet_gateway.main["separate"]']["id"]
    aws.ec2.create_route(
        RouteTableId=table["id"], DestinationCidrBlock="0.0.0.0/0", GatewayId=gateway
    )


@drift("aws_default_network_acl.inline", "egress")
def default_acl_opened(aws, acl):
    aws.ec2.create_network_acl_entry(**allow(acl["id"], 100, 25, "0.0.0.0/0", egress=True))


@drift("aws_default_network_acl.separate", "ingress")
def stray_rule_in_a_default_acl(aws, acl):
    aws.ec2.create_network_acl_entry(**allow(acl["id"], 1, 22, "0.0.0.0/0"))


@drift('aws_network_acl.inline["opened"]', "ingress")
def inline_rule_widened(aws, acl):
    aws.ec2.replace_network_acl_entry(**allow(acl["id"], 100, 443, "0.0.0.0/0"))


@drift('aws_network_acl.inline["undenied"]', "ingress")
def inline_denial_deleted(aws, acl):
    aws.ec2.delete_network_acl_entry(NetworkAclId=acl["id"], RuleNumber=90, Egress=False)


# An ingress rule has the same number.
@drift("aws_network_acl.separate", "egress")
def stray_rule_beside_separate_rules(aws, acl):
    aws.ec2.create_network_acl_entry(**allow(acl["id"], 120, 25, "0.0.0.0/0", egress=True))


@drift('aws_network_acl_rule.ingress["opened"]', "cidr_block")
def rule_widened(aws, rule):
    aws.ec2.replace_network_acl_entry(**allow(rule["network_acl_id"], 110, 5432, "0.0.0.0/0"))


@gone('aws_network_acl_rule.ingress["doomed"]')
def rule_deleted(aws, rule):
    aws.ec2.delete_network_acl_entry(
        NetworkAclId=rule["network_acl_id"], RuleNumber=120, Egress=False
    )


@gone('aws_network_acl_association.main["moved"]')
def subnet_moved_to_another_acl(aws, association):
    other = aws.ec2.create_network_acl(VpcId=aws["aws_network_acl.separate"]["vpc_id"])
    aws.ec2.replace_network_acl_association(
        AssociationId=association["id"], NetworkAclId=other["NetworkAcl"]["NetworkAclId"]
    )


@drift('aws_vpc_endpoint_policy.main["s3"]', "policy")
def endpoint_policy_widened(aws, recorded):
    policy = recorded["policy"].replace("s3:Get*", "s3:*")
    aws.ec2.modify_vpc_endpoint(VpcEndpointId=recorded["id"], PolicyDocument=policy)


@gone("aws_eip_association.moved")
def address_moved(aws, association):
    aws.ec2.associate_address(
        AllocationId=association["allocation_id"],
        InstanceId=aws["aws_instance.web"]["id"],
        AllowReassociation=True,
    )


@drift('aws_key_pair.main["replaced"]', "fingerprint")
def key_replaced(aws, pair):
    aws.ec2.delete_key_pair(KeyName=pair["id"])
    tags = [{"Key": key, "Value": value} for key, value in pair["tags_all"].items()]
    aws.ec2.import_key_pair(
        KeyName=pair["id"],
        PublicKeyMaterial=OTHER_KEY,
        TagSpecifications=[{"ResourceType": "key-pair", "Tags": tags}],
    )


@gone('aws_key_pair.main["doomed"]')
def key_deleted(aws, pair):
    aws.ec2.delete_key_pair(KeyName=pair["id"])
