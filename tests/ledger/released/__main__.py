from pathlib import Path
from tempfile import TemporaryDirectory

from support import moto
from support.relay import relay

from . import OBJECTS, Estate

with moto() as aws, relay(aws.url) as wire, TemporaryDirectory() as folder:
    estate = Estate(aws, Path(folder), through=wire.url)
    estate.cluster.keep_backups_for(1)
    estate.check(expect=2)
    estate.group.keep_for(1)
    with wire.refusing("Publish", 403, "AuthorizationError"):
        estate.check(expect=1)
    assert estate.job.kinds() == ["drift"]

    for key, text in estate.job.ledger_objects().items():
        (OBJECTS / key).parent.mkdir(parents=True, exist_ok=True)
        (OBJECTS / key).write_text(text, encoding="utf-8")
