"""What goes wrong only with many buckets, tables and workers."""

import json

from support.function import Functions
from support.relay import to_object, to_service
from support.states import state, unique


def test_a_failed_check_comes_back_soon_and_then_ever_later(wire, job, drifted):
    job.upload("orders.tfstate", state(drifted.recorded()))
    functions = Functions(job)
    check = json.dumps({"job": "check", "bucket": job.bucket, "key": "orders.tfstate"})

    with wire.failing(lambda request: to_service("s3")(request) and request.method == "PUT"):
        for attempt in (1, 3):
            functions.deliver(check, attempt)

    returned = [json.loads(one.body) for one in wire.requests if "Visibility" in one.action]
    assert [one["VisibilityTimeout"] for one in returned] == [30, 480]


def test_each_state_is_locked_in_its_own_table(aws, job, drifted):
    dynamodb, name = aws.client("dynamodb", "eu-west-1"), unique("locks")
    arn = dynamodb.create_table(
        TableName=name,
        KeySchema=[{"AttributeName": "LockID", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "LockID", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )["TableDescription"]["TableArn"]
    job.configure(f'[[lock]]\nsource = "{job.prefix}data/*"\ntable = "{arn}"')
    for key in ("data/a.tfstate", "web/a.tfstate"):
        job.upload(key, state(drifted.recorded()))
        lock = {"LockID": {"S": f"{job.bucket}/{key}"}, "Info": {"S": '{"Who": "runner@ci"}'}}
        dynamodb.put_item(TableName=name, Item=lock)

    printed = job.notify(job.prefix, expect=2).stdout

    assert "runner@ci" in printed
    assert [alert["source"] for alert in job.news()] == [f"{job.prefix}web/a.tfstate"]


def test_a_lock_file_that_is_denied_names_the_grant(wire, job, drifted):
    source = job.upload("orders.tfstate", state(drifted.recorded()))

    with wire.failing(to_object(".tflock"), 403, "AccessDenied"):
        job.notify(source, expect=1)

    (alert,) = job.news()
    assert "s3:ListBucket without a condition on the prefix" in alert["problem"]
