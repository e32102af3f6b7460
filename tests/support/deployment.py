"""infra/, deployed to ministack by real Terraform, with the real function binaries."""

import json
import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .emulator import Emulator
from .environment import BIN, ROOT, environment, run, wait_for
from .inbox import Inbox
from .relay import Relay, relay
from .terraform import Terraform

STATE_BUCKET = "states"
LOCK_TABLE = "locks"
KEY_PATTERNS = ["*.tfstate", "plans/*.json", "ack/*.yaml"]
# By their outputs.
QUEUES = ("queue", "urgent_queue")

# A folder that `make package` has filled, to deploy in place of the binaries in BIN.
PACKAGES = os.environ.get("TRUEDRIFT_PACKAGES")

# The pauses that protect a real account only slow an emulator down.
NO_PAUSES = {"settle_seconds": 0, "second_read_seconds": 0, "audit_spread_seconds": 0}

# The provider waits about a minute for these, and they need no function.
SLOW_RESOURCES = (
    "aws_s3_bucket_lifecycle_configuration.ledger",
    "aws_sqs_queue_policy.events",
    "aws_sqs_queue_redrive_policy.this",
)

# Returns once the binaries are there.
AwaitBuild = Callable[[], None] | None


class Deployment:
    """`emails` gets what a person would read, and `inbox` the same alerts as JSON."""

    def __init__(self, aws: Emulator, folder: Path, rds: Relay, await_build: AwaitBuild) -> None:
        self.aws = aws
        self.bucket = STATE_BUCKET
        self.rds_relay = rds
        self.s3 = aws.client("s3")
        self.sqs = aws.client("sqs")
        self.inbox = Inbox(aws, aws.client("sns").create_topic(Name="as-json")["TopicArn"])

        self.terraform = Terraform(folder, aws, provider="max_retries = 3")
        shutil.copy(Path(__file__).with_name("deployment.tf"), folder)
        (folder / "infra").symlink_to(ROOT / "infra")
        self.terraform.set_variables(
            state_bucket=STATE_BUCKET,
            key_patterns=KEY_PATTERNS,
            lock_table=LOCK_TABLE,
            config=self._config(),
            json_topic_arn=self.inbox.topic_arn,
            environment_variables={
                "AWS_EC2_METADATA_DISABLED": "true",
                "AWS_ENDPOINT_URL_RDS": rds.url,
            },
        )
        self.terraform.init()
        if await_build:
            self.terraform.apply(*(f"-target=module.truedrift.{slow}" for slow in SLOW_RESOURCES))
            await_build()
        if PACKAGES:
            (folder / "packages").symlink_to(Path(PACKAGES).resolve())
        else:
            for function in ("reconcile", "audit"):
                package(BIN / function, folder / "packages" / function)
        self.outputs = self.terraform.apply().outputs()["truedrift"]
        self.ledger_bucket = self.outputs["ledger"].split("/")[2]
        self.emails = Inbox(aws, self.outputs["topic_arn"])

    def _config(
        self, more: str = "", gather_seconds: int = 0, audit_hours: int = 0, **alerts: int
    ) -> str:
        settings = "".join(f"{name} = {value}\n" for name, value in (NO_PAUSES | alerts).items())
        topic = f'[[topic]]\narn = "{self.inbox.topic_arn}"\nformat = "json"\n'
        # Tests change resources without the events that AWS would send, so no source may rest.
        events = f"[events]\ngather_seconds = {gather_seconds}\naudit_hours = {audit_hours}\n"
        return f"[alerts]\n{settings}\n{events}\n{topic}\n{more}"

    def configure(self, more: str = "", **alerts: int) -> None:
        """Replaces truedrift.toml. The keywords are settings of `[alerts]` or `[events]`."""
        self.s3.put_object(
            Bucket=self.ledger_bucket,
            Key="truedrift.toml",
            Body=self._config(more, **alerts),
            ContentType="application/toml",
        )

    @contextmanager
    def setting(self, variables: str) -> Iterator[None]:
        """Applies the module with these lines of a .tfvars, and afterwards without them."""
        path = self.terraform.folder / "more.auto.tfvars"
        path.write_text(variables)
        try:
            self.terraform.apply("-refresh=false")
            yield
        finally:
            path.unlink()
            self.terraform.apply("-refresh=false")

    def invoke(self, function: str, event: Any) -> Any:
        response = self.aws.client("lambda").invoke(
            FunctionName=self.outputs["function_names"][function], Payload=json.dumps(event)
        )
        reply = json.load(response["Payload"])
        if "FunctionError" in response:
            raise AssertionError(f"{function} failed: {reply}")
        return reply

    def upload(self, key: str, body: str | bytes) -> None:
        """Writes a source to the watched bucket, and waits for the check that this triggers."""
        with self.checking(key):
            self.s3.put_object(Bucket=self.bucket, Key=key, Body=body)

    @contextmanager
    def checking(self, key: str) -> Iterator[None]:
        """Ends once what the block did has led to a check of this source, and all is quiet."""
        before = self.entry(key).get("revision")
        yield
        wait_for(f"a check of {key}", lambda: self.entry(key).get("revision") != before)
        self.settle()

    def audit(self, digest: bool = False) -> int:
        """Runs an audit to the end of its last check, and gives the number of sources."""
        queued: int = self.invoke("audit", {"digest": True} if digest else {})["queued"]
        self.settle()
        return queued

    def settle(self) -> None:
        """Waits until no check is queued, running or put off, so that silence means something."""
        wait_for("the queue to empty", lambda: not any(self.backlog().values()), patience=1800)

    def backlog(self, queues: Collection[str] = QUEUES) -> dict[str, int]:
        counts = [
            self.sqs.get_queue_attributes(
                QueueUrl=self.outputs[queue]["url"], AttributeNames=["All"]
            )
            for queue in queues
        ]
        return {
            label: sum(
                int(one["Attributes"][f"ApproximateNumberOfMessages{kind}"]) for one in counts
            )
            for label, kind in [("waiting", ""), ("running", "NotVisible"), ("put off", "Delayed")]
        }

    def statements(self) -> dict[str, Any]:
        """Of the policies that the module gives `reconcile`, by their Sid."""
        iam, role = self.aws.client("iam"), self.outputs["reconcile_role_arn"].rpartition("/")[2]
        inline = iam.get_role_policy(RoleName=role, PolicyName="reconcile")["PolicyDocument"]
        attached = iam.list_attached_role_policies(RoleName=role)["AttachedPolicies"]
        (arn,) = (one["PolicyArn"] for one in attached if "-reads-" in one["PolicyArn"])
        version = iam.get_policy(PolicyArn=arn)["Policy"]["DefaultVersionId"]
        reads = iam.get_policy_version(PolicyArn=arn, VersionId=version)["PolicyVersion"][
            "Document"
        ]
        return {one["Sid"]: one for one in inline["Statement"] + reads["Statement"]}

    def source(self, key: str) -> str:
        return f"s3://{self.bucket}/{key}"

    def alerts(self, key: str) -> list[dict[str, Any]]:
        """Every alert about one source so far, in the JSON format."""
        return [message.json() for message in self.inbox.read(source=self.source(key))]

    def entry(self, key: str) -> dict[str, Any]:
        """What the ledger holds on one source, which may be nothing."""
        entries = (json.loads(text) for text in self.ledger("sources/").values())
        return next((entry for entry in entries if entry.get("source") == self.source(key)), {})

    def ledger(self, under: str = "") -> dict[str, str]:
        return {
            key: self.s3.get_object(Bucket=self.ledger_bucket, Key=key)["Body"].read().decode()
            for key in self._keys(self.ledger_bucket, f"ledger/{under}")
        }

    def logs(self, function: str) -> list[str]:
        group = f"/aws/lambda/{self.outputs['function_names'][function]}"
        pages = self.aws.client("logs").get_paginator("filter_log_events")
        return list(pages.paginate(logGroupName=group).search("events[].message"))

    def purge_queues(self) -> None:
        for queue in QUEUES:
            self.sqs.purge_queue(QueueUrl=self.outputs[queue]["url"])

    def reset(self) -> None:
        """Back to an empty bucket, an empty ledger, the first configuration and no messages."""
        self.purge_queues()
        self.configure()
        # The ledger first, so that the deletions have nothing to resolve.
        for bucket, prefix in [(self.ledger_bucket, "ledger/"), (self.bucket, "")]:
            for key in self._keys(bucket, prefix):
                self.s3.delete_object(Bucket=bucket, Key=key)
        self.settle()
        self.inbox.clear()
        self.emails.clear()

    def _keys(self, bucket: str, prefix: str) -> list[str]:
        pages = self.s3.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix)
        return [entry["Key"] for page in pages for entry in page.get("Contents", [])]


def package(binary: Path, folder: Path) -> None:
    """Lays a host build out as `make package` does. Its symbols would only slow the upload."""
    folder.mkdir(parents=True)
    bootstrap = folder / "bootstrap"
    run(["strip", "-o", bootstrap, binary], env=environment())
    entry = ZipInfo("bootstrap")
    entry.external_attr = 0o100755 << 16
    with ZipFile(folder / "bootstrap.zip", "w") as archive:
        archive.writestr(entry, bootstrap.read_bytes(), ZIP_DEFLATED, compresslevel=1)


def create_backend(aws: Emulator) -> None:
    """What a team has before truedrift: a versioned bucket for its states, and a lock table."""
    s3 = aws.client("s3")
    s3.create_bucket(Bucket=STATE_BUCKET)
    s3.put_bucket_versioning(Bucket=STATE_BUCKET, VersioningConfiguration={"Status": "Enabled"})
    aws.client("dynamodb").create_table(
        TableName=LOCK_TABLE,
        KeySchema=[{"AttributeName": "LockID", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "LockID", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )


@contextmanager
def deploy(aws: Emulator, folder: Path, await_build: AwaitBuild = None) -> Iterator[Deployment]:
    """Needs `create_backend`. The functions reach RDS through a relay that tests can make fail."""
    with relay(aws.url) as rds:
        yield Deployment(aws, folder, rds, await_build)
