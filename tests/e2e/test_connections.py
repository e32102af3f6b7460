"""AWS keeps connections open and gives each bucket a host of its own. No emulator does either."""

import json

from support import BIN, moto, run
from support.relay import relay
from support.states import resource, state

BUCKETS = 60
# What macOS allows a process. Lambda allows 1,024.
OPEN_FILES = 256


def test_many_buckets_are_read_within_a_low_limit_on_open_files():
    names = [f"bucket-{number}" for number in range(BUCKETS)]
    recorded = state(*(resource("aws_s3_bucket", name, id=name, tags={}) for name in names))
    with moto() as aws, relay(aws.url) as proxy:
        for name in names:
            aws.client("s3").create_bucket(Bucket=name)
        proxy.latency = 0.05
        by_name = aws.url.replace("127.0.0.1", "localhost")
        env = aws.env | {"AWS_ENDPOINT_URL_S3": by_name, "HTTP_PROXY": proxy.url}
        limited = ["sh", "-c", f'ulimit -n {OPEN_FILES} && exec "$@"', "sh"]
        check = [BIN / "truedrift", "check", "-", "--format=json"]
        result = run([*limited, *check], env=env, stdin=recorded, expect=None)

    (report,) = json.loads(result.stdout)["reports"]
    assert (report["checked"], report["unchecked"], report["findings"]) == (BUCKETS, [], [])
    hosts = {headers["host"] for _, _, headers, _ in proxy.requests}
    assert len(hosts) > BUCKETS, "each bucket's, and that of STS"
