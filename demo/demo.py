"""`make demo`: the real functions and real Terraform, on an emulator. Every step is checked.

The arguments, if there are any, are the command that builds truedrift.
"""

import shutil
import signal
import sys
import textwrap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from support import Emulator, Terraform, ministack, truedrift
from support.daily_job import daily_job
from support.deployment import STATE_BUCKET, AwaitBuild, Deployment, create_backend, deploy
from support.environment import kill_process_groups, process_group
from support.inbox import Message
from support.trail import actor, announce, record

KEY = "orders.tfstate"
RANGE = "serverlessv2_scaling_configuration"
RETENTION = "backup_retention_period"


def main(build: list[str]) -> None:
    step("Deploy infra/ to a local emulator, and have Terraform create an Aurora cluster")
    say("The AWS provider waits about two minutes, and truedrift is built meanwhile.")
    with (
        building(build) as await_build,
        TemporaryDirectory() as scratch,
        ministack(enforce_iam=True) as aws,
        ThreadPoolExecutor() as pool,
    ):
        create_backend(aws)
        orders = pool.submit(start_cluster, aws, Path(scratch, "orders"))
        with deploy(aws, Path(scratch, "truedrift"), await_build) as deployment:
            tell_story(deployment, orders.result())
    print("\nEvery step went as it should.")


@contextmanager
def building(command: list[str]) -> Iterator[AwaitBuild]:
    if not command:
        yield None
        return
    with process_group(command) as build:
        yield lambda: require(build.wait() == 0, "the build to succeed")


def start_cluster(aws: Emulator, folder: Path) -> Terraform:
    """The provider's waits pass while truedrift is built and deployed."""
    orders = Terraform(folder, aws).keep_state_in(STATE_BUCKET, KEY)
    shutil.copy(Path(__file__).with_name("orders.tf"), folder)
    return orders.init().apply("-var=tags={}")


def tell_story(deployment: Deployment, orders: Terraform) -> None:
    silence_after_the_apply(deployment, orders)
    a_phantom(deployment, orders)
    a_change_by_hand(deployment)
    the_daily_job(deployment, orders)


def silence_after_the_apply(deployment: Deployment, orders: Terraform) -> None:
    with deployment.checking(KEY):
        applied = orders("apply", "-auto-approve").stdout
    show("terraform apply   # adds a tag", lines_with(applied, "Apply complete"))
    require(deployment.entry(KEY)["checked"] == 2, "a check of the cluster and its instance")
    require_messages(deployment, 0)
    say(f"Writing {deployment.source(KEY)} set off a check. No drift, so no message.")


def a_phantom(deployment: Deployment, orders: Terraform) -> None:
    step("A phantom: RDS keeps a Serverless v2 range that no instance uses")
    modify_cluster(
        deployment, ServerlessV2ScalingConfiguration={"MinCapacity": 0.5, "MaxCapacity": 8}
    )
    plan = orders("plan", "-detailed-exitcode", expect=2).stdout
    show(
        "terraform plan -detailed-exitcode   # exits 2",
        lines_with(plan, RANGE, "_capacity", "Plan:"),
    )

    deployment.audit()
    require_messages(deployment, 0)
    report = truedrift("check", deployment.source(KEY), aws=deployment.aws).stdout
    require(RANGE in report and "db.serverless" in report, f"an explanation, not:\n{report}")
    show(
        f"truedrift check {deployment.source(KEY)}   # exits 0",
        lines_with(report, RANGE, "db.serverless", "Checked"),
    )
    say("The audit sends no message either.")


def a_change_by_hand(deployment: Deployment) -> None:
    step("Genuine drift: somebody cuts the backups from 7 days to 1")
    with deployment.checking(KEY):
        modify_cluster(deployment, BackupRetentionPeriod=1)
        call = record(deployment.aws, "rds:ModifyDBCluster", {"dBClusterIdentifier": "orders"})
        announce(deployment.aws, call)
    (alert,) = require_messages(deployment, 1)
    require_only_retention(alert)
    require(actor(deployment.aws) in alert.body, f"the caller's name:\n{alert.body}")
    say("The emulator has no trail, so the demo sends CloudTrail's event itself.")
    say("That sets off a check of the cluster alone, which sends this through SNS:")
    show_message(alert)


def the_daily_job(deployment: Deployment, orders: Terraform) -> None:
    step("The daily job: plan, tell what the apply will wipe out, apply")
    with deployment.checking(KEY):
        job = daily_job(orders, deployment.outputs["topic_arn"], "orders")
    show(
        "./daily-job.sh",
        lines_with(job.stdout + job.stderr, f"{RETENTION}:", "Checked", "Apply complete"),
    )
    deployment.audit()
    _, from_job, ending = require_messages(deployment, 3)
    require_only_retention(from_job)
    require(ending.attributes["kind"] == "resolved", f"the drift to be resolved, not {ending}")
    say("Two more messages, one from the job and one to close that alert:")
    say(f"  {from_job.subject}\n  {ending.subject}")


def modify_cluster(deployment: Deployment, **settings: object) -> None:
    rds = deployment.aws.client("rds")
    rds.modify_db_cluster(DBClusterIdentifier="orders", ApplyImmediately=True, **settings)


def require(holds: bool, expected: str) -> None:
    if not holds:
        raise AssertionError(f"expected {expected}")


def require_messages(deployment: Deployment, count: int) -> list[Message]:
    messages = deployment.emails.read()
    got = "".join(f"\n\n{message.subject}\n{message.body}" for message in messages)
    require(len(messages) == count, f"{count} messages so far, and got {len(messages)}{got}")
    return messages


def require_only_retention(alert: Message) -> None:
    is_right = RETENTION in alert.body and RANGE not in alert.body
    require(is_right and alert.attributes["kind"] == "drift", f"the retention alone:\n{alert.body}")


def lines_with(text: str, *words: str) -> str:
    """The gist of a command's output."""
    found = [line for line in text.splitlines() if any(word in line for word in words)]
    return "\n".join(found)


def step(title: str) -> None:
    print(f"\n\033[1m{title}\033[0m" if sys.stdout.isatty() else f"\n== {title}", flush=True)


def say(text: str) -> None:
    print(f"\n{textwrap.indent(text.rstrip(), '   ')}", flush=True)


def show(command: str, output: str) -> None:
    say(f"$ {command}\n{output}")


def show_message(message: Message) -> None:
    say(textwrap.indent(f"Subject: {message.subject}\n\n{message.body}", "| ", lambda _: True))


def interrupt(*_: object) -> None:
    kill_process_groups()
    sys.exit("\nThe demo was interrupted.")


if __name__ == "__main__":
    for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, interrupt)
    try:
        main(sys.argv[1:])
    except (AssertionError, TimeoutError) as failure:
        sys.exit(f"\nThe demo failed: {failure}")
