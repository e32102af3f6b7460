"""The command and the functions on moto, behind a relay that fails as each test tells it to."""

import pytest

from support.job import Job


@pytest.fixture
def job(aws, wire, tmp_path):
    return Job(aws, tmp_path, through=wire.url)
