import pytest

from .estate import Estate
from .estates import vault as changes
from .hosts import vault as host
from .story import tell
from .suite import Suite


@pytest.fixture(scope="module")
def estate(tmp_path_factory):
    with host.running() as server:
        estate = Estate(changes, server, tmp_path_factory.mktemp("vault"))
        estate.apply()
        yield estate


@pytest.fixture(scope="module")
def story(estate):
    return tell(estate, host, incomplete_settings={"auth_login": {"method": "approle"}})


class TestVault(Suite):
    changes = changes
    missing = "auth_login.path"

    def test_a_secret_that_reads_as_gone_when_denied_is_unconfirmed(self, story):
        causes = {one["type"]: one["cause"] for one in story.denied.report["unchecked"]}
        assert causes["vault_generic_secret"] == "unconfirmed"
        # The mounts prove that this is the right server.
        assert "vault_mount" not in causes

    def test_a_check_makes_no_token(self, estate, story):
        vault = estate.server
        before = vault.tokens()
        for settings in (None, {"skip_child_token": False}):
            assert estate.check(vault.admin, settings=settings).status == 2
        assert vault.tokens() == before
