"""ACK manifests against live RDS, through the CLI and the deployed function."""

import json
import re

import pytest

from support import ROOT, truedrift
from support.states import PASSWORD, unique

REGION = "us-east-2"
KEY = "ack/orders.yaml"
ADDRESS = "DBCluster/shop/orders"


class Orders:
    """A cluster that RDS has put in three zones, and the manifest of docs/ack.md that names two."""

    def __init__(self, aws):
        self.aws = aws
        self.rds = aws.client("rds", REGION)
        self.identifier = unique("orders")
        self.rds.create_db_cluster(
            DBClusterIdentifier=self.identifier,
            Engine="aurora-postgresql",
            EngineVersion="16.8",
            MasterUsername="app",
            MasterUserPassword=PASSWORD,
            BackupRetentionPeriod=7,
            AvailabilityZones=["us-east-2a", "us-east-2b", "us-east-2c"],
            Tags=[
                {"Key": "team", "Value": "shop"},
                {"Key": "services.k8s.aws/namespace", "Value": "shop"},
                {"Key": "services.k8s.aws/controller-version", "Value": "rds-1.4.0"},
            ],
        )
        example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/ack.md").read_text(), re.DOTALL)[1]
        self.manifest = example.replace("Identifier: orders", f"Identifier: {self.identifier}")

    def keep_backups_for(self, days):
        self.rds.modify_db_cluster(
            DBClusterIdentifier=self.identifier, BackupRetentionPeriod=days, ApplyImmediately=True
        )

    def check(self, manifest, expect):
        result = truedrift(
            "check", "-", "--format", "json", aws=self.aws, stdin=manifest, expect=expect
        )
        (report,) = json.loads(result.stdout)["reports"]
        return report


@pytest.fixture
def orders(deployment):
    return Orders(deployment.aws)


def drift(report):
    findings = [finding for finding in report["findings"] if finding["verdict"] == "drift"]
    return [(f["address"], f["attribute"], f["expected"], f["actual"]) for f in findings]


def test_two_zones_of_three_are_silent_and_explained(orders):
    report = orders.check(orders.manifest, expect=0)

    assert (report["checked"], report["unchecked"]) == (1, [])
    explained = {finding["attribute"]: finding for finding in report["findings"]}
    assert set(explained) == {"availabilityZones", "engineVersion"}
    zones = explained["availabilityZones"]
    assert (zones["address"], zones["verdict"]) == (ADDRESS, "suppressed")
    assert zones["rules"] and zones["reason"]


def test_a_zone_that_the_cluster_lacks_is_drift_beyond_repair(orders):
    report = orders.check(orders.manifest.replace("us-east-2c", "us-east-2d"), expect=2)

    live = ["us-east-2a", "us-east-2b", "us-east-2c"]
    assert drift(report) == [(ADDRESS, "availabilityZones", ["us-east-2b", "us-east-2d"], live)]
    assert "can never repair it" in report["findings"][0]["reason"]


def test_a_changed_retention_is_drift_on_the_spec_field(orders):
    orders.keep_backups_for(1)

    assert drift(orders.check(orders.manifest, expect=2)) == [
        (ADDRESS, "backupRetentionPeriod", 7, 1)
    ]


def test_a_missing_cluster_is_deleted_only_from_an_account_that_the_manifest_names(orders):
    missing = orders.manifest.replace(orders.identifier, unique("missing"))
    report = orders.check(missing, expect=1)
    assert drift(report) == []
    assert [entry["cause"] for entry in report["unchecked"]] == ["other-account"]

    status = f'status:\n  ackResourceMetadata:\n    ownerAccountID: "{orders.aws.account}"\n'
    assert drift(orders.check(missing + status, expect=2)) == [(ADDRESS, None, None, None)]


def test_a_terminal_condition_is_shown(orders):
    status = """status:
  conditions:
    - {type: ACK.Terminal, status: "True", message: "InvalidParameterCombination: no such version"}
"""
    shown = truedrift("check", "-", aws=orders.aws, stdin=orders.manifest + status).stdout

    assert "ACK.Terminal" in shown and "InvalidParameterCombination" in shown


def test_a_manifest_in_a_watched_bucket_is_triggered_and_audited(fresh, orders):
    fresh.upload(KEY, orders.manifest)
    assert fresh.entry(KEY)["checked"] == 1
    assert fresh.emails.read() == []

    orders.keep_backups_for(1)
    assert fresh.audit() == 1

    (alert,) = fresh.alerts(KEY)
    assert drift(alert) == [(ADDRESS, "backupRetentionPeriod", 7, 1)]


def test_an_uploaded_manifest_alerts_on_a_zone_that_the_cluster_lacks(fresh, orders):
    fresh.upload(KEY, orders.manifest.replace("us-east-2c", "us-east-2d"))

    (email,) = fresh.emails.read(kind="drift")
    words = " ".join(email.body.split())
    for fact in [ADDRESS, "availabilityZones", "us-east-2d", "can never repair it"]:
        assert fact in words
