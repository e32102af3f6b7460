import pytest

from .estate import Estate
from .estates import postgresql as changes
from .hosts import postgresql as host
from .story import tell
from .suite import Suite


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    with host.running() as server:
        estate = Estate(changes, server, tmp_path_factory.mktemp("postgresql"))
        estate.apply()
        return tell(estate, host, incomplete_settings={"clientcert": {"cert": "client.pem"}})


class TestPostgreSQL(Suite):
    changes = changes
    missing = "clientcert.key"
