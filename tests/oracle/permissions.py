"""Names the IAM action that a recorded request needs."""

import re
from functools import cache
from typing import Any
from urllib.parse import parse_qs, urlsplit

import botocore.session

# Where the name under which requests are signed is not the prefix of the actions.
_PREFIXES = {"monitoring": "cloudwatch", "cloudcontrolapi": "cloudformation"}
# Where an action is not named after its operation.
_ACTIONS = {
    "s3:GetBucketAccelerateConfiguration": "s3:GetAccelerateConfiguration",
    "s3:GetBucketCors": "s3:GetBucketCORS",
    "s3:GetBucketEncryption": "s3:GetEncryptionConfiguration",
    "s3:GetBucketLifecycleConfiguration": "s3:GetLifecycleConfiguration",
    "s3:GetBucketNotificationConfiguration": "s3:GetBucketNotification",
    "s3:GetBucketReplication": "s3:GetReplicationConfiguration",
    "s3:GetObjectLockConfiguration": "s3:GetBucketObjectLockConfiguration",
    "s3:GetPublicAccessBlock": "s3:GetBucketPublicAccessBlock",
    "s3:HeadBucket": "s3:ListBucket",
    "s3:ListBuckets": "s3:ListAllMyBuckets",
}
NEEDS_NO_PERMISSION = {"sts:GetCallerIdentity"}


def action(method: str, target: str, headers: dict[str, str], body: bytes) -> str:
    headers = {name.lower(): value for name, value in headers.items()}
    service = headers["authorization"].split("/")[3]
    if "x-amz-target" in headers:
        operation = headers["x-amz-target"].rpartition(".")[2]
    elif "smithy-protocol" in headers:
        operation = target.rpartition("/")[2]
    elif "form-urlencoded" in headers.get("content-type", ""):
        (operation,) = parse_qs(body.decode())["Action"]
    else:
        operation = _routed(service, method, target)
    name = f"{_PREFIXES.get(service, service)}:{operation}"
    return _ACTIONS.get(name, name)


def _routed(service: str, method: str, target: str) -> str:
    """The operation of a REST service whose route is the closest match."""
    url = urlsplit(target)
    query = parse_qs(url.query, keep_blank_values=True).keys()
    matches = [
        (len(keys), name)
        for name, verb, pattern, keys in _routes(service)
        if verb == method and re.fullmatch(pattern, url.path.rstrip("/")) and keys <= query
    ]
    assert matches, f"{service} has no operation {method} {target}"
    return max(matches)[1]


@cache
def _routes(service: str) -> list[tuple[str, str, str, set[str]]]:
    model: Any = botocore.session.get_session().get_service_model(service)
    routes = []
    for operation in map(model.operation_model, model.operation_names):
        path, _, query = operation.http["requestUri"].partition("?")
        pattern = re.sub(r"{\w+}", "[^/]+", re.sub(r"{\w+\+}", ".+", path.rstrip("/")))
        keys = set(parse_qs(query, keep_blank_values=True))
        # Directory buckets are listed by the same route, on another host.
        if not operation.deprecated and operation.name != "ListDirectoryBuckets":
            routes.append((operation.name, operation.http["method"], pattern, keys))
    return routes
