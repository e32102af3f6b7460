"""Runs the parts that are named, or all of them, and prints a Markdown table."""

import argparse
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

from . import account, estate, events, fleet, function, plans, plugins, sweep

PARTS = {
    "plan": plans.beside_jq,
    "scaling": plans.scaling,
    "estate": estate.beside_terraform,
    "account": account.twenty_states,
    "plugins": plugins.beside_terraform,
    "events": events.all_parts,
    "sweep": sweep.all_parts,
    "function": function.large_state,
    "fleet": fleet.thousand_states,
}

parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"by default all: {' '.join(PARTS)}")
names = parser.parse_args().parts or list(PARTS)
if unknown := set(names) - set(PARTS):
    parser.error(f"no such part: {' '.join(unknown)}")

# Unwinding is what stops the emulators.
signal.signal(signal.SIGTERM, signal.default_int_handler)
print(
    f"On {os.cpu_count()} cores.\n\n| Work | Measured | Target | Met |\n| --- | --- | --- | --- |"
)
for name in names:
    with TemporaryDirectory() as scratch:
        for row in PARTS[name](Path(scratch)):
            met = {True: "yes", False: "no", None: ""}[row.is_met]
            print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)
