"""What a check asks of the ledger, and leaves in it, grows no faster than the work."""

import pytest

from support.job import Job
from support.states import Group, resource, state


@pytest.mark.parametrize("keep", [Job.save, Job.upload], ids=["files", "s3"])
def test_requests_grow_in_line_with_the_states(aws, wire, tmp_path, keep):
    def requests(states):
        job = Job(aws, tmp_path / str(states), through=wire.url)
        sources = []
        for number in range(states):
            # A stray rule makes each check ask what the other states own.
            group = Group(aws)
            group.open(22)
            sources.append(keep(job, f"{number}.tfstate", state(group.recorded())))
        job.check(*sources, expect=2)
        wire.requests.clear()
        job.check(*sources, expect=2)
        return sum(request.path.startswith(f"/{job.ledger_bucket}") for request in wire.requests)

    few, many = requests(5), requests(20)
    assert 0 < many <= 5 * few


def test_an_entry_does_not_grow_with_the_unchecked_resources(job):
    def size(count):
        unread = (resource("example_thing", f"t{n}", id=f"thing-{n}") for n in range(count))
        job.check(job.save("app.tfstate", state(*unread, serial=count)), expect=0)
        (entry,) = job.ledger_objects("sources/").values()
        return len(entry)

    few, many = size(2_000), size(10_000)
    assert many < 2 * few
