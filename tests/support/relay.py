"""A loopback relay in front of an emulator, which can refuse calls as AWS would."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


class Relay(ThreadingHTTPServer):
    """Passes every request to one upstream, whatever host the request names."""

    request_queue_size = 128

    def __init__(self, upstream: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = urlsplit(upstream).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        # Seconds by which every request is held up.
        self.latency = 0.0
        self.refusals: dict[str, tuple[int, str]] = {}
        # Method, path with query, headers and body of each request that was passed on.
        self.requests: list[tuple[str, str, dict[str, str], bytes]] = []

    @contextmanager
    def refusing(self, action: str, status: int, code: str) -> Iterator[None]:
        """Answers one action of a query-protocol service, such as RDS or SNS, with an error."""
        self.refusals[action] = (status, code)
        try:
            yield
        finally:
            del self.refusals[action]


class _Handler(BaseHTTPRequestHandler):
    server: Relay
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        time.sleep(self.server.latency)
        action = parse_qs(body.decode("latin-1")).get("Action", [""])[0]
        if refusal := self.server.refusals.get(action):
            status, code = refusal
            error = f"<Error><Code>{code}</Code><Message>refused by the test</Message></Error>"
            self._reply(status, {}, f"<ErrorResponse>{error}</ErrorResponse>".encode())
            return
        # A proxy's request line holds the scheme and the host, which ministack rejects.
        target = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
        self.server.requests.append((self.command, target, dict(self.headers), body))
        with closing(HTTPConnection(self.server.upstream)) as upstream:
            upstream.request(self.command, target, body, dict(self.headers))
            response = upstream.getresponse()
            headers = {name.lower(): value for name, value in response.getheaders()}
            self._reply(response.status, headers, response.read())

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = _relay

    def _reply(self, status: int, headers: dict[str, str], body: bytes) -> None:
        headers.pop("transfer-encoding", None)
        headers.setdefault("content-length", str(len(body)))
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def relay(upstream: str) -> Iterator[Relay]:
    with Relay(upstream) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
