"""Large plans, made by repeating the resources of a recorded one."""

import copy
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from support import BIN, ROOT, environment, tool

from .measure import MB, Cost, Row, cost, require, side_by_side

Json = dict[str, Any]

RECORDED = ROOT / "shared/sources/tests/recorded/aurora-clean.plan.json"
CHANGED_ADDRESSES = '.resource_changes[] | select(.change.actions != ["no-op"]) | .address'
ROUNDS = 7


def beside_jq(scratch: Path) -> Iterator[Row]:
    plain = "A plan of 10,000 resources, 1% changed"
    yield from compare(plain, write(scratch / "plan.json", many_resources(10_000)), 7, 1.5)
    applied = "The plan after an apply, with harmless drift on another 55%"
    yield from compare(applied, write(scratch / "plan.json", just_applied(10_000)), 4, 2)


def compare(work: str, path: Path, least_speedup: float, most_share: float) -> Iterator[Row]:
    size = path.stat().st_size
    select = partial(cost, [tool("jq"), "-r", CHANGED_ADDRESSES, path], environment())
    ours, jq = side_by_side(partial(check, path, drifted=100), select, rounds=ROUNDS)
    require(len(jq.output.split()) == 100, "jq to select 100 addresses")

    speedup, share = jq.seconds / ours.seconds, ours.peak_bytes / size
    times = f"{ours.seconds:.2f} s; jq {jq.seconds:.2f} s: {speedup:.1f} times faster"
    target = f"{least_speedup:g} times faster"
    yield Row(f"{work} ({size / MB:.0f} MB): time", times, target, speedup >= least_speedup)
    memory = f"{ours.peak_bytes / MB:.0f} MB: {share:.1f} times the file"
    yield Row("The same: peak memory", memory, f"at most {most_share:g} times", share <= most_share)


def scaling(scratch: Path) -> Iterator[Row]:
    shapes: dict[str, Callable[[int], Json]] = {
        "resources": many_resources,
        "rules of one security group": many_rules,
        "statements of one policy": many_statements,
    }
    for what, plan_of in shapes.items():
        paths = {n: write(scratch / f"{n}.json", plan_of(n)) for n in (1_000, 10_000)}
        checks = (partial(check, path, drifted=n // 100) for n, path in paths.items())
        small, large = side_by_side(*checks, rounds=ROUNDS)
        time, memory = large.seconds / small.seconds, large.peak_bytes / small.peak_bytes
        measured = f"{time:.1f} times the time ({large.seconds:.2f} s), {memory:.1f} the memory"
        yield Row(f"10,000 {what} against 1,000", measured, "at most 12", max(time, memory) <= 12)


def check(path: Path, drifted: int) -> Cost:
    command: list[str | Path] = [BIN / "truedrift", "check", path]
    result = cost(command, environment(), expect=2)
    tally = f"Differences: {drifted} drift,"
    require(tally in result.output, f"{tally} {result.output[-200:]}")
    return result


def write(path: Path, plan: Json) -> Path:
    path.write_text(json.dumps(plan, separators=(",", ":")))
    return path


def many_resources(count: int) -> Json:
    """Clusters, their instances and scaling targets: all types that rules take evidence from."""
    text = RECORDED.read_text()
    plan: Json = json.loads(text)
    changes: list[Json] = []
    planned: list[Json] = []
    prior: list[Json] = []
    for number in range(count // len(plan["resource_changes"]) + 1):
        own = json.loads(text.replace("orders", f"o{number}").replace("reports", f"r{number}"))
        for part, into in [
            (own["resource_changes"], changes),
            (own["planned_values"]["root_module"]["resources"], planned),
            (own["prior_state"]["values"]["root_module"]["resources"], prior),
        ]:
            into += [r | {"address": f"module.m[{number}].{r['address']}"} for r in part]
    plan["resource_changes"] = changes[:count]
    plan["planned_values"]["root_module"]["resources"] = planned[:count]
    plan["prior_state"]["values"]["root_module"]["resources"] = prior[:count]
    plan["resource_drift"] = [tag_by_hand(entry) for entry in changes[:count:100]]
    return plan


def just_applied(count: int) -> Json:
    """The first refresh after an apply turns the null of an unset list or map into an empty one."""
    plan = many_resources(count)
    for position, entry in enumerate(plan["resource_changes"]):
        if position % 20 >= 9:
            live = entry["change"]["before"]
            empty = [name for name, value in live.items() if value in ([], {})][:2]
            require(bool(empty), f"{entry['address']} to have an empty list or map")
            change = {"actions": ["update"], "before": live | dict.fromkeys(empty), "after": live}
            plan["resource_drift"].append(entry | {"change": entry["change"] | change})
    return plan


def tag_by_hand(entry: Json) -> Json:
    """Makes the entry revert a tag, and gives the entry of drift that goes with it."""
    change = entry["change"]
    recorded = copy.deepcopy(change["before"])
    for name in ("tags", "tags_all"):
        change["before"][name] = change["before"][name] | {"Owner": "someone"}
    change["actions"] = ["update"]
    return entry | {"change": change | {"before": recorded, "after": change["before"]}}


def many_rules(count: int) -> Json:
    def group(numbers: range) -> Json:
        rule = {"protocol": "tcp", "cidr_blocks": ["10.0.0.0/8"], "self": False, "description": ""}
        return {"id": "sg-1", "ingress": [rule | {"from_port": n, "to_port": n} for n in numbers]}

    live = group(range(count + count // 100, 0, -1))
    return reverting("aws_security_group", group(range(1, count + 1)), live)


def many_statements(count: int) -> Json:
    def policy(is_widened: bool) -> Json:
        statements = [
            {
                "Effect": "Allow",
                "Action": ["s3:GetObject"] + ["s3:PutObject"] * (is_widened and n % 100 == 0),
                "Resource": f"arn:aws:s3:::bucket-{n}/*",
            }
            for n in range(count)
        ]
        return {"policy": json.dumps({"Statement": statements[:: -1 if is_widened else 1]})}

    return reverting("aws_iam_policy", policy(False), policy(True))


def reverting(type_name: str, recorded: Json, live: Json) -> Json:
    def entry(before: Json, after: Json) -> list[Json]:
        change = {"actions": ["update"], "before": before, "after": after}
        return [
            {"address": f"{type_name}.a", "mode": "managed", "type": type_name, "change": change}
        ]

    changes = {"resource_drift": entry(recorded, live), "resource_changes": entry(live, recorded)}
    return {"format_version": "1.2", **changes}
