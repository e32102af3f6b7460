//! Secrets Manager.

use crate::harness::*;

fn secret_and_its_policy() -> [Resource; 2] {
    [
        resource("aws_secretsmanager_secret", json!({"id": "arn:secret"})),
        resource("aws_secretsmanager_secret_policy", json!({"secret_arn": "arn:secret"})),
    ]
}

fn rotation(rules: Value) -> Resource {
    resource("aws_secretsmanager_secret_rotation", json!({"id": "arn:secret", "rotation_rules": [rules]}))
}

fn version(id: &str) -> Resource {
    resource("aws_secretsmanager_secret_version", json!({"secret_id": "arn:secret", "version_id": id}))
}

fn describing(mut secret: Value) -> Stub {
    secret["ARN"] = "arn:secret".into();
    Stub::new().on("DescribeSecret", Reply::json(secret))
}

#[test]
fn a_secret_is_gone_once_its_deletion_is_scheduled() {
    for reply in [
        Reply::json(json!({"ARN": "arn:secret", "DeletedDate": 1_700_000_000})),
        Reply::error(400, "ResourceNotFoundException"),
    ] {
        let stub = Stub::new().on("DescribeSecret", reply);
        let read = stub.read(secret_and_its_policy().into_iter().chain([rotation(json!({})), version("v1")]));

        assert!(read.iter().all(Outcome::is_gone));
        assert_eq!(stub.calls("DescribeSecret").len(), 1);
    }
}

#[test]
fn a_replica_has_its_settings_and_not_its_status() {
    let replica = json!({"Region": "eu-west-1", "KmsKeyId": "alias/aws/secretsmanager", "Status": "InProgress"});
    let stub = Stub::new()
        .on("DescribeSecret", Reply::json(json!({"ARN": "arn:secret", "ReplicationStatus": [replica]})))
        .on("GetResourcePolicy", Reply::json(json!({"ARN": "arn:secret"})));

    let read = stub.read(secret_and_its_policy());

    read[0].assert_has(
        json!({"replica": [{"region": "eu-west-1", "kms_key_id": "alias/aws/secretsmanager"}], "policy": null}),
    );
    read[1].assert_has(json!({"policy": null}));
}

#[test]
fn a_version_has_its_labels_and_outlives_them() {
    let stub = describing(json!({"VersionIdsToStages": {"v2": ["AWSPREVIOUS"], "v3": ["AWSCURRENT"]}}));

    let read = stub.read([version("v1"), version("v2")]);

    assert_eq!(read[0].found(), json!({"version_stages": []}));
    assert_eq!(read[1].found(), json!({"version_stages": ["AWSPREVIOUS"]}));
}

#[test]
fn a_version_brings_along_whether_its_secret_has_rotated() {
    for (date, has_rotated) in [(json!(1_700_000_000), true), (Value::Null, false)] {
        let read = describing(json!({"RotationEnabled": true, "LastRotatedDate": date})).read([version("v1")]);

        let rotation = json!({"secret_id": "arn:secret", "rotation_enabled": true, "has_rotated": has_rotated});
        assert_eq!(read[0].evidence("aws_secretsmanager_secret_rotation"), [rotation]);
    }
}

#[test]
fn a_rotation_that_was_turned_off_shows_only_that() {
    let rules = json!({"AutomaticallyAfterDays": 30});
    let stub = describing(json!({"RotationEnabled": false, "RotationLambdaARN": "arn:rotate", "RotationRules": rules}));

    assert_eq!(stub.read([rotation(json!({}))])[0].found(), json!({"rotation_enabled": false}));
}

#[test]
fn the_days_that_aws_works_out_from_a_schedule_are_no_setting() {
    let rules = json!({"AutomaticallyAfterDays": 31, "ScheduleExpression": "cron(0 1 1 * ? *)", "Duration": "2h"});
    let stub = describing(json!({"RotationEnabled": true, "RotationLambdaARN": "arn:rotate", "RotationRules": rules}));

    let read = stub.read([
        rotation(json!({"automatically_after_days": 28, "schedule_expression": "cron(0 1 1 * ? *)"})),
        rotation(json!({"automatically_after_days": 31, "schedule_expression": ""})),
    ]);

    let live = json!({"duration": "2h", "schedule_expression": "cron(0 1 1 * ? *)"});
    read[0].assert_has(json!({"rotation_lambda_arn": "arn:rotate", "rotation_rules": [live]}));
    assert_eq!(read[1].found()["rotation_rules"][0].get("automatically_after_days"), Some(&Value::Null));
}
