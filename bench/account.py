"""Twenty states of one account: the requests of one run, beside those of Terraform's refreshes."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from support import Terraform, moto, truedrift
from support.relay import relay

from .measure import Row, require

STATES = 20


def twenty_states(scratch: Path) -> Iterator[Row]:
    with moto() as emulator, relay(emulator.url) as between:
        aws = replace(emulator, url=between.url, proxy_url=between.url)
        terraform = Terraform(scratch, aws)
        (scratch / "service").mkdir()
        shutil.copy(Path(__file__).with_name("account.tf"), scratch / "service")
        call = 'source = "./service"\nfor_each = var.names\nname = each.key'
        root = f'variable "names" {{ type = set(string) }}\nmodule "service" {{\n{call}\n}}'
        (scratch / "main.tf").write_text(root)
        names = [f"service-{number}" for number in range(STATES)]
        # One apply, which is then cut into the states that twenty would have left.
        terraform.set_variables(names=names).init().apply().apply("-refresh-only")
        whole = json.loads((scratch / "terraform.tfstate").read_text())
        paths = [scratch / f"{name}.tfstate" for name in names]
        for name, path in zip(names, paths, strict=True):
            own = [one for one in whole["resources"] if f'["{name}"]' in one["module"]]
            path.write_text(json.dumps(whole | {"resources": own}))

        def requests_of_check(*states: Path) -> Counter[str]:
            between.requests.clear()
            reports = json.loads(truedrift("check", *states, "--format=json", aws=aws).stdout)
            require(not any(one["unchecked"] for one in reports["reports"]), "all to be checked")
            return Counter(request.service for request in between.requests)

        together = requests_of_check(*paths)
        apart = sum(requests_of_check(path).total() for path in paths)
        between.requests.clear()
        for name, path in zip(names, paths, strict=True):
            terraform.set_variables(names=[name])("plan", "-refresh-only", f"-state={path}")
        theirs = len(between.requests)

    ours, services = (
        together.total(),
        ", ".join(f"{name} {n}" for name, n in together.most_common()),
    )
    measured = f"{ours}; Terraform {theirs}: {theirs / ours:.1f} times fewer"
    yield Row(
        f"{STATES} states in one run: requests", measured, "3 times fewer", theirs >= 3 * ours
    )
    yield Row("The same, by service", services)
    yield Row("The same, each in a run of its own", f"{apart}: {theirs / apart:.1f} times fewer")
