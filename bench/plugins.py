"""An estate that only the AWS provider's plugin reads: truedrift beside Terraform's own refresh."""

import json
import os
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from oracle.estate import DEFAULT_TAGS, PROVIDERS, Estate, plugin_environment
from plugins.aws.estate import PluginEstate
from support import BIN, Terraform, moto
from support.relay import relay

from .measure import MB, Cost, Row, cost, require, side_by_side

TIMES_LESS_CPU = 4


def beside_terraform(scratch: Path) -> Iterator[Row]:
    if kept := os.environ.get("PLUGIN_ESTATE"):
        yield from compare(PluginEstate(Path(kept)))
        return
    with moto() as emulator:
        yield from compare(PluginEstate.apply(scratch, emulator, PluginEstate.catalogue.services))


def compare(estate: Estate) -> Iterator[Row]:
    with relay(estate.emulator.url) as between:
        aws = replace(estate.emulator, url=between.url, proxy_url=between.url)
        terraform = Terraform(estate.folder, aws, provider=DEFAULT_TAGS)
        env = aws.env | plugin_environment(between.url, estate.cache)

        # GNU time counts the plugin too, as both programs wait for it.
        def later() -> Cost:
            options = ["--format=json", "--providers", str(PROVIDERS)]
            return cost([BIN / "truedrift", "check", estate.state, *options], env)

        def first() -> Cost:
            shutil.rmtree(estate.cache, ignore_errors=True)
            return later()

        def refresh() -> Cost:
            return cost([terraform.program, "plan", "-refresh-only"], aws.env, cwd=estate.folder)

        cold, warm, theirs = side_by_side(first, later, refresh, rounds=5)

    for run in cold, warm:
        (report,) = json.loads(run.output)["reports"]
        require(report["checked"] == len(estate.recorded), "every resource to be checked")

    def beside(own: float, other: float, unit: str) -> str:
        return f"{own:{unit}}; Terraform {other:{unit}}: {other / own:.1f} times less"

    work = f"{len(estate.recorded)} resources with the AWS plugin"
    for name, ours in ("first run", cold), ("later runs", warm):
        cpu = Row(
            f"{work}, {name}: CPU seconds", beside(ours.cpu_seconds, theirs.cpu_seconds, ".2f")
        )
        if ours is warm:
            is_met = theirs.cpu_seconds >= TIMES_LESS_CPU * ours.cpu_seconds
            cpu = replace(cpu, target=f"{TIMES_LESS_CPU} times less", is_met=is_met)
        yield cpu
        yield Row("The same: seconds", beside(ours.seconds, theirs.seconds, ".1f"))
        yield Row("The same: peak MB", beside(ours.peak_bytes / MB, theirs.peak_bytes / MB, ".0f"))
