"""A loopback relay in front of an emulator, which can refuse, break or hold back its replies."""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import socket
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit


class Request(NamedTuple):
    method: str
    # The path with its query.
    target: str
    headers: dict[str, str]
    body: bytes

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers.items() if key.lower() == name), "")

    @property
    def service(self) -> str:
        scope = re.search(r"/([^/]+)/aws4_request", self.header("authorization"))
        return scope[1] if scope else ""

    @property
    def action(self) -> str:
        """Empty for a REST service, such as S3."""
        if target := self.header("x-amz-target"):
            return target.rpartition(".")[2]
        return parse_qs(self.body.decode("latin-1")).get("Action", [""])[0]

    @property
    def path(self) -> str:
        return unquote(urlsplit(self.target).path)


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    headers: Mapping[str, str] = {}


Match = Callable[[Request], bool]
Answer = Callable[[Request], Reply]
_Intercept = Callable[[Request, socket], Reply | None]


def calls(action: str) -> Match:
    return lambda request: request.action == action


def to_service(service: str) -> Match:
    return lambda request: request.service == service


def to_object(ending: str) -> Match:
    return lambda request: request.service == "s3" and request.path.endswith(ending)


def lists(bucket: str) -> Match:
    return lambda request: request.path.strip("/") == bucket and "list-type" in request.target


REFUSAL = "refused by the test"


def error(request: Request, status: int, code: str) -> Reply:
    """In the protocol of the service that was asked."""
    if request.header("x-amz-target"):
        return Reply(status, json.dumps({"__type": code, "message": REFUSAL}).encode())
    text = f"<Error><Code>{code}</Code><Message>{REFUSAL}</Message></Error>"
    if request.service == "ec2":
        text = f"<Response><Errors>{text}</Errors></Response>"
    elif request.service != "s3":
        text = f"<ErrorResponse>{text}</ErrorResponse>"
    return Reply(status, b"" if request.method == "HEAD" else text.encode())


class Silence:
    """Holds each request until its client gives up."""

    def __init__(self, most_late: int) -> None:
        self.accepted = 0
        # Requests that came after one had timed out, and so cost a further timeout.
        self.late = 0
        self._most_late = most_late
        self._has_timed_out = False
        self._lock = threading.Lock()

    def hold(self, request: Request, client: socket) -> Reply:
        with self._lock:
            self.accepted += 1
            self.late += self._has_timed_out
        # Past the limit the test has failed, and need not sit through more timeouts.
        if self.late <= self._most_late:
            with suppress(OSError):
                client.recv(1)
            self._has_timed_out = True
        return error(request, 503, "ServiceUnavailable")


class Relay(ThreadingHTTPServer):
    """Passes every request to one upstream, whatever host the request names."""

    request_queue_size = 128

    def __init__(self, upstream: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = urlsplit(upstream).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        # Seconds by which every request is held up.
        self.latency = 0.0
        self.intercepts: list[_Intercept] = []
        # Those that were passed on.
        self.requests: list[Request] = []

    def forward(self, request: Request) -> Reply:
        self.requests.append(request)
        with closing(HTTPConnection(self.upstream)) as upstream:
            upstream.request(request.method, request.target, request.body, request.headers)
            response = upstream.getresponse()
            headers = {name.lower(): value for name, value in response.getheaders()}
            return Reply(response.status, response.read(), headers)

    @contextmanager
    def answering(self, wanted: Match, answer: Answer) -> Iterator[list[Request]]:
        """Answers in the emulator's place, and gives the requests that it answered."""
        answered: list[Request] = []

        def intercept(request: Request, _: socket) -> Reply | None:
            if not wanted(request):
                return None
            answered.append(request)
            return answer(request)

        with self._intercepting(intercept):
            yield answered

    def failing(
        self, wanted: Match, status: int = 503, code: str = "ServiceUnavailable"
    ) -> AbstractContextManager[list[Request]]:
        return self.answering(wanted, lambda request: error(request, status, code))

    def refusing(
        self, action: str, status: int, code: str
    ) -> AbstractContextManager[list[Request]]:
        return self.failing(calls(action), status, code)

    def editing(
        self, wanted: Match, edit: Callable[[bytes], bytes]
    ) -> AbstractContextManager[list[Request]]:
        """Changes the body of the emulator's reply, and leaves it sound as HTTP."""

        def answer(request: Request) -> Reply:
            reply = self.forward(request)
            return Reply(reply.status, edit(reply.body))

        return self.answering(wanted, answer)

    @contextmanager
    def silent(self, wanted: Match, most_late: int = 0) -> Iterator[Silence]:
        silence = Silence(most_late)
        with self._intercepting(
            lambda request, client: silence.hold(request, client) if wanted(request) else None
        ):
            yield silence

    @contextmanager
    def _intercepting(self, intercept: _Intercept) -> Iterator[None]:
        self.intercepts.append(intercept)
        try:
            yield
        finally:
            self.intercepts.remove(intercept)


class _Handler(BaseHTTPRequestHandler):
    server: Relay
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(BrokenPipeError, ConnectionResetError):
            super().handle()

    def _relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        time.sleep(self.server.latency)
        # A proxy's request line holds the scheme and the host, which ministack rejects.
        target = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
        request = Request(self.command, target, dict(self.headers), body)
        replies = (intercept(request, self.connection) for intercept in self.server.intercepts[:])
        self._reply(next(filter(None, replies), None) or self.server.forward(request))

    do_GET = do_HEAD = do_PUT = do_POST = do_PATCH = do_DELETE = _relay

    def _reply(self, reply: Reply) -> None:
        headers = {"content-length": str(len(reply.body)), **reply.headers}
        headers.pop("transfer-encoding", None)
        status = f"{self.protocol_version} {reply.status} "
        lines = [status, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        # In one piece. On a busy machine the provider's client may close the connection once it
        # has the headers, and then repeats a call that took effect.
        self.wfile.write("\r\n".join(lines).encode("latin-1") + reply.body)


@contextmanager
def relay(upstream: str) -> Iterator[Relay]:
    with Relay(upstream) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
