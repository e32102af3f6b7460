"""Rewrites the facts: terraform providers schema -json | python -m scripts.facts PROVIDER"""

import importlib.resources
import json
import sys
from pathlib import Path

from . import aws, awscc, replacing

OUTPUT = Path(__file__).parents[2] / "shared/normalize/src/schema/facts"


def main() -> None:
    cloudformation = Path(str(importlib.resources.files("cfnlint"))) / "data/schemas"
    schemas = json.load(sys.stdin)
    tables = {
        "aws.txt": aws.table(schemas, replacing.by_type(Path(sys.argv[1]), aws.provider(schemas))),
        "awscc.txt": awscc.table(awscc.load(cloudformation)),
    }
    for name, table in tables.items():
        (OUTPUT / name).write_text(table.text(), encoding="ascii", newline="\n")


main()
