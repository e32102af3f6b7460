"""Every check of one estate, in order, so that no test depends on another."""

from dataclasses import dataclass
from types import ModuleType
from typing import Any

from .estate import Check, Estate


@dataclass(frozen=True)
class Story:
    recorded: dict[str, dict[str, Any]]
    applied: Check
    applied_with_settings: Check
    incomplete: Check
    denied: Check
    elsewhere: Check
    after_harmless: Check
    # By format.
    after_drift: dict[str, Check]

    @property
    def checks(self) -> list[Check]:
        single = [check for check in vars(self).values() if isinstance(check, Check)]
        return single + list(self.after_drift.values())


def tell(estate: Estate, host: ModuleType, incomplete_settings: dict[str, Any]) -> Story:
    admin = estate.server.admin
    applied = estate.check(admin)
    applied_with_settings = estate.check(admin, settings={}, traced=True)
    incomplete = estate.check(admin, settings=incomplete_settings)
    denied = estate.check(estate.server.stranger(), traced=True)
    with host.empty() as other:
        elsewhere = estate.check(other.admin)
    estate.change(harmless=True)
    after_harmless = estate.check(admin)
    estate.change(harmless=False)
    formats = ("json", "text", "markdown")
    return Story(
        recorded=estate.recorded(),
        applied=applied,
        applied_with_settings=applied_with_settings,
        incomplete=incomplete,
        denied=denied,
        elsewhere=elsewhere,
        after_harmless=after_harmless,
        after_drift={format: estate.check(admin, format, traced=True) for format in formats},
    )
