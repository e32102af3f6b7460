"""Fixtures for every suite."""

import os

import pytest

from support import environment


@pytest.fixture(scope="session", autouse=True)
def no_real_account():
    """Keeps this process's own boto3 away from the caller's profiles and credentials."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        for name, value in environment().items():
            patch.setenv(name, value)
        yield
