import pytest

from support.states import Cluster


@pytest.fixture
def cluster(deployment):
    return Cluster(deployment.aws)
