"""The command and the functions on moto, behind a relay that fails as each test tells it to."""

import pytest

from support.job import Job
from support.relay import relay


@pytest.fixture
def wire(aws):
    with relay(aws.url) as between:
        yield between


@pytest.fixture
def job(aws, wire, tmp_path):
    return Job(aws, tmp_path, through=wire.url)
