"""Plans as `terraform show -json` prints them, where Terraform would be too slow."""

import json
from dataclasses import dataclass
from typing import Any

Values = dict[str, Any]


@dataclass(frozen=True)
class Planned:
    """A resource of the root module. Unless told otherwise, the apply restores what is recorded."""

    address: str
    recorded: Values
    live: Values
    desired: Values | None = None

    def change(self, before: Values, after: Values) -> Values:
        head, _, index = self.address.partition("[")
        type_name, name = head.split(".")
        return {
            "address": self.address,
            "mode": "managed",
            "type": type_name,
            "name": name,
            **({"index": json.loads(index[:-1])} if index else {}),
            "provider_name": f"registry.terraform.io/hashicorp/{type_name.partition('_')[0]}",
            "change": {
                "actions": ["no-op" if before == after else "update"],
                "before": {"id": self.address} | before,
                "after": {"id": self.address} | after,
                "after_unknown": {},
            },
        }


def plan(*resources: Planned, made: str = "2027-01-04T06:00:00Z") -> str:
    drifted = [one for one in resources if one.recorded != one.live]
    return json.dumps(
        {
            "format_version": "1.2",
            "timestamp": made,
            "planned_values": {},
            "resource_drift": [one.change(one.recorded, one.live) for one in drifted],
            "resource_changes": [
                one.change(one.live, one.desired or one.recorded) for one in resources
            ],
        }
    )


def retention(days: int, address: str = "aws_cloudwatch_log_group.app") -> Planned:
    """A log group that should keep its events for 7 days."""
    return Planned(address, {"retention_in_days": 7}, {"retention_in_days": days})
