"""Facts about awscc_* types, from the CloudFormation resource schemas that cfn-lint ships."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from . import names
from .table import Attribute, Flag, Kind, Table, flags

Schema = dict[str, Any]
PropertyPath = tuple[str, ...]

_SCALARS = {
    "string": Kind.STRING,
    "integer": Kind.NUMBER,
    "number": Kind.NUMBER,
    "boolean": Kind.BOOL,
}
_COMBINATORS = ("allOf", "oneOf", "anyOf")


def load(folder: Path) -> Iterator[Schema]:
    """Each type's schema from us-east-1, or else from the first region that has the type."""
    regions = sorted(
        (folder / "providers").glob("*.json"),
        key=lambda path: (path.stem != "us-east-1", path.stem),
    )
    digests: dict[str, str] = {}
    for region in regions:
        digests = json.loads(region.read_bytes()) | digests
    for name, digest in sorted(digests.items()):
        # SAM's types are macros, and a custom resource is whatever its function makes of it.
        if name.startswith("AWS::") and not name.startswith(
            ("AWS::Serverless::", "AWS::CloudFormation::CustomResource")
        ):
            yield json.loads((folder / "resources" / f"{digest}.json").read_bytes())


def table(schemas: Iterable[Schema]) -> Table:
    facts = Table()
    for schema in schemas:
        _Resource(facts, schema).add()
    return facts


def _path(pointer: str) -> PropertyPath:
    """Not every schema writes `*` for the members of a list, so paths go without."""
    return tuple(step for step in pointer.split("/")[2:] if step != "*")


def _only_applies(function: str, transform: str) -> bool:
    """Whether a JSONata transform is `$function(Property)`, perhaps with `$OR Property`."""
    alternatives = [alternative.strip() for alternative in transform.split("$OR")]
    rewritten = [
        alternative for alternative in alternatives if not re.fullmatch(r"[\w.]+", alternative)
    ]
    return bool(rewritten) and all(
        re.fullmatch(rf"\${function}\([\w.]+\)", alternative) for alternative in rewritten
    )


class _Resource:
    def __init__(self, facts: Table, schema: Schema) -> None:
        self.facts = facts
        self.schema = schema
        self.read_only, self.write_only, self.create_only = (
            {_path(pointer) for pointer in schema.get(key, [])}
            for key in ("readOnlyProperties", "writeOnlyProperties", "createOnlyProperties")
        )
        transforms = schema.get("propertyTransform", {})
        self.lower_cased, self.upper_cased = (
            {
                _path(pointer)
                for pointer, transform in transforms.items()
                if _only_applies(function, transform)
            }
            for function in ("lowercase", "uppercase")
        )
        marked = self.read_only | self.write_only | self.create_only
        marked |= self.lower_cased | self.upper_cased
        self.above_marks = {path[:length] for path in marked for length in range(len(path))}
        self.kinds: dict[tuple[str, PropertyPath | None, frozenset[Flag]], str] = {}
        self.expanding: set[str] = set()

    def add(self) -> None:
        attributes = {
            attribute.name: attribute
            for attribute in self._attributes(self.schema, (), frozenset())
        }
        attributes["id"] = Attribute("id", Kind.STRING, flags(computed=True))
        self.facts.add_type(
            names.type_name(self.schema["typeName"]), attributes.values(), self._header()
        )

    def _header(self) -> str:
        identifier = (
            ".".join(self._names(_path(pointer)))
            for pointer in self.schema.get("primaryIdentifier", [])
        )
        words = [self.schema["typeName"], ",".join(identifier) or "-"]
        if (read := self.schema.get("handlers", {}).get("read")) is not None:
            actions = {action.strip() for action in read.get("permissions", [])}
            words.append(
                ",".join(
                    sorted(action for action in actions if re.fullmatch(r"[\w-]+:[\w*]+", action))
                )
                or "-"
            )
        return " ".join(words)

    def _names(self, path: PropertyPath) -> list[str]:
        return [
            names.top_level_name(self.schema["typeName"], path[0]),
            *map(names.snake_case, path[1:]),
        ]

    def _attributes(
        self, parent: Schema, above: PropertyPath, inherited: frozenset[Flag]
    ) -> Iterator[Attribute]:
        # cfn-lint adds a few aliases that differ only in case. The first spelling stands for both.
        by_name = {
            self._names((*above, name))[-1]: name
            for name in sorted(parent["properties"], reverse=True)
        }
        for name, property_name in by_name.items():
            path = (*above, property_name)
            schema = parent["properties"][property_name]
            resolved = self._resolve(schema)
            handed_down = inherited | flags(
                computed=path in self.read_only,
                write_only=path in self.write_only,
            )
            configurable = Flag.COMPUTED not in handed_down
            required = configurable and property_name in parent.get("required", [])
            kind = self._kind(schema, path, handed_down)
            marks = handed_down | flags(
                required=required,
                optional=configurable and not required,
                computed=not required,
                order_free=kind.startswith(Kind.LIST) and resolved.get("insertionOrder") is False,
                create_only=path in self.create_only,
                lower_cased=path in self.lower_cased,
                upper_cased=path in self.upper_cased,
            )
            yield Attribute(name, kind, marks, property_name, resolved.get("default"))

    def _resolve(self, schema: Schema) -> Schema:
        """Follows references, and folds alternatives into one schema with all their properties."""
        if reference := schema.get("$ref"):
            target = self.schema
            for step in reference.split("/")[1:]:
                target = target[step]
            return self._resolve(
                target | {key: value for key, value in schema.items() if key != "$ref"}
            )
        if "properties" in schema or schema.get("type") in ("string", "integer", "array"):
            return schema
        branches = [self._resolve(branch) for key in _COMBINATORS for branch in schema.get(key, [])]
        if properties := {
            name: inner
            for branch in branches
            for name, inner in branch.get("properties", {}).items()
        }:
            return schema | {"properties": properties}
        typed = [branch for branch in branches if "type" in branch]
        if len({str(branch["type"]) for branch in typed}) == 1:
            return typed[0] | schema
        return schema

    def _kind(self, schema: Schema, path: PropertyPath, inherited: frozenset[Flag]) -> str:
        reference = schema.get("$ref")
        if reference is None or "properties" not in self._resolve(schema):
            return self._expand(schema, path, inherited)
        key = (reference, path if path in self.above_marks else None, inherited)
        if key not in self.kinds:
            self.kinds[key] = self._expand(schema, path, inherited)
        return self.kinds[key]

    def _expand(self, schema: Schema, path: PropertyPath, inherited: frozenset[Flag]) -> str:
        reference = schema.get("$ref")
        if reference in self.expanding:
            return Kind.ANY  # Terraform has no recursive types.
        outer = self.expanding
        self.expanding = outer | {reference} if reference else outer
        kind = self._shape(self._resolve(schema), path, inherited)
        self.expanding = outer
        return kind

    def _shape(self, schema: Schema, path: PropertyPath, inherited: frozenset[Flag]) -> str:
        declared = schema.get("type", [])
        types = ({declared} if isinstance(declared, str) else set(declared)) - {"null"}
        if {"object", "string"} == types and "patternProperties" not in schema:
            return Kind.JSON
        if "items" in schema and types <= {"array", "string"}:
            is_set = schema.get("insertionOrder") is False and schema.get("uniqueItems")
            return (Kind.SET if is_set else Kind.LIST) + self._kind(
                schema["items"], path, inherited
            )
        if patterns := schema.get("patternProperties"):
            element = self._kind(patterns[min(patterns)], path, inherited)
            # cfn-lint widens some maps of strings to whatever a template may write for a string.
            return Kind.MAP + (Kind.STRING if element == Kind.ANY else element)
        if schema.get("properties"):
            return self.facts.add_object(self._attributes(schema, path, inherited))
        if types <= {"object"}:
            return Kind.JSON
        if types <= _SCALARS.keys():
            return Kind.STRING if "string" in types else _SCALARS[min(types)]
        return Kind.ANY
