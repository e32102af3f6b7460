"""What a platform team adds around the product: teams, recipes, a release."""

import pytest

from support.job import Job


@pytest.fixture
def job(aws, wire, tmp_path):
    return Job(aws, tmp_path, through=wire.url)
