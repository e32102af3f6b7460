"""How a service's file says what is changed by hand, and what must be reported.

    @drift("aws_vpc.main", "enable_dns_support")
    def dns_turned_off(aws, vpc):
        aws.ec2.modify_vpc_attribute(VpcId=vpc["id"], EnableDnsSupport={"Value": False})

A change is given the clients, and the recorded attributes of the resource that its topmost
decorator names. `aws["aws_subnet.a"]` gives those of another. Stack decorators for a change that
shows in several places. Changes are made in the order of the file, the harmless ones first.

The file may also define `before_apply(aws)` and `after_apply(aws)`, and `NOT_ON_MOTO`, which maps
each type that has no change here to the reason.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Expectation:
    address: str
    # Covers what is below it too. None for the whole resource.
    attribute: str | None
    findings: int = 1
    terraform_misses: str | None = None

    def covers(self, finding: dict[str, Any]) -> bool:
        path = finding["attribute"]
        if finding["address"] != self.address or None in (path, self.attribute):
            return bool(finding["address"] == self.address and path == self.attribute)
        return bool(f"{path}.".startswith((f"{self.attribute}.", f"{self.attribute}[")))


@dataclass
class Change:
    make: Callable[..., object]
    subject: str = ""
    # Empty for a harmless change.
    expectations: list[Expectation] = field(default_factory=list)

    @property
    def service(self) -> str:
        return self.make.__module__.rpartition(".")[2]

    @property
    def name(self) -> str:
        return f"{self.service}.{self.make.__name__}"


Decorator = Callable[[Change | Callable[..., object]], Change]


def drift(
    address: str, *attributes: str, findings: int = 1, terraform_misses: str | None = None
) -> Decorator:
    """Each of the attributes must have exactly this many findings.

    `terraform_misses` says why Terraform's refresh cannot vouch for the reported value.
    """
    assert attributes, "name an attribute, or use `gone`"
    return _expecting(address, attributes, findings, terraform_misses)


def gone(address: str, terraform_misses: str | None = None) -> Decorator:
    return _expecting(address, (None,), 1, terraform_misses)


def harmless(address: str) -> Decorator:
    return _expecting(address, (), 0, None)


def _expecting(
    address: str, attributes: tuple[str | None, ...], findings: int, terraform_misses: str | None
) -> Decorator:
    def decorate(target: Change | Callable[..., object]) -> Change:
        change = target if isinstance(target, Change) else Change(target)
        change.subject = address
        change.expectations += [
            Expectation(f"module.{change.service}.{address}", attribute, findings, terraform_misses)
            for attribute in attributes
        ]
        return change

    return decorate
