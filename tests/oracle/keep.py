"""Applies an estate and keeps it running until interrupted."""

import argparse
import signal
from contextlib import suppress
from pathlib import Path

from support import moto

from .estate import Estate


def keep(estate: type[Estate], suite: str, variable: str) -> None:
    """`suite` is a package under tests, which finds the estate's folder in `variable`."""
    services = estate.catalogue.services
    parser = argparse.ArgumentParser(prog=f"python -m {suite}", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the state; must not exist")
    parser.add_argument("services", nargs="*", help=f"by default all: {' '.join(services)}")
    arguments = parser.parse_args()

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), moto() as emulator:
        arguments.folder.mkdir(parents=True)
        estate.apply(arguments.folder, emulator, arguments.services or services)
        command = f"{variable}={arguments.folder} pytest tests/{suite.replace('.', '/')}"
        print(f"Ready at {emulator.url}: {command}", flush=True)
        signal.pause()
