"""Which arguments force a replacement. No schema says it, so each is changed alone in a plan."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from .planner import REGION, Block, Names, Planner, blank

# Deeper arguments are many, and their plans are slow.
_DEEPEST = 2
# Of a schema, in characters. A plan for WAF or QuickSight takes seconds.
_LARGEST = 300_000
_NOT_ASKED = {"id", "region", "tags_all", "timeouts"}
_SCALARS = {"string": ("one", "two"), "number": (1, 2), "bool": (False, True)}

# Gives the paths that force a replacement, from one value of a resource to another.
Plan = Callable[[Block, Block], list[Names]]

# The provider decides these by another argument, and a probe's value stands for the rare case.
_SELDOM = {"aws_rds_cluster": {("storage_type",)}}


def by_type(program: Path, provider: Block) -> dict[str, set[Names]]:
    blocks = {name: one["block"] for name, one in provider["resource_schemas"].items()}
    with Planner(program, provider["provider"]["block"]) as planner:
        return {
            name: arguments(block, partial(planner.forcing, name)) - _SELDOM.get(name, set())
            for name, block in blocks.items()
            if len(json.dumps(block)) <= _LARGEST
        }


def arguments(block: Block, plan: Plan) -> set[Names]:
    """Those that force it in both directions, unlike a size that may only grow."""
    fixed = {"id": "probe", "region": REGION}
    base = _least(block)
    base |= {name: value for name, value in fixed.items() if name in base}

    def forces(path: Names, before: Block, after: Block) -> bool:
        # The path of a change inside a set ends at the set.
        forcing = plan(base | before, base | after)
        return any(one and one[: len(path)] == path[: len(one)] for one in forcing)

    return {
        path
        for path, one, other in _changes(block, ())
        if forces(path, one, other) and forces(path, other, one)
    }


def _least(block: Block) -> Block:
    """With only what is required, since plans rely on that."""
    attributes, blocks = block.get("attributes", {}).items(), block.get("block_types", {}).items()
    return (
        blank(block)
        | {name: _sample(one["type"], 0) for name, one in attributes if one.get("required")}
        | {name: [_least(one["block"])] for name, one in blocks if one.get("min_items")}
    )


def _changes(block: Block, above: Names) -> Iterator[tuple[Names, Block, Block]]:
    for name, schema in block.get("attributes", {}).items():
        is_written = schema.get("optional") or schema.get("required")
        if is_written and not schema.get("write_only") and (above or name not in _NOT_ASKED):
            one, other = ({name: _sample(schema["type"], side)} for side in (0, 1))
            yield (*above, name), one, other
    if len(above) + 1 == _DEEPEST:
        return
    for name, schema in block.get("block_types", {}).items():
        if schema["nesting_mode"] in ("list", "set"):
            least = _least(schema["block"])
            for path, one, other in _changes(schema["block"], (*above, name)):
                yield path, {name: [least | one]}, {name: [least | other]}


def _sample(cty_type: Any, side: int) -> Any:
    match cty_type:
        case ["object", fields, *_]:
            return {name: _sample(inner, side) for name, inner in fields.items()}
        case ["map", element]:
            return {"key": _sample(element, side)}
        case [_, element]:
            return [_sample(element, side)]
    return _SCALARS.get(cty_type, (None, None))[side]
