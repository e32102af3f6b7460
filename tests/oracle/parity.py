"""Holds the native readers against the provider's plugin, which must find the same drift."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from support.job import drift

from .changes import Expectation

THROUGH_THE_PLUGIN = '[read]\nthrough_plugins = ["aws_*"]\n'

Reader = Literal["native", "plugin"]
Phase = Literal["untouched", "changed"]


@dataclass(frozen=True)
class Difference:
    """Drift that rightly only one of the two reports."""

    only: Reader
    address: str
    attribute: str | None
    reason: str
    phase: Phase = "changed"

    def covers(self, reader: Reader, finding: dict[str, Any]) -> bool:
        place = Expectation(f"module.{self.address}", self.attribute)
        return reader == self.only and place.covers(finding)


SCALER = "what scales it is not in the state, and only a native reader asks for that"
NO_ATTRIBUTE = "the provider has no attribute for the policies of a user or group"
NARROWED = "the provider takes a rule that lacks one of its peers for deleted"
UNREAD_VALUE = "only the plugin fetches the value, so the native reader goes by the version"

DIFFERENCES = [
    Difference(
        "plugin",
        "rds.aws_db_parameter_group.main",
        "parameter",
        "moto gives a parameter no source, and the provider then drops it",
        "untouched",
    ),
    Difference(
        "plugin",
        'autoscaling.aws_autoscaling_group.plain["scaled"]',
        "desired_capacity",
        "moto does not say that a policy is enabled, and the provider takes it for disabled",
    ),
    Difference(
        "plugin", 'autoscaling.aws_autoscaling_group.plain["scheduled"]', "desired_capacity", SCALER
    ),
    Difference(
        "plugin", 'dynamodb.aws_dynamodb_table.provisioned["sessions"]', "read_capacity", SCALER
    ),
    Difference(
        "plugin",
        'dynamodb.aws_dynamodb_table.provisioned["sessions"]',
        "global_secondary_index",
        SCALER,
    ),
    Difference("plugin", "ecs.aws_ecs_service.web", "desired_count", SCALER),
    Difference(
        "native",
        "eventbridge.aws_cloudwatch_event_target.report",
        "dead_letter_config",
        "the provider keeps a block that AWS no longer returns",
    ),
    Difference("native", "iam.aws_iam_group.developers", "inline_policy", NO_ATTRIBUTE),
    Difference("native", "iam.aws_iam_user.deployer", "managed_policy_arns", NO_ATTRIBUTE),
    Difference(
        "plugin",
        'rds.aws_appautoscaling_policy.tracking["changed"]',
        "arn",
        "the change makes the policy again, and only the plugin reads its new ARN",
    ),
    Difference(
        "native",
        'security_groups.aws_security_group_rule.cidrs["narrowed"]',
        "cidr_blocks",
        NARROWED,
    ),
    Difference(
        "plugin", 'security_groups.aws_security_group_rule.cidrs["narrowed"]', None, NARROWED
    ),
    Difference("native", "ssm.aws_ssm_parameter.token", "version", UNREAD_VALUE),
    Difference("plugin", "ssm.aws_ssm_parameter.token", "value", UNREAD_VALUE),
]


def assert_same_drift(service: str, phase: Phase, reports: dict[Reader, dict[str, Any]]) -> None:
    """But for the listed differences, each of which must still be one."""
    native, plugin = (_drift_of(service, reports[reader]) for reader in ("native", "plugin"))
    alone: list[tuple[Reader, dict[str, Any]]] = [
        *(("native", native[key]) for key in native.keys() - plugin.keys()),
        *(("plugin", plugin[key]) for key in plugin.keys() - native.keys()),
    ]
    listed = [d for d in DIFFERENCES if d.phase == phase and d.address.startswith(f"{service}.")]

    unlisted = [one for one in alone if not any(d.covers(*one) for d in listed)]
    assert not unlisted, "\n".join(f"only {who}: {json.dumps(found)}" for who, found in unlisted)
    outdated = [d for d in listed if not any(d.covers(*one) for one in alone)]
    assert not outdated, f"no longer a difference: {outdated}"


def _drift_of(service: str, report: dict[str, Any]) -> dict[tuple[str, ...], dict[str, Any]]:
    """By what a ledger and its listeners go by. The values may be spelled differently."""
    own = (f for f in drift(report) if f["address"].startswith(f"module.{service}."))
    return {(f["id"], f["change"], f["severity"]): f for f in own}
