"""While a run holds the lock, AWS is ahead of the state, and that is no drift."""

import json
from concurrent.futures import ThreadPoolExecutor

from support import Terraform, wait_for
from support.deployment import LOCK_TABLE
from support.states import state

KEY = "orders.tfstate"

PAUSED_APPLY = """
variable "release" {}

resource "aws_db_parameter_group" "tuning" {
  name   = "locked-tuning"
  family = "postgres16"
  tags   = { Release = var.release }
}

# Holds the apply open after the group has changed, until the test removes the file.
resource "terraform_data" "pause" {
  triggers_replace = aws_db_parameter_group.tuning.tags

  provisioner "local-exec" {
    command = "while [ -e hold ]; do touch paused; sleep 0.2; done"
  }
}
"""


def wait_until_put_off(deployment):
    deployment.invoke("audit", {})
    wait_for("the check to be put off", lambda: deployment.backlog()["put off"])


def test_a_real_apply_that_holds_the_lock_raises_nothing(fresh, tmp_path):
    terraform = Terraform(tmp_path, fresh.aws).keep_state_in(fresh.bucket, KEY)
    (tmp_path / "main.tf").write_text(PAUSED_APPLY)
    with fresh.checking(KEY):
        terraform.set_variables(release="one").init().apply()

    (tmp_path / "hold").touch()
    with fresh.checking(KEY), ThreadPoolExecutor() as pool:
        apply = pool.submit(terraform.set_variables(release="two").apply)
        try:
            wait_for("the apply to pause", lambda: (tmp_path / "paused").exists() or apply.done())
            wait_until_put_off(fresh)
        finally:
            (tmp_path / "hold").unlink()
        apply.result()

    assert fresh.emails.read() == []
    assert fresh.entry(KEY)["checked"] == 1

    # The same difference with no run behind it is drift.
    rds = fresh.aws.client("rds")
    (group,) = rds.describe_db_parameter_groups(DBParameterGroupName="locked-tuning")[
        "DBParameterGroups"
    ]
    tags = [{"Key": "Release", "Value": "three"}]
    rds.add_tags_to_resource(ResourceName=group["DBParameterGroupArn"], Tags=tags)
    fresh.audit()
    assert [f["attribute"] for f in fresh.alerts(KEY)[0]["findings"]] == ["tags.Release"]


def test_a_lock_in_the_table_is_waited_for_and_then_named(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))
    cluster.keep_backups_for(1)
    dynamodb = fresh.aws.client("dynamodb")
    lock = {"LockID": {"S": f"{fresh.bucket}/{KEY}"}}
    info = {"ID": "6c1f", "Operation": "OperationTypeApply", "Who": "runner@ci"}
    dynamodb.put_item(TableName=LOCK_TABLE, Item=lock | {"Info": {"S": json.dumps(info)}})
    try:
        wait_until_put_off(fresh)
        assert fresh.emails.read() == []

        fresh.configure(lock_wait_minutes=0)
        fresh.invoke("reconcile", {"job": "check", "bucket": fresh.bucket, "key": KEY})
        (email,) = fresh.emails.read(kind="drift")
        assert "runner@ci" in email.body
    finally:
        dynamodb.delete_item(TableName=LOCK_TABLE, Key=lock)
