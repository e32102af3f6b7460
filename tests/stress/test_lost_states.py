"""A clean state that is deleted or emptied leaves its resources unwatched, which is told once."""

import pytest

from support.function import Functions
from support.states import LogGroup, state

KEY = "app.tfstate"


@pytest.fixture(params=["deleted", "emptied"])
def lose(request, job, aws):
    job.upload("kept.tfstate", state(LogGroup(aws).recorded()))
    job.upload(KEY, state(LogGroup(aws).recorded()))
    if request.param == "deleted":
        return lambda: job.s3.delete_object(Bucket=job.bucket, Key=KEY)
    return lambda: job.upload(KEY, state(lineage="9b1d0c52-7a41-4c0e-8f35-2e6a7d90c4b3"))


def test_the_command_tells_of_a_lost_state_once(job, lose):
    job.check(job.prefix, expect=0)
    assert job.news() == []

    lose()
    for _ in range(2):
        job.check(job.prefix, expect=(0, 1))
    assert [(a["kind"], a["source"]) for a in job.news()] == [("problem", job.prefix + KEY)]


def test_the_function_tells_of_a_lost_state_once(job, lose):
    functions = Functions(job)
    functions.check(KEY)
    assert functions.kinds() == []

    lose()
    for _ in range(2):
        functions.check(KEY)
    assert functions.kinds() == ["problem"]
