"""A CI job that runs the command, with what it needs in an emulator."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

from .emulator import Emulator
from .environment import BIN, run
from .inbox import Inbox
from .states import unique

Statuses = int | Collection[int] | None


class Job:
    """It has a bucket of states, a ledger in another region, and a topic that gets JSON."""

    def __init__(
        self, aws: Emulator, folder: Path, through: str | None = None, name: str | None = None
    ) -> None:
        """`through` is the URL of a relay. Without a `name`, it shares nothing with other jobs."""
        name = name or unique("job")
        self.aws, self.folder, self.s3 = aws, folder, aws.client("s3")
        self.env = aws.env
        if through:
            # Retries would only repeat what the relay does.
            self.env |= {"AWS_ENDPOINT_URL": through, "AWS_MAX_ATTEMPTS": "1"}
        self.bucket, self.ledger_bucket = f"{name}-states", f"{name}-books"
        self.prefix = f"s3://{self.bucket}/"
        self.s3.create_bucket(Bucket=self.bucket)
        aws.client("s3", "eu-west-1").create_bucket(
            Bucket=self.ledger_bucket, CreateBucketConfiguration={"LocationConstraint": "eu-west-1"}
        )
        self.topic: str = aws.client("sns").create_topic(Name=name)["TopicArn"]
        self.inbox = Inbox(aws, self.topic)
        folder.mkdir(parents=True, exist_ok=True)
        self.configure()

    @property
    def ledger(self) -> str:
        return f"s3://{self.ledger_bucket}/ledger/"

    def configure(self, more: str = "", format: str = "json", **alerts: int) -> None:
        """Replaces truedrift.toml. The other keywords are settings of its `[alerts]` section."""
        alerts = {"second_read_seconds": 0} | alerts
        settings = "".join(f"{name} = {value}\n" for name, value in alerts.items())
        topic = f'[[topic]]\narn = "{self.topic}"\nformat = "{format}"\n'
        self.save("truedrift.toml", f"[alerts]\n{settings}\n{topic}\n{more}")

    def accept(self, ignore: str) -> None:
        """Pastes the ignore that an alert suggests, and fills in its reason."""
        assert 'reason = ""' in ignore, ignore
        with (self.folder / "truedrift.toml").open("a", encoding="utf-8") as config:
            print("\n" + ignore.replace('reason = ""', 'reason = "on purpose"'), file=config)

    def upload(self, key: str, body: str) -> str:
        self.s3.put_object(Bucket=self.bucket, Key=key, Body=body)
        return f"{self.prefix}{key}"

    def save(self, name: str, body: str) -> str:
        (self.folder / name).write_text(body, encoding="utf-8")
        return name

    def run(
        self, *args: str | Path, expect: Statuses = 0, under: Sequence[str | Path] = ()
    ) -> CompletedProcess[str]:
        """`under` is a command that starts it. The timeout only bounds a failure."""
        command = [*under, BIN / "truedrift", *args]
        return run(command, env=self.env, cwd=self.folder, expect=expect, timeout=600)

    def check(self, *args: str | Path, expect: Statuses) -> CompletedProcess[str]:
        """With the ledger."""
        return self.run("check", *args, "--ledger", self.ledger, expect=expect)

    def notify(self, *args: str | Path, expect: Statuses) -> CompletedProcess[str]:
        """With the topic alone."""
        return self.run("check", *args, "--notify", self.topic, expect=expect)

    def report(self, source: str | Path, *args: str, expect: Statuses) -> dict[str, Any]:
        printed = self.run("check", source, *args, "--format=json", expect=expect).stdout
        (report,) = json.loads(printed)["reports"]
        return dict(report)

    def news(self) -> list[dict[str, Any]]:
        """The alerts since it was last asked."""
        return [message.json() for message in self.inbox.take()]

    def kinds(self) -> list[str]:
        """Of the alerts since it was last asked, whatever their format."""
        return [message.attributes["kind"] for message in self.inbox.take()]

    def endings(self) -> list[str]:
        return [ended["resolution"] for alert in self.news() for ended in alert["resolved"]]

    def ledger_objects(self, under: str = "") -> dict[str, str]:
        """By their keys within the ledger."""
        bucket = {"Bucket": self.ledger_bucket}
        pages = self.s3.get_paginator("list_objects_v2").paginate(
            **bucket, Prefix=f"ledger/{under}"
        )
        keys = [entry["Key"] for page in pages for entry in page.get("Contents", [])]
        bodies = {key: self.s3.get_object(**bucket, Key=key)["Body"].read() for key in keys}
        return {key.removeprefix("ledger/"): body.decode() for key, body in bodies.items()}

    def put_in_ledger(self, key: str, body: str | bytes) -> None:
        self.s3.put_object(Bucket=self.ledger_bucket, Key=f"ledger/{key}", Body=body)


def drift(report: dict[str, Any]) -> list[dict[str, Any]]:
    return [finding for finding in report["findings"] if finding["verdict"] == "drift"]
