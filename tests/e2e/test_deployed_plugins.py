"""Plugins in the deployed function, from their upload to the alert."""

import hashlib
from pathlib import Path

from plugins.stand_in import StandIn
from plugins.stand_in.plugin import SECRET
from support import truedrift
from support.states import state

KEY = "orders.tfstate"
DENIES = {"NeverReadSecrets", "NeverDecryptParameters"}


def function(deployment, name):
    name = deployment.outputs["function_names"][name]
    return deployment.aws.client("lambda").get_function_configuration(FunctionName=name)


def checksum(plugin):
    return hashlib.sha256(plugin.program.read_bytes()).hexdigest()


def test_without_plugins_the_function_is_small_and_denied_secrets(deployment):
    reconcile = function(deployment, "reconcile")

    assert (reconcile["MemorySize"], reconcile["EphemeralStorage"]["Size"]) == (1024, 512)
    assert "TRUEDRIFT_PLUGINS" not in reconcile["Environment"]["Variables"]
    assert deployment.statements().keys() & {*DENIES, "ReadPlugins"} == DENIES


def test_a_pinned_plugin_runs_and_one_that_was_swapped_does_not(fresh, cluster, tmp_path):
    acme, swapped, idle = (StandIn(tmp_path, name) for name in ["acme", "swapped", "idle"])
    recorded = [acme.create("a", motto=SECRET), swapped.create("b"), cluster.recorded()]
    acme.change("a", size=2)
    swapped.change("b", size=3)

    # Among the states, and with every key watched, so that they could be taken for some.
    fresh.configure('[watch]\ninclude = ["*"]')
    url = fresh.source("plugins/")
    pins = truedrift("providers", "upload", acme.providers, url, aws=fresh.aws).stdout
    objects = {
        plugin: {"Bucket": fresh.bucket, "Key": f"plugins/{checksum(plugin)}.tfplugin"}
        for plugin in [acme, swapped, idle]
    }
    # Of the same size, and it would work as well.
    other_build = swapped.program.read_bytes().replace(b"exec env", b"exec\tenv")
    fresh.s3.put_object(**objects[swapped], Body=other_build)

    more = f'plugin_environment_variables = {{ ACME_TOKEN = "{SECRET}" }}\n'
    with fresh.setting(f'{pins}{more}plugin_secret_access = ["ssm"]\n'):
        fresh.configure('[watch]\ninclude = ["*"]', failed_checks=1)
        fresh.upload(KEY, state(*recorded))

        alerts = {alert["kind"]: alert for alert in fresh.alerts(KEY)}
        (finding,) = alerts["drift"]["findings"]
        assert (finding["address"], finding["expected"], finding["actual"]) == (
            "acme_thing.a",
            1,
            2,
        )
        assert "SHA-256" in alerts["problem"]["problem"]
        assert fresh.entry(KEY)["checked"] == 2
        assert swapped.diary() == [] and acme.running() == []

        # Only what was needed and has matched is on the disk.
        given = acme.diary("start")[0]["environment"]
        disk = Path(acme.diary("start")[0]["socket"]).parents[1] / "truedrift-plugins"
        programs = [path for path in disk.iterdir() if path.is_file() and path.stat().st_size]
        assert [path.name for path in programs] == [checksum(acme)]

        # A warm function fetches nothing twice, and takes a plugin that has been put right.
        truedrift("providers", "upload", acme.providers, url, aws=fresh.aws)
        fresh.s3.delete_object(**objects[acme])
        fresh.inbox.clear()
        assert fresh.audit() == 1
        found = [f["address"] for alert in fresh.alerts(KEY) for f in alert.get("findings", [])]
        assert found == ["swapped_thing.b"] and fresh.entry(KEY)["checked"] == 3

        # With its plugin lost, a provider's open drift does not end.
        fresh.inbox.clear()
        (disk / checksum(acme)).unlink()
        fresh.audit()
        assert [alert["kind"] for alert in fresh.alerts(KEY)] == ["problem"]

        assert given["ACME_TOKEN"] == SECRET
        assert "ACME_TOKEN" not in function(fresh, "audit")["Environment"]["Variables"]
        assert SECRET not in str([fresh.ledger(), fresh.emails.read(), fresh.logs("reconcile")])
        assert {m.attributes["source"] for m in fresh.emails.read()} == {fresh.source(KEY)}
        reconcile, granted = function(fresh, "reconcile"), fresh.statements()
        assert (reconcile["MemorySize"], reconcile["EphemeralStorage"]["Size"]) == (1769, 513)
        assert granted.keys() & DENIES == {"NeverReadSecrets"}
        assert len(granted["ReadPlugins"]["Resource"]) == 3
