"""A release, gathered by the real scripts from this machine's build."""

import shutil
from pathlib import Path

from .deployment import package
from .environment import BIN, ROOT, environment, run

VERSION = run([ROOT / "scripts/version"], env=environment()).stdout.strip()


def checkout(folder: Path) -> Path:
    """A copy of the project without its code, so that nothing can be compiled there."""
    own_files = shutil.ignore_patterns(".terraform*", "*.tfstate*", "*.tfvars")
    for part in ("docs", "infra", "recipes", "scripts"):
        shutil.copytree(ROOT / part, folder / part, ignore=own_files)
    for file in ("action.yml", "Cargo.toml", "LICENSE", "Makefile", "README.md"):
        shutil.copy(ROOT / file, folder)
    return folder


def release(folder: Path, with_functions: bool) -> Path:
    """The command is a script that starts the built one, which would take long to compress.

    There is no build for arm64 here, so its ZIPs hold no program.
    """
    source = checkout(folder / "source")
    command = folder / "truedrift"
    command.write_text(f'#!/bin/sh\nexec "{BIN}/truedrift" "$@"\n')
    command.chmod(0o755)
    for arch in ("x86_64", "arm64"):
        run([source / "scripts/archive", command, arch, source / "dist"], env=environment())
        for function in ("reconcile", "audit"):
            into = source / "dist/lambda" / arch / function
            if with_functions and arch == "x86_64":
                package(BIN / function, into)
            else:
                into.mkdir(parents=True)
                shutil.make_archive(str(into / "bootstrap"), "zip", source / "recipes")
    run([source / "scripts/release", folder / "release"], env=environment())
    return folder / "release"
