"""Applies the estate and keeps it running until interrupted."""

import argparse
import signal
from contextlib import suppress
from pathlib import Path

from support import moto

from .estate import SERVICES, Estate

parser = argparse.ArgumentParser(prog="python -m oracle", description=__doc__)
parser.add_argument("folder", type=Path, help="where to keep the state; must not exist")
parser.add_argument("services", nargs="*", help=f"by default all: {' '.join(SERVICES)}")
arguments = parser.parse_args()

signal.signal(signal.SIGTERM, signal.default_int_handler)
with suppress(KeyboardInterrupt), moto() as emulator:
    arguments.folder.mkdir(parents=True)
    Estate.apply(arguments.folder, emulator, arguments.services or SERVICES)
    print(
        f"Ready at {emulator.url}: ORACLE_ESTATE={arguments.folder} pytest tests/oracle", flush=True
    )
    signal.pause()
