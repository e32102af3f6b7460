"""CloudTrail's records and events, which no emulator sends."""

import json
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from .emulator import Emulator
from .environment import REGION

DETAIL_TYPE = "AWS API Call via CloudTrail"


def actor(aws: Emulator, role: str = "Admin") -> str:
    return f"arn:aws:sts::{aws.account}:assumed-role/{role}/on-call"


def record(
    aws: Emulator, action: str, parameters: Any, role: str = "Admin", **more: Any
) -> dict[str, Any]:
    """A call such as `rds:ModifyDBCluster`, made just now in the console."""
    service, name = action.split(":")
    return {
        "eventID": str(uuid4()),
        "eventTime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "eventSource": f"{service}.amazonaws.com",
        "eventName": name,
        "eventCategory": "Management",
        "readOnly": False,
        "awsRegion": REGION,
        "recipientAccountId": aws.account,
        "sessionCredentialFromConsole": "true",
        "userIdentity": {
            "type": "AssumedRole",
            "arn": actor(aws, role),
            "sessionContext": {"sessionIssuer": {"userName": role}},
        },
        "requestParameters": parameters,
        "responseElements": None,
    } | more


def envelope(call: dict[str, Any]) -> dict[str, Any]:
    """As EventBridge hands it to a queue."""
    return {
        "version": "0",
        "id": str(uuid4()),
        "source": f"aws.{call['eventSource'].split('.')[0]}",
        "detail-type": DETAIL_TYPE,
        "account": call["recipientAccountId"],
        "region": call["awsRegion"],
        "time": call["eventTime"],
        "resources": [],
        "detail": call,
    }


def announce(aws: Emulator, call: dict[str, Any], bus: str = "default") -> None:
    """Plays the bus, since only AWS may put such an event on one: each rule that matches it hands
    it to its queue."""
    events, sqs, event = aws.client("events"), aws.client("sqs"), json.dumps(envelope(call))
    targets = [
        target["Arn"]
        for rule in events.list_rules(EventBusName=bus)["Rules"]
        if rule["State"] == "ENABLED" and rule.get("EventPattern")
        if events.test_event_pattern(EventPattern=rule["EventPattern"], Event=event)["Result"]
        for target in events.list_targets_by_rule(Rule=rule["Name"], EventBusName=bus)["Targets"]
    ]
    if not targets:
        raise AssertionError(f"no rule of the bus {bus} takes {call['eventName']}")
    for arn in targets:
        url = sqs.get_queue_url(QueueName=arn.split(":")[-1])["QueueUrl"]
        sqs.send_message(QueueUrl=url, MessageBody=event)
