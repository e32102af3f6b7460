from typing import Any

import pytest

from . import aws, awscc, names, replacing


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("TargetGroupARNs", "target_group_ar_ns"),
        ("Ipv6CidrBlock", "ipv_6_cidr_block"),
        ("S3Bucket", "s3_bucket"),
        ("EC2Fleet", "ec2_fleet"),
        ("MultiAZ", "multi_az"),
        ("VPCZoneIdentifier", "vpc_zone_identifier"),
        ("CloudWatchLogsLogGroupArn", "cloudwatch_logs_log_group_arn"),
        ("CNAMEs", "cnames"),
        ("detail-type", "detail_type"),
    ],
)
def test_property_names(name: str, expected: str) -> None:
    assert names.snake_case(name) == expected


def test_type_names() -> None:
    assert names.type_name("AWS::RDS::DBCluster") == "awscc_rds_db_cluster"
    assert (
        names.type_name("AWS::AutoScaling::AutoScalingGroup")
        == "awscc_autoscaling_auto_scaling_group"
    )


def test_reserved_names_are_replaced_at_the_top() -> None:
    assert names.top_level_name("AWS::WAFv2::RegexPatternSet", "Id") == "regex_pattern_set_id"
    assert names.top_level_name("AWS::AppFlow::Flow", "Provider") == "provider_name"


def fields(text: str) -> dict[str, list[str]]:
    return {key: rest for key, *rest in (line.split("\t") for line in text.splitlines())}


def test_equal_blocks_share_a_line() -> None:
    block = {
        "nesting_mode": "set",
        "block": {"attributes": {"port": {"type": "number", "required": True}}},
    }
    resources = {"aws_thing": {"block": {"block_types": {"out": block, "in": block}}}}
    lines = fields(
        aws.table(
            {"provider_schemas": {"host/hashicorp/aws": {"resource_schemas": resources}}}, {}
        ).text()
    )
    shared, _ = lines
    assert lines == {
        shared: ["", "port n r"],
        "aws_thing": ["", f"in S{shared} bo", f"out S{shared} bo"],
    }


def test_a_mark_applies_to_one_use_of_a_shared_definition() -> None:
    login = {"type": "object", "properties": {"Key": {"type": "string"}}}
    schema = {
        "typeName": "AWS::Some::Thing",
        "definitions": {"Login": login},
        "properties": {"A": {"$ref": "#/definitions/Login"}, "B": {"$ref": "#/definitions/Login"}},
        "writeOnlyProperties": ["/properties/B/Key"],
    }
    lines = fields(awscc.table([schema]).text())
    header, a, b, _ = lines["awscc_some_thing"]
    assert header == "AWS::Some::Thing -"
    assert lines[a.split()[1]] == ["", "key s co Key"]
    assert lines[b.split()[1]] == ["", "key s cow Key"]


def test_recursion_ends() -> None:
    rule = {"$ref": "#/definitions/Rule"}
    schema = {
        "typeName": "AWS::Some::Thing",
        "definitions": {"Rule": {"type": "object", "properties": {"Not": rule}}},
        "properties": {"Rule": rule},
    }
    assert ["", "not a co Not"] in fields(awscc.table([schema]).text()).values()


@pytest.mark.parametrize(
    ("transform", "marks"),
    [
        ("$lowercase(Name)", "clo"),
        ("$lowercase(Name) $OR Name", "clo"),
        ("$uppercase(Name)", "cop"),
        ('$lowercase($substringAfter(Name, "/"))', "co"),
    ],
)
def test_only_a_plain_change_of_case_is_recorded(transform: str, marks: str) -> None:
    schema = {
        "typeName": "AWS::Some::Thing",
        "properties": {"Name": {"type": "string"}},
        "propertyTransform": {"/properties/Name": transform},
    }
    assert fields(awscc.table([schema]).text())["awscc_some_thing"][-1] == f"name s {marks} Name"


def test_a_create_only_property_is_marked() -> None:
    schema = {
        "typeName": "AWS::Some::Thing",
        "properties": {"Name": {"type": "string"}},
        "createOnlyProperties": ["/properties/Name"],
    }
    assert fields(awscc.table([schema]).text())["awscc_some_thing"][-1] == "name s cfo Name"


def test_only_what_forces_a_replacement_both_ways_is_marked() -> None:
    text, number = ({"type": kind, "optional": True} for kind in ("string", "number"))
    disk = {"nesting_mode": "list", "block": {"attributes": {"key": text, "size": number}}}
    block = {"attributes": {"name": text, "note": text}, "block_types": {"disk": disk}}

    def plan(before: dict[str, Any], after: dict[str, Any]) -> list[tuple[str, ...]]:
        old, new = (dict(*side["disk"]) for side in (before, after))
        forcing = {
            ("name",): before["name"] != after["name"],
            ("disk", "key"): old.get("key") != new.get("key"),
            ("disk", "size"): (new.get("size") or 0) < (old.get("size") or 0),
        }
        return [path for path, forces in forcing.items() if forces]

    schemas = {"provider_schemas": {"a/aws": {"resource_schemas": {"aws_thing": {"block": block}}}}}
    lines = fields(aws.table(schemas, {"aws_thing": replacing.arguments(block, plan)}).text())
    assert next(iter(lines.values()))[1:] == ["key s fo", "size n o"]
    assert lines["aws_thing"][2:] == ["name s fo", "note s o"]
