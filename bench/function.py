"""`reconcile` from its release ZIP, under a stand-in for Lambda's runtime API."""

import json
import queue
import re
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from support import ROOT, Emulator, ministack, truedrift
from support.deployment import PACKAGES
from support.inbox import Inbox
from support.states import Cluster, resource, state

from .measure import MB, Row, require

RESOURCES = 5_000
MEMORY_MB = 256
RECORDED = ROOT / "shared/sources/tests/recorded/aurora.tfstate"


class Runtime(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.is_polled = threading.Event()
        self.events: queue.Queue[Any] = queue.Queue()
        # The last step of the path, `response` or `error`.
        self.outcomes: queue.Queue[str] = queue.Queue()


class _Handler(BaseHTTPRequestHandler):
    server: Runtime

    def do_GET(self) -> None:
        self.server.is_polled.set()
        body = json.dumps(self.server.events.get()).encode()
        self.send_response_only(200)
        self.send_header("Lambda-Runtime-Aws-Request-Id", "bench")
        self.send_header("Lambda-Runtime-Deadline-Ms", str(int(time.time() + 900) * 1000))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(202)
        self.end_headers()
        self.server.outcomes.put(self.path.rsplit("/", 1)[1])


def large_state(scratch: Path) -> Iterator[Row]:
    require(PACKAGES is not None, "TRUEDRIFT_PACKAGES to name the release ZIPs")
    archives = {
        name: Path(PACKAGES or "", name, "bootstrap.zip") for name in ("reconcile", "audit")
    }
    sizes = [f"{name} {path.stat().st_size / MB:.1f} MB" for name, path in archives.items()]
    yield Row("ZIP size", ", ".join(sizes))
    program = Path(ZipFile(archives["reconcile"]).extract("bootstrap", scratch))
    program.chmod(0o755)

    with ministack() as aws:
        inbox = Inbox(aws, aws.client("sns").create_topic(Name="alerts")["TopicArn"])
        env = aws.env | deployment(aws, inbox.topic_arn)
        starts = []
        for _ in range(9):
            before = time.perf_counter()
            with started(program, env):
                starts.append(time.perf_counter() - before)
        yield Row("`reconcile` from start to its first poll", f"{statistics.median(starts):.3f} s")

        body = drifted_state(aws, scratch)
        aws.client("s3").put_object(Bucket="states", Key="large.tfstate", Body=body)
        with started(program, env) as (runtime, pid):
            runtime.events.put({"job": "check", "bucket": "states", "key": "large.tfstate"})
            require(runtime.outcomes.get(timeout=900) == "response", "the check to succeed")
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
        (alert,) = inbox.read()
        require(f"{RESOURCES // 100} changes" in alert.subject, f"all drift: {alert.subject}")

    mebibytes = int(peak) / 1024
    work = f"`reconcile` on {RESOURCES:,} clusters, 1% drifted ({len(body) / MB:.0f} MB)"
    yield Row(work, f"peak {mebibytes:.0f} MiB", f"fits {MEMORY_MB} MiB", mebibytes < MEMORY_MB)


def deployment(aws: Emulator, topic_arn: str) -> dict[str, str]:
    """What the module and Lambda would provide."""
    s3 = aws.client("s3")
    for bucket in ("states", "ledger"):
        s3.create_bucket(Bucket=bucket)
    config = "[alerts]\nsettle_seconds = 0\nsecond_read_seconds = 1\n"
    s3.put_object(Bucket="ledger", Key="truedrift.toml", Body=config)
    return {
        "AWS_LAMBDA_FUNCTION_NAME": "reconcile",
        "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": str(MEMORY_MB),
        "AWS_LAMBDA_FUNCTION_VERSION": "$LATEST",
        "TRUEDRIFT_NAME": "bench",
        "TRUEDRIFT_BUCKETS": '["states"]',
        "TRUEDRIFT_CONFIG": "s3://ledger/truedrift.toml",
        "TRUEDRIFT_LEDGER": "s3://ledger/ledger/",
        "TRUEDRIFT_QUEUE_URL": aws.client("sqs").create_queue(QueueName="checks")["QueueUrl"],
        "TRUEDRIFT_TOPIC_ARN": topic_arn,
    }


@contextmanager
def started(program: Path, env: dict[str, str]) -> Iterator[tuple[Runtime, int]]:
    with Runtime() as runtime:
        threading.Thread(target=runtime.serve_forever, args=(0.01,), daemon=True).start()
        api = {"AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{runtime.server_port}"}
        process = subprocess.Popen([program], env=env | api, stdout=subprocess.DEVNULL)
        try:
            require(runtime.is_polled.wait(timeout=60), "the function to start")
            yield runtime, process.pid
        finally:
            process.kill()
            process.wait()
            runtime.shutdown()


def drifted_state(aws: Emulator, scratch: Path) -> str:
    """Real clusters, each recorded with all the attributes of a real state."""
    blocks = json.loads(RECORDED.read_text())["resources"]
    template = next(b for b in blocks if b["name"] == "orders")["instances"][0]["attributes"]
    template["region"] = aws.env["AWS_REGION"]
    clusters = [Cluster(aws) for _ in range(RESOURCES)]
    recorded = {f"c{n}": template | cluster.attributes() for n, cluster in enumerate(clusters)}

    def written() -> str:
        return state(*(resource("aws_rds_cluster", name, **a) for name, a in recorded.items()))

    # The template is of another cluster, so first record what these really have.
    (scratch / "large.tfstate").write_text(written())
    result = truedrift("check", scratch / "large.tfstate", "--format=json", aws=aws, expect=2)
    for finding in json.loads(result.stdout)["reports"][0]["findings"]:
        attributes = recorded[finding["address"].split(".")[1]]
        name, *below = re.split(r"[.\[]", finding["attribute"])
        if name == "tags":
            attributes |= {"tags": {}, "tags_all": {}}
        elif finding["verdict"] == "drift":
            attributes[name] = (
                [] if below or isinstance(attributes[name], list) else finding["actual"]
            )
    for cluster in clusters[::100]:
        cluster.keep_backups_for(1)
    return written()
