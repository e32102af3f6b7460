"""Many states through the deployed `audit`, the queue and `reconcile`."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from support import ministack
from support.deployment import create_backend, deploy
from support.states import Cluster, state

from .measure import Row

STATES = 1_000


def thousand_states(scratch: Path) -> Iterator[Row]:
    with ministack() as aws:
        create_backend(aws)
        keys = [f"team-{number}/app.tfstate" for number in range(STATES)]
        drifted = keys[::10]
        cluster = Cluster(aws)
        # Written before the deployment, so that only the audit can find them.
        for key in keys:
            body = state(cluster.recorded(days=14 if key in drifted else 7))
            aws.client("s3").put_object(Bucket="states", Key=key, Body=body)

        with deploy(aws, scratch) as deployment:
            deployment.configure(max_sources_per_hour=STATES)
            start = time.perf_counter()
            deployment.audit()
            seconds = time.perf_counter() - start
            deployment.audit()
            entries = map(json.loads, deployment.ledger().values())
            checked = sum(entry.get("checked") == 1 for entry in entries)
            alerts = Counter(message.attributes["source"] for message in deployment.inbox.read())

        is_met = checked == STATES and alerts == Counter(map(deployment.source, drifted))
        yield Row(
            f"{STATES:,} states, {len(drifted)} drifted, audited twice",
            f"{checked:,} checked, {alerts.total()} alerts for {len(alerts)} states; "
            f"{seconds:.0f} s an audit",
            "each is checked, none alerts twice",
            is_met,
        )
