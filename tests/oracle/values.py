"""Compares a finding's value with Terraform's, across their different spellings."""

import json
import re
from typing import Any

_STEP = re.compile(r'\.?([\w-]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]')
_REDACTED = "(sensitive value)"


def steps(path: str) -> list[str | int]:
    return [name or json.loads(index) for name, index in _STEP.findall(path)]


def leaves(value: Any) -> set[str]:
    """The scalars in a value, embedded JSON included, but for the zero values that equal null."""
    if isinstance(value, str) and value.startswith(("{", "[")) and _is_json(value):
        value = json.loads(value)
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        return set().union(*map(leaves, members))
    if not value or value == _REDACTED:
        return set()
    return {f"{value:g}" if isinstance(value, float) else str(value).lower()}


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def agrees(finding: dict[str, Any], values: dict[str, Any]) -> bool:
    """Whether the finding's live value is the one among the refreshed `values`."""
    actual = finding.get("actual")
    if actual == _REDACTED:
        return True
    path = steps(finding["attribute"])
    if path[0] == "tags" and "tags_all" in values:
        path[0] = "tags_all"
    here: Any = values
    # The index of a set's member follows the order of AWS's reply, so go no further than the set.
    while path and (isinstance(here, dict) or (isinstance(here, list) and len(here) == 1)):
        step = path.pop(0)
        here = here[0] if isinstance(here, list) else here.get(step)
    if not path and finding["change"] == "removed" and isinstance(here, list):
        return finding.get("expected") not in here
    # Otherwise the finding is about a member of what is here, or a part of a document.
    is_whole = not path and finding["path"] == finding["attribute"] and not isinstance(here, list)
    return leaves(actual) == leaves(here) if is_whole else leaves(actual) <= leaves(here)
