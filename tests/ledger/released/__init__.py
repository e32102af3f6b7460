"""A ledger as the first release wrote it, with one drift told and one whose alert was refused.

Nothing but that release may write `objects/`. To record them, from `tests/`:

    TRUEDRIFT_BIN=FOLDER_OF_ITS_BINARIES python -m ledger.released
"""

from pathlib import Path

from support.job import Job
from support.states import Cluster, LogGroup, state

OBJECTS = Path(__file__).with_name("objects")


class Estate:
    """Every name is fixed, since the ledger's keys and ids derive from them."""

    def __init__(self, aws, folder, through=None):
        self.job = Job(aws, folder, through, name="released")
        self.cluster, self.group = Cluster(aws, "released"), LogGroup(aws, "released")
        recorded = state(self.cluster.recorded(), self.group.recorded())
        self.source = self.job.upload("orders.tfstate", recorded)

    def check(self, expect):
        self.job.check(self.source, expect=expect)
