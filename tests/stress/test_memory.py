"""A check takes at most three times its state in memory, and refuses what cannot fit."""

import json
import sys

import pytest

from support import REGION
from support.function import Functions
from support.states import Cluster, LogGroup, resource, state

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's count and limit")

# Large enough that the code of an unoptimised build is a small part of the allowance.
SIZE = 100 * 2**20
KEY = "large.tfstate"
TAGS = {f"label-{number}": f"value number {number}" for number in range(15)}

# A process inherits its parent's peak, so the parent must be a small one.
MEASURE = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024, file=sys.stderr)
sys.exit(status)
"""
IN_512_MIB = ["sh", "-c", 'ulimit -v 524288 && exec "$@"', "sh"]


def large(aws, make):
    """As many of a resource as fill the size, and one that has drifted."""
    group = LogGroup(aws)
    group.keep_for(1)
    count = SIZE // len(json.dumps(make(0))) + 1
    return state(group.recorded(), *map(make, range(count)))


@pytest.fixture(scope="module")
def without_reader(aws):
    def thing(number):
        settings = {"settings": [TAGS], "labels": TAGS}
        return resource("example_thing", f"t{number}", id=f"thing-{number}", **settings)

    return large(aws, thing)


@pytest.fixture(scope="module")
def with_reader(aws):
    """The emulator could not hold so many clusters, so the state records a few many times over."""
    tags = {f"label-{number}": f"value number {number}".ljust(40, "x") for number in range(40)}
    clusters = [Cluster(aws) for _ in range(10)]
    for cluster in clusters:
        pairs = [{"Key": key, "Value": value} for key, value in tags.items()]
        cluster.rds.add_tags_to_resource(ResourceName=cluster.arn, Tags=pairs)

    def recorded(number):
        attributes = clusters[number % len(clusters)].attributes()
        return resource("aws_rds_cluster", f"c{number}", **attributes, tags=tags, tags_all=tags)

    return large(aws, recorded)


def peak_memory(job, *args):
    result = job.run("check", *args, expect=2, under=[sys.executable, "-c", MEASURE])
    return int(result.stderr.splitlines()[-1])


def assert_at_most_three_times(peak, body):
    """`pytest -rP` shows the figure."""
    print(f"peak: {peak / 2**20:.0f} MiB, {peak / len(body):.2f} times the state")
    assert peak <= 3 * len(body)


@pytest.mark.parametrize("types", ["without_reader", "with_reader"])
def test_the_command_takes_at_most_three_times_the_state(job, request, types):
    body = request.getfixturevalue(types)
    peak = peak_memory(job, job.save(KEY, body))
    assert_at_most_three_times(peak, body)


def test_notifying_takes_at_most_three_times_the_state(job, without_reader):
    source = job.save(KEY, without_reader)
    peak = peak_memory(job, source, "--notify", job.topic)
    assert job.kinds() == ["drift"]
    assert_at_most_three_times(peak, without_reader)


def test_the_function_takes_at_most_three_times_the_state(job, without_reader):
    functions = Functions(job)
    job.upload(KEY, without_reader)
    functions.check(KEY)
    peak = functions.peak_memory
    assert functions.kinds() == ["drift"]
    assert_at_most_three_times(peak, without_reader)


def assert_checked_or_refused_by_name(job, body):
    job.run("check", job.save("small.tfstate", state()), under=IN_512_MIB)
    result = job.run("check", job.save(KEY, body), under=IN_512_MIB, expect=(1, 2))
    if result.returncode == 1:
        assert KEY in result.stdout + result.stderr
    else:
        assert "retention_in_days" in result.stdout


def test_a_large_state_in_little_memory_is_checked_or_refused_by_name(job, without_reader):
    assert_checked_or_refused_by_name(job, without_reader)


@pytest.mark.parametrize("type_name", ["example_thing", "aws_cloudwatch_log_group"])
def test_a_list_of_tiny_objects_in_little_memory_is_checked_or_refused_by_name(job, aws, type_name):
    group = LogGroup(aws)
    group.keep_for(1)
    items = [{"a": 1}] * 1_000_000
    listed = resource(type_name, "list", id=LogGroup(aws).name, region=REGION, items=items)
    assert_checked_or_refused_by_name(job, state(group.recorded(), listed))
