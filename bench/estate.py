"""The oracle's estate on moto: truedrift beside Terraform's own refresh."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from oracle.estate import DEFAULT_TAGS, SERVICES, Estate
from support import BIN, Terraform, moto
from support.relay import relay

from .measure import MB, Cost, Row, cost, require, side_by_side

LATENCY = 0.1
BILLED = ["s3", "sqs", "sns", "kms", "secretsmanager", "monitoring"]


def beside_terraform(scratch: Path) -> Iterator[Row]:
    if kept := os.environ.get("ORACLE_ESTATE"):
        yield from compare(Estate(Path(kept)))
        return
    with moto() as emulator:
        yield from compare(Estate.apply(scratch, emulator, SERVICES))


def compare(estate: Estate) -> Iterator[Row]:
    # Both go through the same relay, which counts the requests and can hold each of them up.
    with relay(estate.emulator.url) as between:
        aws = replace(estate.emulator, url=between.url, proxy_url=between.url)

        terraform = Terraform(estate.folder, aws, provider=DEFAULT_TAGS)

        def check(latency: float = 0) -> Cost:
            between.latency = latency
            return cost([BIN / "truedrift", "check", estate.state, "--format=json"], aws.env)

        def refresh() -> Cost:
            between.latency = 0
            between.requests.clear()
            return cost([terraform.program, "plan", "-refresh-only"], aws.env, cwd=estate.folder)

        (report,) = json.loads(check().output)["reports"]
        require(report["checked"] == len(estate.recorded), "every resource to be checked")
        our_requests = len(between.requests)
        by_service = Counter(signed_for(headers) for _, _, headers, _ in between.requests)

        ours, delayed, theirs = side_by_side(check, lambda: check(LATENCY), refresh, rounds=5)
        their_requests = len(between.requests)
        delay = delayed.seconds - ours.seconds

    def row(what: str, own: float, other: float, unit: str, factor: float) -> Row:
        measured = f"{own:{unit}}; Terraform {other:{unit}}: {other / own:.1f} times less"
        return Row(what, measured, f"{factor:g} times less", other / own >= factor)

    work = f"The estate of {report['checked']} resources"
    yield row(f"{work}: seconds", ours.seconds, theirs.seconds, ".1f", 5)
    yield row("The same: CPU seconds", ours.cpu_seconds, theirs.cpu_seconds, ".2f", 50)
    yield row("The same: peak MB", ours.peak_bytes / MB, theirs.peak_bytes / MB, ".0f", 20)
    yield row("The same: requests", our_requests, their_requests, ".0f", 1.5)
    yield Row("The same, 100 ms added to each request", f"{delay:+.1f} s", "under +2 s", delay < 2)
    billed = ", ".join(f"{name} {by_service[name]}" for name in BILLED)
    yield Row("The same: requests to services that bill for reads", billed)


def signed_for(headers: dict[str, str]) -> str:
    """The service in a request's credential scope: KEY/DATE/REGION/SERVICE/aws4_request."""
    authorization = next(v for name, v in headers.items() if name.lower() == "authorization")
    return authorization.split("/")[3]
