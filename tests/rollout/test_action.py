"""action.yml, on a stand-in for GitHub's runner."""

import re
import shutil

import pytest
import yaml

from support import ROOT, environment, run
from support.plans import Planned, plan, retention
from support.release import VERSION, release
from support.website import website

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
OPENED = Planned("aws_db_instance.a", {"publicly_accessible": False}, {"publicly_accessible": True})


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return release(tmp_path_factory.mktemp("release"), with_functions=False)


class Runner:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.files = {name: folder / name for name in ("OUTPUT", "STEP_SUMMARY", "PATH")}

    def use(self, expect, env=None, **given):
        inputs = {name: spec.get("default", "") for name, spec in ACTION["inputs"].items()}
        inputs |= {name.replace("_", "-"): value for name, value in given.items()}
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        context["github.action_repository || github.repository"] = "acme/truedrift"
        (step,) = ACTION["runs"]["steps"]
        assert "${{" not in step["run"]
        env = (env or environment()) | {
            **{name: context[value.strip("${} ")] for name, value in step["env"].items()},
            **{f"GITHUB_{name}": str(path) for name, path in self.files.items()},
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_SERVER_URL": self.server,
            "RUNNER_OS": "Linux",
            "RUNNER_ARCH": "X64",
            "RUNNER_TEMP": str(self.folder / "temp"),
        }
        return run(["bash", "-ec", step["run"]], env=env, cwd=self.folder, expect=expect)

    def outputs(self):
        left = dict(line.split("=") for line in self.files["OUTPUT"].read_text().splitlines())
        return {
            name: left[re.search(r"steps\.check\.outputs\.(\w+)", spec["value"])[1]]
            for name, spec in ACTION["outputs"].items()
        }


@pytest.fixture
def runner(published, tmp_path):
    shutil.copytree(published, tmp_path / f"site/acme/truedrift/releases/download/v{VERSION}")
    (tmp_path / "plan.json").write_text(
        plan(OPENED, Planned("aws_vpc.a", *[{"tags": {"a": n}} for n in "12"]))
    )
    with website(tmp_path / "site") as server:
        yield Runner(tmp_path, server)


def test_drift_gives_annotations_a_summary_and_outputs(runner):
    log = runner.use(0, sources="plan.json", name="orders").stdout.splitlines()

    assert log[0].startswith("::error title=Drift%3A orders::aws_db_instance.a: publicly_acc")
    assert log[1].startswith("::warning title=Drift%3A orders::aws_vpc.a: tags.a")
    assert runner.outputs() == {"status": "2", "drift": "2", "high": "1", "unchecked": "0"}
    assert "`aws_db_instance.a`" in runner.files["STEP_SUMMARY"].read_text()
    run([f"{runner.files['PATH'].read_text().strip()}/truedrift", "--version"], env=environment())


@pytest.mark.parametrize(
    ("inputs", "status"),
    [
        ({"stop_on": "replace,high"}, 3),
        ({"fail_on_drift": "true"}, 2),
        ({"fail_on": "unchecked"}, 2),
        ({"sources": "no-such-plan.json"}, 1),
    ],
)
def test_the_step_fails_where_it_is_asked_to_and_on_an_error(runner, inputs, status):
    runner.use(status, **{"sources": "plan.json"} | inputs)

    assert f"status={status}\n" in runner.files["OUTPUT"].read_text()


def test_inputs_are_never_read_as_shell_or_as_options(runner, job):
    odd = "--all $(touch pwned) *.json"
    (runner.folder / odd).write_text(plan(retention(1)))

    runner.use(0, job.env, sources=f"plan.json\r\n\r\n  {odd}\r\n", notify=job.topic)

    assert sorted(alert["source"] for alert in job.news()) == [odd, "plan.json"]
    assert not (runner.folder / "pwned").exists()


@pytest.mark.parametrize("inputs", [{"sources": " \n"}, {"fail_on_drift": "yes"}])
def test_a_mistake_in_the_inputs_is_an_error(runner, inputs):
    log = runner.use(1, **{"sources": "plan.json"} | inputs).stdout

    assert log.startswith(f"::error title=truedrift::{next(iter(inputs)).replace('_', '-')} ")


def test_an_archive_that_does_not_match_its_checksum_is_never_unpacked(runner):
    (archive,) = runner.folder.glob("site/**/*-linux-x86_64.tar.gz")
    archive.write_bytes(archive.read_bytes() + b"\0")

    assert "does not match its checksum" in runner.use(1, sources="plan.json").stderr
    assert not (runner.folder / "temp").exists()
