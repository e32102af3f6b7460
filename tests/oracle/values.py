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
    path = steps(finding["attribute"])
    here: Any = values
    if path[0] == "tags" and "tags_all" in values:
        path[0] = "tags_all"
    for step in path:
        if isinstance(here, dict):
            here = here.get(step)
        elif isinstance(here, list) and len(here) == 1 and step == 0 and step is not path[-1]:
            here = here[0]
        else:
            # A member of a set, or part of a document: its position means nothing to Terraform.
            return leaves(actual) <= leaves(here)
    if isinstance(here, dict | list) or isinstance(actual, dict | list):
        return leaves(actual) <= leaves(here)
    return actual == _REDACTED or leaves(actual) == leaves(here)
