"""Resources made with the SDK, and states that record them, where Terraform would be too slow."""

import json
from typing import Any
from uuid import uuid4

from .emulator import Emulator
from .environment import REGION

PASSWORD = "planted-secret-7f3a"
LINEAGE = "3f0c1c1e-5d0b-4a55-9d53-6d1f6f0a8a11"


def state(*resources: dict[str, Any], serial: int = 1, lineage: str = LINEAGE) -> str:
    return json.dumps(
        {
            "version": 4,
            "terraform_version": "1.15.5",
            "serial": serial,
            "lineage": lineage,
            "outputs": {},
            "resources": resources,
        }
    )


def resource(type_name: str, name: str, /, **attributes: Any) -> dict[str, Any]:
    return {
        "mode": "managed",
        "type": type_name,
        "name": name,
        "provider": 'provider["registry.terraform.io/hashicorp/aws"]',
        "instances": [{"schema_version": 0, "attributes": attributes}],
    }


def marked(recorded: dict[str, Any], attribute: str) -> dict[str, Any]:
    """The resource, with one attribute marked as sensitive."""
    marks = {"sensitive_attributes": [[{"type": "get_attr", "value": attribute}]]}
    return recorded | {"instances": [instance | marks for instance in recorded["instances"]]}


def unique(prefix: str) -> str:
    return f"{prefix}-{uuid4().hex[:8]}"


class Cluster:
    """An Aurora cluster that keeps its backups for 7 days."""

    def __init__(self, aws: Emulator, identifier: str | None = None) -> None:
        self.rds = aws.client("rds")
        self.identifier = identifier or unique("orders")
        self.arn = self.rds.create_db_cluster(
            DBClusterIdentifier=self.identifier,
            Engine="aurora-postgresql",
            MasterUsername="root",
            MasterUserPassword=PASSWORD,
            BackupRetentionPeriod=7,
        )["DBCluster"]["DBClusterArn"]

    def keep_backups_for(self, days: int) -> None:
        self.rds.modify_db_cluster(
            DBClusterIdentifier=self.identifier, BackupRetentionPeriod=days, ApplyImmediately=True
        )

    def attributes(self, days: int = 7) -> dict[str, Any]:
        return {
            "id": self.identifier,
            "arn": self.arn,
            "cluster_identifier": self.identifier,
            "engine": "aurora-postgresql",
            "master_password": PASSWORD,
            "backup_retention_period": days,
        }

    def recorded(self, days: int = 7) -> dict[str, Any]:
        return resource("aws_rds_cluster", "orders", **self.attributes(days))


class LogGroup:
    """A log group that keeps its events for 7 days."""

    def __init__(self, aws: Emulator, name: str | None = None) -> None:
        self.logs = aws.client("logs")
        self.name = name or unique("app")
        self.arn = f"arn:aws:logs:{REGION}:{aws.account}:log-group:{self.name}"
        self.logs.create_log_group(logGroupName=self.name)
        self.keep_for(7)

    def keep_for(self, days: int) -> None:
        self.logs.put_retention_policy(logGroupName=self.name, retentionInDays=days)

    def tag(self, **tags: str) -> None:
        self.logs.tag_resource(resourceArn=self.arn, tags=tags)

    def delete(self) -> None:
        self.logs.delete_log_group(logGroupName=self.name)

    def recorded(self, label: str = "app", **tags: str) -> dict[str, Any]:
        names = {"id": self.name, "name": self.name, "arn": self.arn}
        settings = {"retention_in_days": 7, "tags": tags, "tags_all": tags}
        return resource("aws_cloudwatch_log_group", label, **names, **settings)


class Queue:
    """A queue that hides a received message for 30 seconds."""

    def __init__(self, aws: Emulator, **attributes: str) -> None:
        self.name = unique("jobs")
        self.arn = f"arn:aws:sqs:{REGION}:{aws.account}:{self.name}"
        created = aws.client("sqs").create_queue(QueueName=self.name, Attributes=attributes)
        self.url = created["QueueUrl"]
        self.import_id = f"https://sqs.{REGION}.amazonaws.com/{aws.account}/{self.name}"

    def recorded(self, label: str = "jobs", **more: Any) -> dict[str, Any]:
        names = {"id": self.url, "url": self.url, "name": self.name, "arn": self.arn}
        return resource("aws_sqs_queue", label, **names, visibility_timeout_seconds=30, **more)


class Group:
    """A security group whose rules are resources of their own."""

    ANYWHERE = "0.0.0.0/0"

    def __init__(self, aws: Emulator) -> None:
        self.ec2 = aws.client("ec2")
        created = self.ec2.create_security_group(GroupName=unique("web"), Description="web")
        self.id = created["GroupId"]
        self.arn = f"arn:aws:ec2:{REGION}:{aws.account}:security-group/{self.id}"

    def permission(self, port: int, cidr: str = ANYWHERE) -> dict[str, Any]:
        ranges = [{"CidrIp": cidr}]
        rule = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "IpRanges": ranges}
        return {"GroupId": self.id, "IpPermissions": [rule]}

    def open(self, port: int, cidr: str = ANYWHERE) -> dict[str, Any]:
        """Gives the `aws_vpc_security_group_ingress_rule` that would own the new rule."""
        reply = self.ec2.authorize_security_group_ingress(**self.permission(port, cidr))
        rule_id = reply["SecurityGroupRules"][0]["SecurityGroupRuleId"]
        names = {"id": rule_id, "security_group_rule_id": rule_id, "security_group_id": self.id}
        rule = {"ip_protocol": "tcp", "from_port": port, "to_port": port, "cidr_ipv4": cidr}
        type_name = "aws_vpc_security_group_ingress_rule"
        return resource(type_name, f"port_{port}", region=REGION, **names, **rule)

    def close(self, port: int) -> None:
        self.ec2.revoke_security_group_ingress(**self.permission(port))

    def inline(self, port: int) -> dict[str, Any]:
        ports = {"from_port": port, "to_port": port}
        return {"protocol": "tcp", **ports, "cidr_blocks": [self.ANYWHERE]}

    def recorded(self, *ports: int) -> dict[str, Any]:
        ingress = [self.inline(port) for port in ports]
        return resource("aws_security_group", "web", id=self.id, arn=self.arn, ingress=ingress)

    def rule(self, port: int) -> dict[str, Any]:
        attributes = {"type": "ingress", "security_group_id": self.id, "region": REGION}
        attributes |= {"id": f"sgrule-{port}", **self.inline(port)}
        return resource("aws_security_group_rule", f"port_{port}", **attributes)
