"""A ledger knows a source by its name."""

import pytest

from support.states import state


@pytest.mark.parametrize("spellings", [("{}", "./{}"), ("./{}", "{}")], ids=["plain", "dotted"])
def test_two_spellings_of_a_path_are_one_source(job, drifted, spellings):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    for spelling in spellings:
        job.check(spelling.format(source), expect=2)
    assert job.kinds() == ["drift"]


def test_an_empty_name_is_refused(job, drifted):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    assert "--name" in job.check(source, "--name", "", expect=1).stderr
    assert job.ledger_objects() == {}
