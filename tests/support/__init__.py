"""What the end-to-end tests and the demo share: emulators, Terraform and the built binaries."""

from .cli import truedrift
from .emulator import Emulator, ministack, moto
from .environment import BIN, REGION, ROOT, TOOLS, environment, run, tool, wait_for
from .terraform import Terraform

__all__ = [
    "BIN",
    "REGION",
    "ROOT",
    "TOOLS",
    "Emulator",
    "Terraform",
    "environment",
    "ministack",
    "moto",
    "run",
    "tool",
    "truedrift",
    "wait_for",
]
