"""Replies of S3 and SNS that no emulator gives, as their documentation describes them."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import Emulator, truedrift
from support.states import state

TOPIC = "arn:aws:sns:eu-west-1:111122223333:drift"
SUBSCRIPTIONS = [
    ("email", "confirmed@example.com", f"{TOPIC}:1"),
    ("email", "unconfirmed@example.com", "PendingConfirmation"),
    ("https", "https://example.com/hook/planted-secret", "PendingConfirmation"),
]


def tagged(name, content):
    return f"<{name}>{content}</{name}>"


def listing(content, is_last):
    count = tagged("KeyCount", content.count("<Contents>"))
    is_truncated = tagged("IsTruncated", "false" if is_last else "true")
    return tagged("ListBucketResult", count + is_truncated + content)


class Abroad(BaseHTTPRequestHandler):
    """Everything is in eu-west-1, and the bucket `states` lists one key on each page."""

    def do_GET(self):
        if "/eu-west-1/s3/" not in self.headers["Authorization"]:
            self.reply(301, tagged("Error", tagged("Code", "PermanentRedirect")))
        elif self.path.startswith("/states/?"):
            is_last = "continuation-token=next" in self.path
            key = tagged("Contents", tagged("Key", "b.tfstate" if is_last else "a.tfstate"))
            more = "" if is_last else tagged("NextContinuationToken", "next")
            self.reply(200, listing(key + more, is_last))
        elif "list-type=2" in self.path:
            self.reply(200, listing("", is_last=True))
        elif ".tfstate" in self.path:
            self.reply(200, state())
        else:
            self.reply(404, tagged("Error", tagged("Code", "NoSuchKey")))

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        names = ["Protocol", "Endpoint", "SubscriptionArn"]
        members = (tagged("member", "".join(map(tagged, names, one))) for one in SUBSCRIPTIONS)
        result = tagged("ListSubscriptionsByTopicResult", tagged("Subscriptions", "".join(members)))
        self.reply(200, tagged("ListSubscriptionsByTopicResponse", result))

    def reply(self, status, body):
        self.send_response_only(status)
        self.send_header("x-amz-bucket-region", "eu-west-1")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.fixture
def aws():
    with ThreadingHTTPServer(("127.0.0.1", 0), Abroad) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield Emulator(url, "111122223333", url)
        server.shutdown()


def test_a_bucket_is_followed_to_its_region_and_through_its_pages(aws):
    args = ["check", "s3://states/", "--region", "us-west-2", "--format", "json"]
    printed = truedrift(*args, aws=aws).stdout
    assert "s3://states/a.tfstate" in printed
    assert "s3://states/b.tfstate" in printed


def test_status_names_an_unconfirmed_address_but_no_webhook(aws):
    printed = truedrift("status", "--ledger", "s3://books/", "--topic", TOPIC, aws=aws).stdout
    assert "warning: unconfirmed@example.com has not confirmed" in printed
    assert "warning: confirmed@example.com" not in printed
    assert "by https is not confirmed" in printed
    assert "planted-secret" not in printed
