"""A passing state excuses a resource for a while, and not for good."""

import re

import pytest

from support.relay import calls
from support.states import PASSWORD, resource, state, unique


def database(aws, is_public):
    """Its state records it as private."""
    name = unique("orders")
    created = aws.client("rds").create_db_instance(
        DBInstanceIdentifier=name,
        DBInstanceClass="db.t3.micro",
        Engine="postgres",
        AllocatedStorage=20,
        MasterUsername="root",
        MasterUserPassword=PASSWORD,
        PubliclyAccessible=is_public,
    )["DBInstance"]
    names = {"id": created["DbiResourceId"], "identifier": name, "arn": created["DBInstanceArn"]}
    return state(resource("aws_db_instance", "orders", **names, publicly_accessible=False))


@pytest.fixture
def in_status(wire):
    def editing(status):
        return wire.editing(
            calls("DescribeDBInstances"),
            lambda body: re.sub(rb"(?<=<DBInstanceStatus>)[^<]*", status.encode(), body),
        )

    return editing


def test_an_instance_is_compared_during_storage_optimization(job, aws, in_status):
    source = job.save("orders.tfstate", database(aws, is_public=True))
    with in_status("storage-optimization"):
        job.check(source, expect=2)

    (alert,) = job.news()
    assert [finding["attribute"] for finding in alert["findings"]] == ["publicly_accessible"]


def test_an_instance_that_is_busy_in_enough_checks_in_a_row_is_one_problem(job, aws, in_status):
    source = job.save("orders.tfstate", database(aws, is_public=False))
    job.configure(failed_checks=3)

    heard = []
    for status in ["modifying"] * 2 + ["available"] + ["modifying"] * 4:
        with in_status(status):
            job.check(source, expect=(0, 1))
        heard.append(job.kinds())
    assert heard == [[], [], [], [], [], ["problem"], []]
