"""How a sweep grows with the account, and how many requests it makes."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from oracle.estate import SERVICES, Estate
from support import BIN, moto
from support.relay import Relay, Reply, Request, calls, relay
from support.states import resource, state

from .measure import MB, Cost, Row, cost, require, side_by_side

SIZES = (1_000, 10_000)
PAGE = 1_000
# Ten times the resources may take this many times the time and memory.
MOST_GROWTH = 12


def all_parts(scratch: Path) -> Iterator[Row]:
    yield from growth(scratch)
    if kept := os.environ.get("ORACLE_ESTATE"):
        yield requests(Estate(Path(kept)))
        return
    with moto() as emulator:
        yield requests(Estate.apply(scratch, emulator, SERVICES))


def growth(scratch: Path) -> Iterator[Row]:
    with moto() as aws, relay(aws.url) as between:
        env = aws.env | {"AWS_ENDPOINT_URL": between.url}
        sweeps = [partial(sweep, scratch, between, env, aws.account, size) for size in (0, *SIZES)]
        none, small, large = side_by_side(*sweeps, rounds=5)

    for size, one in zip((0, *SIZES), (none, small, large), strict=True):
        measured = (
            f"{one.seconds:.2f} s, {one.cpu_seconds:.2f} s of CPU, {one.peak_bytes / MB:.0f} MB"
        )
        yield Row(f"A sweep of one region with {size:,} queues", measured)
    times = [large.seconds / small.seconds, large.peak_bytes / small.peak_bytes]
    yield Row(
        f"{SIZES[1]:,} against {SIZES[0]:,}",
        "{:.1f} times the time, {:.1f} times the memory".format(*times),
        f"at most {MOST_GROWTH} times",
        max(times) <= MOST_GROWTH,
    )


def sweep(scratch: Path, between: Relay, env: dict[str, str], account: str, size: int) -> Cost:
    """A state holds half of the queues. The relay lists them, since moto would be what is timed."""
    urls = [f"https://sqs.us-east-1.amazonaws.com/{account}/q{number}" for number in range(size)]
    held = (resource("aws_sqs_queue", f"q{n}", id=url) for n, url in enumerate(urls[::2]))
    (scratch / "queues.tfstate").write_text(state(*held))

    def page(request: Request) -> Reply:
        start = int(json.loads(request.body).get("NextToken", 0))
        more = {"NextToken": str(start + PAGE)} if start + PAGE < size else {}
        return Reply(200, json.dumps({"QueueUrls": urls[start : start + PAGE], **more}).encode())

    with between.answering(calls("ListQueues"), page):
        source, status = scratch / "queues.tfstate", 2 if size else 0
        result = cost([BIN / "truedrift", "unmanaged", source, "--format=json"], env, expect=status)
    require(len(json.loads(result.output)["unmanaged"]) == size // 2, "half to be unmanaged")
    return result


def requests(estate: Estate) -> Row:
    estate.sweep(estate.state, "--region", "us-east-1")
    counts = Counter(request.service for request in estate.sweep_requests)
    each = ", ".join(f"{service} {number}" for service, number in counts.most_common())
    work = f"Requests of a sweep of one region with {len(estate.recorded)} resources"
    return Row(work, f"{counts.total()}: {each}")
