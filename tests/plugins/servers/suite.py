"""What must hold on every server. Each test file names one, and gives it a `story`."""

import re
from base64 import b64encode

from .estate import listed_in

STATE_ONLY = ("random_", "terraform_data.")


def live(story):
    return [address for address in story.recorded if not address.startswith(STATE_ONLY)]


def spellings(secret):
    """As it is, and in base64, wherever in a longer text it stands."""
    shifted = (b64encode(bytes(shift) + secret.encode()).decode() for shift in range(3))
    return [secret, *(text[start:-4] for text, start in zip(shifted, (0, 2, 3), strict=True))]


class Suite:
    def test_what_was_applied_is_checked_whole_and_clean(self, story):
        for check in (story.applied, story.applied_with_settings):
            assert (check.drift, check.report["unchecked"], check.status) == ([], [], 0)
            assert check.report["checked"] == len(live(story))
            assert check.report["state_only"] == len(story.recorded) - len(live(story)) > 0

    def test_harmless_changes_are_silent(self, story):
        check = story.after_harmless
        assert (check.drift, check.report["unchecked"], check.status) == ([], [], 0)

    def test_each_change_is_reported_once(self, story, change):
        drift = story.after_drift["json"].drift
        for expected in change.expectations:
            found = [finding for finding in drift if expected.covers(finding)]
            assert len(found) == expected.findings, found

    def test_nothing_else_is_reported(self, story):
        check = story.after_drift["json"]
        expected = [one for change in listed_in(self.changes) for one in change.expectations]
        others = [found for found in check.drift if not any(one.covers(found) for one in expected)]
        assert (others, check.report["unchecked"], check.status) == ([], [], 2)

    def test_every_type_is_changed(self, story):
        changes = listed_in(self.changes)
        changed = {one.address.split(".")[2] for change in changes for one in change.expectations}
        unchanged = {address.split(".")[0] for address in live(story)} - changed
        assert unchanged == set(getattr(self.changes, "NEVER_CHANGED", ()))

    def test_every_format_tells_of_the_drift(self, story):
        addresses = {finding["address"] for finding in story.after_drift["json"].drift}
        for check in (story.after_drift["text"], story.after_drift["markdown"]):
            assert check.status == 2
            assert {address for address in addresses if address not in check.stdout} == set()

    def test_no_secret_shows_anywhere(self, story):
        passwords = [one["result"] for one in story.recorded.values() if "bcrypt_hash" in one]
        secrets = ["planted-", *passwords]
        hints = [re.escape(text) for secret in secrets for text in spellings(secret)]
        pattern = re.compile("|".join([*hints, "md5[0-9a-f]{32}"]))
        assert passwords and len(pattern.findall(str(story.recorded))) > len(passwords)
        for check in story.checks:
            files = {name: content.decode("latin-1") for name, content in check.files.items()}
            for name, text in ({"stdout": check.stdout, "stderr": check.stderr} | files).items():
                assert not pattern.search(text), name

    def test_only_schemas_are_left_on_disk(self, story):
        left = {name for check in story.checks for name in check.files}
        assert left and all(name.startswith(".cache/truedrift/") for name in left), left

    def test_a_denial_is_no_deletion(self, story):
        causes = {unchecked["cause"] for unchecked in story.denied.report["unchecked"]}
        assert (story.denied.drift, story.denied.status) == ([], 1)
        assert "denied" in causes and causes <= {"denied", "failed", "unconfirmed"}

    def test_nothing_is_missing_from_the_wrong_server(self, story):
        report = story.elsewhere.report
        assert (story.elsewhere.drift, report["checked"]) == ([], 0)
        assert "unconfirmed" in {unchecked["cause"] for unchecked in report["unchecked"]}

    def test_a_missing_setting_is_named(self, story):
        report = story.incomplete.report
        assert (story.incomplete.status, len(report["unchecked"])) == (1, len(live(story)))
        for unchecked in report["unchecked"]:
            assert unchecked["cause"] == "failed" and self.missing in unchecked["detail"]
