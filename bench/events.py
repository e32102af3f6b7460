"""CloudTrail's events: how soon they alert, and what they cost."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from oracle.estate import SERVICES, Estate
from support import ministack, moto, wait_for
from support.deployment import create_backend, deploy
from support.function import Functions
from support.job import Job
from support.relay import Request, relay
from support.states import Cluster, state
from support.trail import announce, envelope, record

from .measure import Row, require

STATES = 1_000
MOST_SECONDS = 60
MOST_REQUESTS = 10

Values = dict[str, Any]
OPEN_PORT = {"IpProtocol": "tcp", "FromPort": 7, "ToPort": 7, "CidrIp": "0.0.0.0/0"}
TAGS = [{"Key": "By", "Value": "hand"}]

# For a type: the call that changes one by hand, and its arguments.
CHANGES: dict[str, tuple[str, Callable[[Values], Values]]] = {
    "aws_rds_cluster": (
        "rds:ModifyDBCluster",
        lambda one: {"DBClusterIdentifier": one["id"], "BackupRetentionPeriod": 33},
    ),
    "aws_security_group": (
        "ec2:AuthorizeSecurityGroupIngress",
        lambda one: {"GroupId": one["id"], **OPEN_PORT},
    ),
    "aws_instance": ("ec2:CreateTags", lambda one: {"Resources": [one["id"]], "Tags": TAGS}),
    "aws_iam_role": ("iam:TagRole", lambda one: {"RoleName": one["id"], "Tags": TAGS}),
    "aws_lambda_function": (
        "lambda:UpdateFunctionConfiguration",
        lambda one: {"FunctionName": one["id"], "Timeout": 77},
    ),
    "aws_sqs_queue": (
        "sqs:SetQueueAttributes",
        lambda one: {"QueueUrl": one["id"], "Attributes": {"DelaySeconds": "77"}},
    ),
    "aws_s3_bucket": (
        "s3:PutBucketTagging",
        lambda one: {"Bucket": one["id"], "Tagging": {"TagSet": TAGS}},
    ),
}


def all_parts(scratch: Path) -> Iterator[Row]:
    yield from until_the_alert(scratch / "deployment")
    yield from matching_nothing(scratch / "fleet")
    if kept := os.environ.get("ORACLE_ESTATE"):
        yield from one_changed_resource(Estate(Path(kept)), scratch / "job")
        return
    with moto() as emulator:
        estate = Estate.apply(scratch, emulator, SERVICES)
        yield from one_changed_resource(estate, scratch / "job")


def until_the_alert(folder: Path) -> Iterator[Row]:
    with ministack() as aws:
        create_backend(aws)
        with deploy(aws, folder) as deployment:
            cluster = Cluster(aws)
            deployment.upload("orders.tfstate", state(cluster.recorded()))
            deployment.s3.put_object(Bucket=deployment.ledger_bucket, Key="truedrift.toml", Body="")
            # A state that has only just been written is left to settle.
            time.sleep(30)
            cluster.keep_backups_for(1)
            start = time.perf_counter()
            announce(
                aws, record(aws, "rds:ModifyDBCluster", {"dBClusterIdentifier": cluster.identifier})
            )
            wait_for("the alert", deployment.emails.read)
            seconds = time.perf_counter() - start
    work = "From an event to its alert, deployed with default settings"
    yield Row(work, f"{seconds:.1f} s", f"under {MOST_SECONDS} s", seconds < MOST_SECONDS)


def matching_nothing(folder: Path) -> Iterator[Row]:
    with ministack() as aws, relay(aws.url) as between:
        job = Job(aws, folder, through=between.url)
        for number in range(STATES):
            job.upload(f"team-{number}/app.tfstate", state(Cluster(aws).recorded()))
        job.check(job.prefix, expect=0)
        functions = Functions(job)
        event = envelope(record(aws, "rds:ModifyDBCluster", {"dBClusterIdentifier": "unwatched"}))
        functions.hear(event)
        between.requests.clear()
        start = time.perf_counter()
        functions.hear(event)
        seconds = time.perf_counter() - start

    kinds = Counter("LIST" if "list-type" in one.target else one.method for one in between.requests)
    counts = ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items()))
    yield Row(
        f"An event that matches nothing, with {STATES:,} states watched",
        f"{counts} in the ledger's bucket; {seconds:.2f} s with the function's start",
        "no state read, no other service",
        all(job.ledger_bucket in request.target for request in between.requests),
    )


def one_changed_resource(estate: Estate, folder: Path) -> Iterator[Row]:
    aws = estate.emulator
    with relay(aws.url) as between:
        job = Job(aws, folder, through=between.url)
        functions = Functions(job)
        job.upload("estate.tfstate", estate.state.read_text())
        functions.check("estate.tfstate")

        def is_own(request: Request) -> bool:
            names = [job.bucket, job.ledger_bucket, functions.queue_url.rsplit("/", 1)[1]]
            return any(name in request.target or name.encode() in request.body for name in names)

        for type_name, (action, arguments_for) in CHANGES.items():
            one = next(v for address, v in estate.recorded.items() if f".{type_name}." in address)
            service, operation = action.split(":")
            client, arguments = aws.client(service), arguments_for(one)
            methods = {name: method for method, name in client.meta.method_to_api_mapping.items()}
            getattr(client, methods[operation])(**arguments)
            functions.inbox.clear()
            between.requests.clear()
            # CloudTrail has S3's parameter under this name.
            parameters = {"bucketName": one["id"]} if service == "s3" else arguments
            functions.hear(envelope(record(aws, action, parameters)))

            require(functions.kinds() == ["drift"], f"an alert for {type_name}")
            requests = [request for request in between.requests if not is_own(request)]
            count = sum(request.service != "sts" for request in requests)
            yield Row(
                f"One changed `{type_name}` among {len(estate.recorded)} resources",
                f"{count} requests for both reads",
                f"at most {MOST_REQUESTS}",
                count <= MOST_REQUESTS,
            )
