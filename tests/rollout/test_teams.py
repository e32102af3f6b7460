"""Two teams in two accounts share one deployment, and each hears only its own."""

import json
from urllib.parse import parse_qs

import pytest

from support.function import Functions
from support.inbox import Inbox
from support.states import Cluster, LogGroup, state, unique

OTHER_ACCOUNT = "444455556666"
ROLES = f"""
[accounts]
role = "arn:aws:iam::{{account}}:role/truedrift-read"
allow = ["{OTHER_ACCOUNT}"]
external_id = "acme-drift"
"""


def inbox(aws):
    return Inbox(aws, aws.client("sns").create_topic(Name=unique("team"))["TopicArn"])


def topic(inbox, setting):
    return f'[[topic]]\narn = "{inbox.topic_arn}"\nformat = "json"\n{setting}\n'


def told(inbox):
    """The keys that each kind of message has named, and all that was said."""
    messages, keys = [message.json() for message in inbox.take()], {}
    for message in messages:
        sources = [entry["source"] for entry in message.get("sources") or [message]]
        keys.setdefault(message["kind"], set()).update(name.split("/", 3)[3] for name in sources)
    return keys, json.dumps(messages)


def test_in_a_storm_each_topic_hears_only_its_own(aws, wire, job):
    web, data, pager = inbox(aws), inbox(aws), inbox(aws)
    functions = Functions(job)
    functions.configure(
        topic(web, f'sources = ["{job.prefix}web/*"]')
        + topic(data, f'sources = ["{job.prefix}data/*"]')
        + topic(pager, 'min_severity = "high"')
        + ROLES,
        max_sources_per_hour=2,
        summary_delay_seconds=0,
    )
    # A script tags everything that the web team has. Its checks come first.
    retagged = {f"web/{number}.tfstate" for number in range(6)}
    for key in retagged:
        group = LogGroup(aws)
        job.upload(key, state(group.recorded()))
        group.tag(Owner="a-script")
    functions.audit()
    functions.work()
    cluster = Cluster(aws.in_account(OTHER_ACCOUNT))
    job.upload("data/orders.tfstate", state(cluster.recorded()))
    cluster.keep_backups_for(1)
    functions.audit(digest=True)
    functions.work()
    functions.audit(digest=True)

    (of_web, said_to_web), (of_data, said_to_data) = told(web), told(data)
    assert len(of_web["drift"]) == 2
    assert of_web["drift"] | of_web["summary"] == of_web["digest"] == retagged
    assert "data/" not in said_to_web and "orders" not in said_to_web
    assert of_data == {"drift": {"data/orders.tfstate"}, "digest": {"data/orders.tfstate"}}
    assert "web/" not in said_to_data and "a-script" not in said_to_data
    assert told(pager)[0] == of_data
    # The deployment's own topic hears all, and the storm has not taken the place of what matters.
    (urgent,) = functions.inbox.read(kind="drift", severity="high")
    assert f"account {OTHER_ACCOUNT}" in urgent.body

    logins = [parse_qs(one.body.decode()) for one in wire.requests if one.action == "AssumeRole"]
    role = f"arn:aws:iam::{OTHER_ACCOUNT}:role/truedrift-read"
    assert {(one["RoleArn"][0], one["ExternalId"][0]) for one in logins} == {(role, "acme-drift")}


def test_an_account_that_is_not_allowed_is_unchecked_and_never_entered(aws, wire, job):
    cluster = Cluster(aws.in_account("777788889999"))
    job.configure(ROLES)

    report = job.report(job.save("state.json", state(cluster.recorded())), expect=1)

    assert [entry["cause"] for entry in report["unchecked"]] == ["other-account"]
    assert [one for one in wire.requests if one.action == "AssumeRole"] == []


@pytest.mark.parametrize(("attribute", "status"), [("tags.Owner", 3), ("tags.Name", 2)])
def test_a_severity_of_the_users_own_holds_for_what_it_names(aws, job, attribute, status):
    group = LogGroup(aws)
    source = job.save("state.json", state(group.recorded()))
    group.tag(Owner="someone")
    job.configure(f'[[severity]]\naddress = "*"\nattribute = "{attribute}"\nlevel = "high"')

    job.check(source, "--stop-on", "high", expect=status)

    assert [alert["severity"] for alert in job.news()] == ["high" if status == 3 else "normal"]
