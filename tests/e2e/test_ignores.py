"""`truedrift ignores`, from real `terraform init` to a silent deployment."""

from support import Terraform, truedrift
from support.states import state

KEY = "orders.tfstate"

MODULE = """
resource "aws_rds_cluster" "orders" {
  engine = "aurora-postgresql"

  lifecycle {
    ignore_changes = [backup_retention_period]
  }
}
"""


def test_the_printed_ignores_silence_only_the_state_that_they_are_for(fresh, cluster, tmp_path):
    (tmp_path / "library").mkdir()
    (tmp_path / "library/main.tf").write_text(MODULE)
    root = Terraform(tmp_path / "root", fresh.aws)
    # To Terraform an absolute path is a remote source, which init has to fetch.
    call = f'module "db" {{\n  source = "{tmp_path}/library"\n  count = 1\n}}\n'
    (root.folder / "main.tf").write_text(call)
    assert "terraform init" in truedrift("ignores", root.folder, expect=1).stderr

    root("get")
    fresh.configure(truedrift("ignores", root.folder, "--source", fresh.source(KEY)).stdout)
    drifted = state(cluster.recorded(days=14) | {"module": "module.db[0]"})
    fresh.upload(KEY, drifted)
    fresh.upload("other.tfstate", drifted)

    assert [email.attributes["source"] for email in fresh.emails.read()] == [
        fresh.source("other.tfstate")
    ]
