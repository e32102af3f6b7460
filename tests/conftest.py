"""Fixtures for every suite."""

import os

import pytest

from support import environment, ministack, moto
from support.deployment import create_backend, deploy
from support.job import Job
from support.relay import relay
from support.states import Cluster


# First, since xdist reads the marks in a hook of the same name.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share an apply go to one worker: those of a file, and all that are deployed."""
    for item in items:
        is_deployed = "deployment" in item.fixturenames
        item.add_marker(pytest.mark.xdist_group("deployment" if is_deployed else item.path.stem))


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


@pytest.fixture(scope="session")
def aws():
    """A moto that tests share, so each gives its resources names of their own."""
    with moto() as emulator:
        yield emulator


@pytest.fixture
def wire(aws):
    """A relay in front of it."""
    with relay(aws.url) as between:
        yield between


@pytest.fixture
def job(aws, tmp_path):
    return Job(aws, tmp_path)


@pytest.fixture
def drifted(aws):
    cluster = Cluster(aws)
    cluster.keep_backups_for(1)
    return cluster
