"""Facts about aws_* types, from the output of `terraform providers schema -json`.

That schema says nothing of defaults, nor of which arguments force a replacement.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from .table import Attribute, Flag, Kind, Table, flags

_SCALARS = {"string": Kind.STRING, "number": Kind.NUMBER, "bool": Kind.BOOL, "dynamic": Kind.ANY}
_NESTING = {"list": Kind.LIST, "set": Kind.SET, "map": Kind.MAP, "single": "", "group": ""}
_USAGE = frozenset({Flag.REQUIRED, Flag.OPTIONAL, Flag.COMPUTED})

Paths = Collection[tuple[str, ...]]


def provider(schemas: dict[str, Any]) -> dict[str, Any]:
    providers: list[dict[str, Any]] = [
        schema for source, schema in schemas["provider_schemas"].items() if source.endswith("/aws")
    ]
    if len(providers) != 1:
        raise ValueError("expected the schema of exactly one AWS provider")
    return providers[0]


def table(schemas: dict[str, Any], replacing: Mapping[str, Paths]) -> Table:
    facts = Table()
    for name, resource in provider(schemas)["resource_schemas"].items():
        facts.add_type(name, _attributes(facts, resource["block"], replacing.get(name, ())))
    return facts


def _attributes(facts: Table, block: dict[str, Any], replacing: Paths = ()) -> Iterator[Attribute]:
    for name, schema in block.get("attributes", {}).items():
        marks = flags(
            create_only=(name,) in replacing,
            **{
                mark: schema.get(mark)
                for mark in ("required", "optional", "computed", "sensitive", "write_only")
            },
        )
        if nested := schema.get("nested_type"):
            kind = _NESTING[nested["nesting_mode"]] + facts.add_object(_attributes(facts, nested))
        else:
            kind = _kind(facts, schema["type"], marks & _USAGE)
        yield Attribute(name, kind, marks)
    for name, schema in block.get("block_types", {}).items():
        required = schema.get("min_items", 0) > 0
        below = [path[1:] for path in replacing if path[0] == name]
        kind = _NESTING[schema["nesting_mode"]] + facts.add_object(
            _attributes(facts, schema["block"], below)
        )
        yield Attribute(name, kind, flags(block=True, required=required, optional=not required))


def _kind(facts: Table, cty_type: Any, usage: frozenset[Flag]) -> str:
    """An object type's fields have no flags, so they take the `usage` of their attribute."""
    match cty_type:
        case str(scalar):
            return _SCALARS[scalar]
        case ["object", fields, *_]:
            return facts.add_object(
                Attribute(name, _kind(facts, inner, usage), usage) for name, inner in fields.items()
            )
        case [collection, element]:
            return _NESTING[collection] + _kind(facts, element, usage)
    raise ValueError(f"unknown type {cty_type}")
