"""An upgrade takes over the ledger that the first release wrote."""

from ledger.released import OBJECTS, Estate

CLUSTER, GROUP = "aws_rds_cluster.orders", "aws_cloudwatch_log_group.app"


def news(job):
    return [
        (
            [f["address"] for f in a["findings"]],
            {f["address"]: f["resolution"] for f in a["resolved"]},
        )
        for a in job.news()
    ]


def test_the_unsent_alert_goes_out_once_and_open_drift_is_neither_retold_nor_lost(aws, tmp_path):
    estate = Estate(aws, tmp_path)
    estate.cluster.keep_backups_for(1)
    estate.group.keep_for(1)
    for path in OBJECTS.rglob("*.json"):
        estate.job.put_in_ledger(path.relative_to(OBJECTS).as_posix(), path.read_bytes())

    for _ in range(2):
        estate.check(expect=2)
    assert news(estate.job) == [([GROUP], {})]

    estate.cluster.keep_backups_for(7)
    estate.group.keep_for(7)
    for _ in range(2):
        estate.check(expect=0)
    assert news(estate.job) == [([], {CLUSTER: "reverted", GROUP: "reverted"})]
