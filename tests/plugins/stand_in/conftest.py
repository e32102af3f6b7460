from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from .command import Command


@pytest.fixture
def command(tmp_path):
    # A socket's path has about 100 bytes, which `tmp_path` nearly fills.
    with TemporaryDirectory() as scratch:
        command = Command(tmp_path, Path(scratch))
        yield command
        for plugin in command.plugins:
            plugin.kill()


@pytest.fixture
def acme(command):
    return command.install("acme")


@pytest.fixture(params=[5, 6], ids=["protocol 5", "protocol 6"])
def either(command, request):
    """The same provider, once in each protocol."""
    return command.install("acme", request.param)
