"""A service that accepts requests and never answers costs one timeout, whatever the work."""

import json

from support import BIN, run
from support.relay import calls, to_service
from support.states import Queue, state

# The requests that one service may have in flight, and that may start as the first ones fail.
ONE_ROUND = 8


def reports(result):
    return json.loads(result.stdout)["reports"]


def test_a_silent_sts_is_not_asked_again_for_each_state(job, wire, aws):
    sources = [job.save(f"{n}.tfstate", state(Queue(aws).recorded())) for n in range(8)]
    with wire.silent(to_service("sts")) as silence:
        result = job.run("check", *sources, "--format=json", expect=1)

    assert silence.accepted > 0
    assert silence.late == 0
    assert [len(report["unchecked"]) for report in reports(result)] == [1] * 8


def test_a_silent_service_is_not_asked_again_for_each_resource(job, wire, aws, drifted):
    queues = [Queue(aws).recorded(f"q{number}") for number in range(100)]
    source = job.save("app.tfstate", state(*queues, drifted.recorded()))
    with wire.silent(to_service("sqs"), most_late=ONE_ROUND) as silence:
        report = job.report(source, expect=1)

    assert silence.accepted > 0
    assert silence.late <= ONE_ROUND
    assert len({entry["address"] for entry in report["unchecked"]}) == 100
    assert [finding["address"] for finding in report["findings"]] == ["aws_rds_cluster.orders"]


def test_a_silent_s3_is_not_asked_again_for_each_argument(job, wire):
    sources = [job.upload(f"{number}.tfstate", state()) for number in range(3)]
    with wire.silent(to_service("s3")) as silence:
        result = job.run("check", *sources, "--format=json", expect=1)

    assert silence.accepted > 0
    assert silence.late == 0
    assert [report["source"] for report in reports(result) if report["error"]] == sources


def test_a_silent_lock_table_is_an_error(job, wire, drifted):
    job.configure('[watch]\nlock_table = "locks"')
    source = job.upload("orders.tfstate", state(drifted.recorded()))
    command = [BIN / "truedrift", "check", source, "--notify", job.topic]
    with wire.silent(calls("GetItem")) as silence:
        result = run(command, env=job.env, cwd=job.folder, expect=1, timeout=180)

    assert (silence.accepted, silence.late) == (1, 0)
    assert "backup_retention_period" in result.stdout
