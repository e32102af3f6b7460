//! Secrets Manager.

use crate::harness::*;

fn secret_and_its_policy() -> [Resource; 2] {
    [
        resource("aws_secretsmanager_secret", json!({"id": "arn:secret"})),
        resource("aws_secretsmanager_secret_policy", json!({"secret_arn": "arn:secret"})),
    ]
}

#[test]
fn a_secret_is_gone_once_its_deletion_is_scheduled() {
    for reply in [
        Reply::json(json!({"ARN": "arn:secret", "DeletedDate": 1_700_000_000})),
        Reply::error(400, "ResourceNotFoundException"),
    ] {
        assert!(Stub::new().on("DescribeSecret", reply).read(secret_and_its_policy()).iter().all(Outcome::is_gone));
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
