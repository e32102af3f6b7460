import pytest

from .estate import Estate
from .estates import kubernetes as changes
from .hosts import kubernetes as host
from .story import tell
from .suite import Suite


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    with host.running() as server:
        estate = Estate(changes, server, tmp_path_factory.mktemp("kubernetes"))
        estate.apply()
        return tell(estate, host, incomplete_settings={"exec": {"command": "false"}})


class TestKubernetes(Suite):
    changes = changes
    missing = "exec.api_version"
