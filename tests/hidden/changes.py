"""What is changed by hand in estate.tf, and where it must show."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from support import REGION

OTHER_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIC"


@dataclass(frozen=True)
class Change:
    # Takes a maker of clients, and the recorded attributes by address.
    make: Callable[..., object]
    address: str
    attribute: str
    # The resource that sets the attribute, on which the change may be reported instead.
    owner: str | None

    def is_at(self, entry):
        """Whether a finding or an unchecked entry covers the attribute."""
        attribute = entry.get("attribute") or self.attribute
        below = f"{attribute}.".startswith((f"{self.attribute}.", f"{self.attribute}["))
        return entry["address"] == self.address and below

    def is_shown_by(self, finding):
        return self.is_at(finding) or finding["address"] == self.owner


CHANGES: dict[str, Change] = {}


def shows(address, attribute, owner=None):
    def register(make):
        CHANGES[make.__name__] = Change(make, address, attribute, owner)
        return make

    return register


@shows("aws_s3_bucket.private", "grant", owner="aws_s3_bucket_acl.private")
def bucket_acl_made_public(client, recorded):
    client("s3").put_bucket_acl(Bucket="private", ACL="public-read")


@shows(
    "aws_s3_bucket.private",
    "acceleration_status",
    owner="aws_s3_bucket_accelerate_configuration.private",
)
def acceleration_suspended_beside_an_unread_owner(client, recorded):
    client("s3").put_bucket_accelerate_configuration(
        Bucket="private", AccelerateConfiguration={"Status": "Suspended"}
    )


@shows(
    "aws_s3_bucket.replicated",
    "replication_configuration",
    owner="aws_s3_bucket_replication_configuration.replicated",
)
def replication_redirected(client, recorded):
    s3 = client("s3")
    replication = s3.get_bucket_replication(Bucket="replicated")["ReplicationConfiguration"]
    replication["Rules"][0]["Destination"]["Bucket"] = "arn:aws:s3:::a-strangers-bucket"
    s3.put_bucket_replication(Bucket="replicated", ReplicationConfiguration=replication)


@shows("aws_eip.web", "instance", owner="aws_eip_association.web")
def address_moved_to_another_instance(client, recorded):
    client("ec2").associate_address(
        AllocationId=recorded["aws_eip.web"]["id"],
        InstanceId=recorded["aws_instance.web[1]"]["id"],
        AllowReassociation=True,
    )


@shows("aws_vpc_endpoint.s3", "policy", owner="aws_vpc_endpoint_policy.s3")
def endpoint_policy_reset_to_full_access(client, recorded):
    # The endpoint was recorded before its policy was set, so this makes it match again.
    endpoint = recorded["aws_vpc_endpoint.s3"]
    client("ec2").modify_vpc_endpoint(
        VpcEndpointId=endpoint["id"], PolicyDocument=endpoint["policy"]
    )


@shows("aws_iam_role.recreated", "unique_id")
def role_recreated(client, recorded):
    trust = recorded["aws_iam_role.recreated"]["assume_role_policy"]
    client("iam").delete_role(RoleName="recreated")
    client("iam").create_role(RoleName="recreated", AssumeRolePolicyDocument=trust)


@shows("aws_key_pair.deploy", "fingerprint")
def key_pair_replaced(client, recorded):
    client("ec2").delete_key_pair(KeyName="deploy")
    client("ec2").import_key_pair(KeyName="deploy", PublicKeyMaterial=OTHER_KEY)


@shows('aws_ssm_parameter.url["recreated"]', "value")
def parameter_recreated_with_another_value(client, recorded):
    client("ssm").delete_parameter(Name="/app/recreated")
    client("ssm").put_parameter(Name="/app/recreated", Type="String", Value="https://example.net")


@shows("aws_default_security_group.main", "ingress")
def default_group_opened(client, recorded):
    group = recorded["aws_default_security_group.main"]["id"]
    client("ec2").authorize_security_group_ingress(
        GroupId=group, IpProtocol="tcp", FromPort=22, ToPort=22, CidrIp="0.0.0.0/0"
    )


@shows("aws_network_acl_rule.postgres", "cidr_block")
def acl_rule_opened(client, recorded):
    client("ec2").replace_network_acl_entry(
        NetworkAclId=recorded["aws_network_acl.database"]["id"],
        RuleNumber=100,
        Egress=False,
        Protocol="6",
        RuleAction="allow",
        CidrBlock="0.0.0.0/0",
        PortRange={"From": 5432, "To": 5432},
    )


@shows("aws_iam_group_membership.admins", "users")
def user_added_to_admins(client, recorded):
    client("iam").add_user_to_group(GroupName="admins", UserName="intern")


@shows("aws_secretsmanager_secret_version.api", "version_stages")
def secret_value_replaced(client, recorded):
    client("secretsmanager").put_secret_value(SecretId="api", SecretString="by hand")


@shows("aws_iam_access_key.admin", "status")
def access_key_deactivated(client, recorded):
    key = recorded["aws_iam_access_key.admin"]["id"]
    client("iam").update_access_key(UserName="admin", AccessKeyId=key, Status="Inactive")


@shows("aws_cloudtrail.main", "enable_logging")
def trail_stopped(client, recorded):
    client("cloudtrail").stop_logging(Name="main")


@shows("aws_lambda_function.signer", "environment")
def signing_key_overwritten_with_a_mask(client, recorded):
    client("lambda").update_function_configuration(
        FunctionName="signer", Environment={"Variables": {"SIGNING_KEY": "REDACTED"}}
    )


def rewrite_parameter_with_its_value(client, recorded):
    value = recorded['aws_ssm_parameter.url["rewritten"]']["value"]
    client("ssm").put_parameter(Name="/app/rewritten", Type="String", Value=value, Overwrite=True)


def drop_empty_principal_list(client, recorded):
    """IAM does this by itself, and moto does not."""
    trust = json.loads(recorded["aws_iam_role.no_accounts"]["assume_role_policy"])
    del trust["Statement"][0]["Principal"]["AWS"]
    client("iam").update_assume_role_policy(
        RoleName="no-accounts", PolicyDocument=json.dumps(trust)
    )


def append_log_delivery_to_policy(client, recorded):
    """AWS does this by itself for a flow log, and moto does not."""
    account, bucket = recorded["aws_vpc.main"]["owner_id"], recorded["aws_s3_bucket.flows"]["arn"]

    def statement(sid, action, resource, equal):
        return {
            "Sid": sid,
            "Effect": "Allow",
            "Principal": {"Service": "delivery.logs.amazonaws.com"},
            "Action": action,
            "Resource": resource,
            "Condition": {
                "StringEquals": {"aws:SourceAccount": account} | equal,
                "ArnLike": {"aws:SourceArn": f"arn:aws:logs:{REGION}:{account}:*"},
            },
        }

    policy = json.loads(recorded["aws_s3_bucket_policy.flows"]["policy"])
    acl = {"s3:x-amz-acl": "bucket-owner-full-control"}
    policy["Statement"] += [
        statement("AWSLogDeliveryWrite", "s3:PutObject", f"{bucket}/AWSLogs/{account}/*", acl),
        statement("AWSLogDeliveryAclCheck", "s3:GetBucketAcl", bucket, {}),
    ]
    client("s3").put_bucket_policy(Bucket="flows", Policy=json.dumps(policy))


HARMLESS = [
    rewrite_parameter_with_its_value,
    drop_empty_principal_list,
    append_log_delivery_to_policy,
]
