//! DynamoDB.

use crate::harness::*;

const KEY: &str = "arn:aws:kms:us-east-1:123456789012:key/1";

fn serving(mut table: Value) -> Stub {
    table["TableArn"] = json!("arn:table");
    let backups = json!({"ContinuousBackupsStatus": "ENABLED"});
    Stub::new()
        .on("DescribeTable", Reply::json(json!({"Table": table})))
        .on("DescribeContinuousBackups", Reply::json(json!({"ContinuousBackupsDescription": backups})))
        .on("DescribeTimeToLive", Reply::json(json!({"TimeToLiveDescription": {"TimeToLiveStatus": "DISABLED"}})))
        .on("ListTagsOfResource", Reply::json(json!({"Tags": []})))
        .on("DescribeScalableTargets", Reply::json(json!({"ScalableTargets": []})))
}

fn read(stub: &Stub) -> Resource {
    stub.read_one("aws_dynamodb_table", json!({"id": "orders"}))
}

#[test]
fn tags_come_from_every_page() {
    let stub = serving(json!({}))
        .on("ListTagsOfResource", Reply::json(json!({"Tags": [{"Key": "a", "Value": "1"}], "NextToken": "page2"})))
        .on_text("ListTagsOfResource", "page2", Reply::json(json!({"Tags": [{"Key": "b", "Value": "2"}]})));

    read(&stub).assert_has(json!({"tags": {"a": "1", "b": "2"}}));
}

#[test]
fn the_key_that_aws_manages_is_no_key_and_any_other_is_named() {
    let key_with = |alias: &str| {
        let stub = serving(json!({"SSEDescription": {"Status": "ENABLED", "KMSMasterKeyArn": KEY}}))
            .on("ListAliases", Reply::json(json!({"Aliases": [{"AliasName": alias}]})));
        read(&stub).found()["server_side_encryption"][0]["kms_key_arn"].clone()
    };

    assert_eq!(key_with("alias/aws/dynamodb"), Value::Null);
    assert_eq!(key_with("alias/mine"), KEY);
}

#[test]
fn what_dynamodb_leaves_unsaid_has_the_providers_default() {
    let stub = serving(json!({"Replicas": [{"RegionName": "eu-west-1"}]}));

    stub.read_one("aws_dynamodb_table", json!({"id": "orders", "table_class": "STANDARD"})).assert_has(json!({
        "billing_mode": "PROVISIONED",
        "table_class": "STANDARD",
        "stream_enabled": false,
        "ttl": [{"enabled": false}],
        "replica": [{"region_name": "eu-west-1", "consistency_mode": "EVENTUAL"}],
    }));
}

#[test]
fn a_table_is_busy_while_creating_compared_while_updating_and_gone_once_deleting() {
    assert_eq!(read(&serving(json!({"TableStatus": "CREATING"}))).cause(), Some(Cause::Busy));
    read(&serving(json!({"TableStatus": "UPDATING", "DeletionProtectionEnabled": false})))
        .assert_has(json!({"deletion_protection_enabled": false}));
    assert!(read(&serving(json!({"TableStatus": "DELETING"}))).is_gone());
    assert!(read(&Stub::new().on("DescribeTable", Reply::error(400, "ResourceNotFoundException"))).is_gone());
}
