"""Fixtures for every suite."""

import os

import pytest

from support import environment, ministack
from support.deployment import create_backend, deploy


@pytest.fixture(scope="session", autouse=True)
def no_real_account():
    """Keeps this process's own boto3 away from the caller's profiles and credentials."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        for name, value in environment().items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def deployment(tmp_path_factory):
    """infra/ and both functions, running on ministack with only their roles' permissions."""
    with ministack(enforce_iam=True) as aws:
        create_backend(aws)
        with deploy(aws, tmp_path_factory.mktemp("deployment")) as deployed:
            yield deployed


@pytest.fixture
def fresh(deployment):
    """The deployment, with no source, ledger entry or message from another test."""
    deployment.reset()
    yield deployment
    deployment.reset()
