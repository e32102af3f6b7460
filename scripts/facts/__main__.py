"""Rewrites the tables of facts: terraform providers schema -json | python -m scripts.facts"""

import importlib.resources
import json
import sys
from pathlib import Path

from . import aws, awscc

OUTPUT = Path(__file__).parents[2] / "shared/normalize/src/schema/facts"


def main() -> None:
    cloudformation = Path(str(importlib.resources.files("cfnlint"))) / "data/schemas"
    tables = {
        "aws.txt": aws.table(json.load(sys.stdin)),
        "awscc.txt": awscc.table(awscc.load(cloudformation)),
    }
    for name, table in tables.items():
        (OUTPUT / name).write_text(table.text(), encoding="ascii", newline="\n")


main()
