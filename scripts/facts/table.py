"""The text format of a table of facts.

A table has one line for each resource type and one for each distinct nested object, which is
named `@` and a digest of its content. Lines are sorted, and their fields are separated by tabs:

    KEY  HEADER  ATTRIBUTE  ATTRIBUTE ...

HEADER is `CLOUDFORMATION_TYPE IDENTIFIER,... READ_PERMISSION,...` for an awscc type, and otherwise
empty. A type without a read handler has no third word.
ATTRIBUTE is `NAME KIND FLAGS [PROPERTY [DEFAULT]]`, DEFAULT being JSON.
A lone `-` stands for an empty word.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """Any number of collections, then a scalar or an object's key: `Ls`, `MLn`, `S@0123abcd`."""

    LIST = "L"
    SET = "S"
    MAP = "M"
    STRING = "s"
    NUMBER = "n"
    BOOL = "b"
    JSON = "j"
    ANY = "a"


class Flag(StrEnum):
    REQUIRED = "r"
    OPTIONAL = "o"
    COMPUTED = "c"
    BLOCK = "b"
    SENSITIVE = "s"
    WRITE_ONLY = "w"
    CREATE_ONLY = "f"
    ORDER_FREE = "u"
    LOWER_CASED = "l"
    UPPER_CASED = "p"


@dataclass(frozen=True)
class Attribute:
    name: str
    kind: str
    flags: frozenset[Flag]
    property: str | None = None
    default: object = None

    def field(self) -> str:
        words = [self.name, self.kind, "".join(sorted(self.flags)) or "-"]
        if self.property is not None:
            words.append(self.property)
        if any(not word or len(word.split()) > 1 for word in words):
            raise ValueError(f"cannot write the attribute {words}")
        if self.default is not None:
            words.append(json.dumps(self.default, separators=(",", ":"), sort_keys=True))
        return " ".join(words)


def flags(**wanted: object) -> frozenset[Flag]:
    """The flags whose condition holds: `flags(required=True, computed=False)`."""
    return frozenset(Flag[name.upper()] for name, holds in wanted.items() if holds)


class Table:
    def __init__(self) -> None:
        self._lines: dict[str, str] = {}

    def add_type(self, name: str, attributes: Iterable[Attribute], header: str = "") -> None:
        self._lines[name] = f"{header}\t{_fields(attributes)}"

    def add_object(self, attributes: Iterable[Attribute]) -> str:
        """Returns the object's kind. Equal objects share a line, which keeps WAF small."""
        line = f"\t{_fields(attributes)}"
        key = "@" + hashlib.sha256(line.encode()).hexdigest()[:8]
        if self._lines.setdefault(key, line) != line:
            raise ValueError(f"two objects have the key {key}: lengthen the digest")
        return key

    def text(self) -> str:
        return "".join(
            f"{key}\t{line}".rstrip("\t") + "\n" for key, line in sorted(self._lines.items())
        )


def _fields(attributes: Iterable[Attribute]) -> str:
    return "\t".join(
        attribute.field() for attribute in sorted(attributes, key=lambda attribute: attribute.name)
    )
