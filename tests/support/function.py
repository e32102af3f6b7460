"""The functions on a stand-in for Lambda's runtime API, so that they need no deployment."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from .deployment import NO_PAUSES
from .environment import BIN, REGION, process_group, wait_for
from .inbox import Inbox
from .job import Job
from .states import unique


class Functions:
    """They watch a job's bucket and share its ledger, and have a topic of their own."""

    def __init__(self, job: Job, **variables: str) -> None:
        """The keywords are more of their environment."""
        name = unique("deployed")
        topic = job.aws.client("sns").create_topic(Name=name)["TopicArn"]
        self.inbox = Inbox(job.aws, topic)
        self.name = name
        self._job = job
        self._sqs = job.aws.client("sqs")
        self.queue_url = self._sqs.create_queue(QueueName=name)["QueueUrl"]
        self.configure()
        self._env = job.env | {
            "AWS_LAMBDA_FUNCTION_NAME": name,
            "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": "1024",
            "AWS_LAMBDA_FUNCTION_VERSION": "$LATEST",
            "TRUEDRIFT_NAME": name,
            "TRUEDRIFT_BUCKETS": json.dumps([job.bucket]),
            "TRUEDRIFT_CONFIG": f"s3://{job.ledger_bucket}/truedrift.toml",
            "TRUEDRIFT_LEDGER": job.ledger,
            "TRUEDRIFT_QUEUE_URL": self.queue_url,
            "TRUEDRIFT_TOPIC_ARN": topic,
            **variables,
        }
        # Of the last invocation, in bytes. Only Linux tells it.
        self.peak_memory: int | None = None

    def configure(self, more: str = "", **alerts: int) -> None:
        """Replaces truedrift.toml. The keywords are settings of its `[alerts]` section."""
        settings = "".join(f"{name} = {value}\n" for name, value in (NO_PAUSES | alerts).items())
        config = f"[alerts]\n{settings}\n[events]\ngather_seconds = 0\n\n{more}"
        self._job.s3.put_object(Bucket=self._job.ledger_bucket, Key="truedrift.toml", Body=config)

    def audit(self, digest: bool = False) -> None:
        """Nothing runs the checks that it queues."""
        self._invoke("audit", {"digest": digest})

    def check(self, key: str) -> None:
        self._invoke("reconcile", {"job": "check", "bucket": self._job.bucket, "key": key})

    def hear(self, event: dict[str, Any]) -> None:
        """Hands `reconcile` the event, and then the jobs that are due on its queue."""
        self._invoke("reconcile", event)
        self.work()

    def work(self) -> None:
        """Runs the jobs that are due on the queue, and those that they leave."""
        while received := self._sqs.receive_message(QueueUrl=self.queue_url).get("Messages"):
            (message,) = received
            self._sqs.delete_message(
                QueueUrl=self.queue_url, ReceiptHandle=message["ReceiptHandle"]
            )
            self._invoke("reconcile", json.loads(message["Body"]))

    def deliver(self, body: str, attempt: int) -> None:
        """Hands `reconcile` a message as Lambda would, which the queue keeps hidden meanwhile."""
        self._sqs.send_message(QueueUrl=self.queue_url, MessageBody=body)
        (message,) = self._sqs.receive_message(QueueUrl=self.queue_url)["Messages"]
        record = {
            "messageId": message["MessageId"],
            "receiptHandle": message["ReceiptHandle"],
            "body": body,
            "eventSourceARN": f"arn:aws:sqs:{REGION}:{self._job.aws.account}:{self.name}",
            "attributes": {"ApproximateReceiveCount": str(attempt)},
        }
        self._invoke("reconcile", {"Records": [record]})

    def kinds(self) -> list[str]:
        """Of the alerts since it was last asked."""
        return [message.attributes["kind"] for message in self.inbox.take()]

    def _invoke(self, function: str, event: Any) -> None:
        with _Runtime(event) as runtime:
            threading.Thread(target=runtime.serve_forever, args=(0.05,), daemon=True).start()
            env = self._env | {"AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{runtime.server_port}"}
            try:
                with process_group([BIN / function], env=env, stdin=DEVNULL, stdout=2) as process:
                    wait_for(
                        f"{function} to answer",
                        lambda: runtime.outcome or process.poll() is not None,
                        patience=900,
                    )
                    self.peak_memory = _peak_memory(process.pid)
            finally:
                runtime.shutdown()
        assert runtime.outcome.startswith("response"), f"{function} failed: {runtime.outcome}"


def _peak_memory(pid: int) -> int | None:
    status = Path(f"/proc/{pid}/status")
    found = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 if found else None


class _Runtime(ThreadingHTTPServer):
    def __init__(self, event: Any) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.events = [event]
        # `response` or `error`, and what came with it.
        self.outcome = ""


class _Handler(BaseHTTPRequestHandler):
    server: _Runtime

    def do_GET(self) -> None:
        if not self.server.events:
            self.rfile.read(1)  # until the function is ended
            return
        body = json.dumps(self.server.events.pop()).encode()
        self.send_response_only(200)
        self.send_header("Lambda-Runtime-Aws-Request-Id", "test")
        self.send_header("Lambda-Runtime-Deadline-Ms", str(int(time.time() + 900) * 1000))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(202)
        self.end_headers()
        self.server.outcome = f"{self.path.rpartition('/')[2]} {body.decode()}"
