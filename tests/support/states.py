"""Resources made with the SDK, and states that record them, where Terraform would be too slow."""

import json
from typing import Any
from uuid import uuid4

from .emulator import Emulator

PASSWORD = "planted-secret-7f3a"


def state(*resources: dict[str, Any], serial: int = 1) -> str:
    return json.dumps(
        {
            "version": 4,
            "terraform_version": "1.15.5",
            "serial": serial,
            "lineage": "3f0c1c1e-5d0b-4a55-9d53-6d1f6f0a8a11",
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


def unique(prefix: str) -> str:
    return f"{prefix}-{uuid4().hex[:8]}"


class Cluster:
    """An Aurora cluster that keeps its backups for 7 days."""

    def __init__(self, aws: Emulator) -> None:
        self.rds = aws.client("rds")
        self.identifier = unique("orders")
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
