//! KMS.

use crate::harness::*;

fn serving(mut key: Value) -> Stub {
    key["KeyId"] = json!("1");
    Stub::new()
        .on("DescribeKey", Reply::json(json!({"KeyMetadata": key})))
        .on("GetKeyPolicy", Reply::json(json!({"Policy": "{}"})))
        .on("ListResourceTags", Reply::json(json!({"Tags": []})))
}

fn read(stub: &Stub) -> Resource {
    stub.read_one("aws_kms_key", json!({"id": "1"}))
}

#[test]
fn tags_come_from_every_page() {
    let first = json!({"Tags": [{"TagKey": "a", "TagValue": "1"}], "Truncated": true, "NextMarker": "page2"});
    let stub = serving(json!({})).on("ListResourceTags", Reply::json(first)).on_text(
        "ListResourceTags",
        "page2",
        Reply::json(json!({"Tags": [{"TagKey": "b", "TagValue": "2"}]})),
    );

    read(&stub).assert_has(json!({"tags": {"a": "1", "b": "2"}}));
}

#[test]
fn rotation_is_asked_only_of_keys_that_can_rotate() {
    let rotating = Reply::json(json!({"KeyRotationEnabled": true, "RotationPeriodInDays": 90}));
    let symmetric =
        serving(json!({"Origin": "AWS_KMS", "KeySpec": "SYMMETRIC_DEFAULT"})).on("GetKeyRotationStatus", rotating);

    read(&symmetric).assert_has(json!({"enable_key_rotation": true, "rotation_period_in_days": 90}));
    read(&serving(json!({"Origin": "AWS_KMS", "KeySpec": "RSA_2048"})))
        .assert_has(json!({"enable_key_rotation": false}));
}

#[test]
fn a_key_is_gone_once_its_deletion_is_scheduled() {
    assert!(read(&serving(json!({"KeyState": "PendingDeletion"}))).is_gone());
    assert!(read(&serving(json!({"KeyState": "PendingReplicaDeletion"}))).is_gone());
    assert!(read(&Stub::new().on("DescribeKey", Reply::error(400, "NotFoundException"))).is_gone());
}

#[test]
fn an_alias_names_its_key_as_the_state_does() {
    let stub = serving(json!({"Arn": "arn:key/1"}));
    let alias = |target| stub.read_one("aws_kms_alias", json!({"id": "alias/data", "target_key_id": target}));

    alias("2").assert_has(json!({"target_key_id": "1"}));
    alias("arn:key/2").assert_has(json!({"target_key_id": "arn:key/1"}));
}
