//! S3.

use crate::harness::*;

fn body(root: &str, members: &str) -> Reply {
    Reply::xml(format!("<{root}>{members}</{root}>"))
}

/// What S3 says of a bucket on which nothing was ever set.
fn bare_bucket() -> Stub {
    Stub::new()
        .on("GetBucketAccelerateConfiguration", Reply::error(400, "UnsupportedArgument"))
        .on("GetBucketAcl", body("AccessControlPolicy", "<AccessControlList/>"))
        .on("GetBucketCors", Reply::error(404, "NoSuchCORSConfiguration"))
        .on("GetBucketEncryption", Reply::error(404, "ServerSideEncryptionConfigurationNotFoundError"))
        .on("GetBucketLifecycleConfiguration", Reply::error(404, "NoSuchLifecycleConfiguration"))
        .on("GetBucketLogging", body("BucketLoggingStatus", ""))
        .on("GetBucketOwnershipControls", Reply::error(404, "OwnershipControlsNotFoundError"))
        .on("GetBucketPolicy", Reply::error(404, "NoSuchBucketPolicy"))
        .on("GetBucketRequestPayment", body("RequestPaymentConfiguration", "<Payer>BucketOwner</Payer>"))
        .on("GetBucketTagging", Reply::error(404, "NoSuchTagSet"))
        .on("GetBucketVersioning", body("VersioningConfiguration", ""))
        .on("GetBucketWebsite", Reply::error(404, "NoSuchWebsiteConfiguration"))
        .on("GetPublicAccessBlock", Reply::error(404, "NoSuchPublicAccessBlockConfiguration"))
}

fn bucket() -> Resource {
    resource("aws_s3_bucket", json!({"id": "assets"}))
}

fn setting(name: &str) -> Resource {
    resource(&format!("aws_s3_bucket_{name}"), json!({"bucket": "assets"}))
}

#[test]
fn an_unset_setting_is_empty_on_the_bucket_and_gone_as_a_resource() {
    let stub = bare_bucket();
    let settings = [
        "cors_configuration",
        "lifecycle_configuration",
        "logging",
        "ownership_controls",
        "policy",
        "public_access_block",
        "server_side_encryption_configuration",
    ];

    let read = stub.read([bucket()].into_iter().chain(settings.map(setting)));

    read[0].assert_has(json!({
        "policy": null, "tags": {}, "logging": [], "lifecycle_rule": [], "replication_configuration": [],
        "versioning": [{"enabled": false, "mfa_delete": false}],
    }));
    assert_eq!(read[0].unread_attributes(), []);
    assert!(read[1..].iter().all(Outcome::is_gone));
    assert_eq!(stub.calls("GetBucketPolicy").len(), 1);
}

#[test]
fn a_deleted_bucket_takes_one_call() {
    let stub = Stub::new().on("GetBucketVersioning", Reply::error(404, "NoSuchBucket"));

    assert!(stub.read([bucket(), setting("versioning")]).iter().all(Outcome::is_gone));
    assert_eq!(stub.calls("GetBucketVersioning").len(), 1);
}

#[test]
fn a_denied_policy_is_not_a_missing_one() {
    let read =
        bare_bucket().on("GetBucketPolicy", Reply::error(403, "AccessDenied")).read([bucket(), setting("policy")]);

    assert_eq!(read[0].unread_attributes(), [("policy", Cause::Denied)]);
    assert_eq!(read[1].cause(), Some(Cause::Denied));
}

#[test]
fn a_bucket_that_refuses_its_main_settings_is_unchecked_as_a_whole() {
    let calls = [
        "GetBucketPolicy",
        "GetBucketReplication",
        "GetBucketTagging",
        "GetBucketVersioning",
        "GetObjectLockConfiguration",
    ];
    let stub = calls.into_iter().fold(bare_bucket(), |stub, call| stub.on(call, Reply::error(403, "AccessDenied")));

    assert_eq!(stub.read([bucket()])[0].cause(), Some(Cause::Denied));
}

#[test]
fn a_bucket_in_another_region_is_asked_there() {
    let stub = Stub::new().answer("GetBucketPolicy", |request| match request.region.as_str() {
        "eu-west-1" => Reply::xml(r#"{"Statement": []}"#),
        _ => Reply::error(301, "PermanentRedirect").header("x-amz-bucket-region", "eu-west-1"),
    });

    stub.read([setting("policy")])[0].assert_has(json!({"policy": r#"{"Statement": []}"#}));
}

#[test]
fn a_versioned_bucket_has_its_replication_and_lock_read() {
    let replication = "<Role>arn:role</Role><Rule><ID>copy</ID><Priority>1</Priority><Status>Enabled</Status>
        <Filter><Tag><Key>Copy</Key><Value>yes</Value></Tag></Filter>
        <DeleteMarkerReplication><Status>Disabled</Status></DeleteMarkerReplication>
        <Destination><Bucket>arn:backup</Bucket></Destination></Rule>";
    let lock = "<ObjectLockEnabled>Enabled</ObjectLockEnabled>
        <Rule><DefaultRetention><Mode>COMPLIANCE</Mode><Days>7</Days></DefaultRetention></Rule>";
    let stub = bare_bucket()
        .on("GetBucketVersioning", body("VersioningConfiguration", "<Status>Enabled</Status>"))
        .on("GetBucketReplication", body("ReplicationConfiguration", replication))
        .on("GetObjectLockConfiguration", body("ObjectLockConfiguration", lock));

    let found = stub.read([bucket()])[0].found();

    let rule = &found["replication_configuration"][0]["rules"][0];
    assert_eq!(rule["filter"], json!([{"prefix": null, "tags": {"Copy": "yes"}}]));
    assert_eq!(rule["destination"][0]["bucket"], "arn:backup");
    assert_eq!(rule["delete_marker_replication_status"], Value::Null);
    let retention = &found["object_lock_configuration"][0]["rule"][0]["default_retention"];
    assert_eq!(*retention, json!([{"days": 7, "mode": "COMPLIANCE", "years": null}]));
}

#[test]
fn a_lifecycle_rule_has_one_shape_on_its_resource_and_another_on_the_bucket() {
    let rule = "<Rule><ID>scratch</ID><Status>Enabled</Status>
        <Filter><And><Prefix>tmp/</Prefix><Tag><Key>Keep</Key><Value>no</Value></Tag>
            <ObjectSizeGreaterThan>100</ObjectSizeGreaterThan></And></Filter>
        <Expiration><Date>2040-01-01T00:00:00.000Z</Date></Expiration></Rule>";
    let reply = body("LifecycleConfiguration", rule)
        .header("x-amz-transition-default-minimum-object-size", "varies_by_storage_class");

    let read =
        bare_bucket().on("GetBucketLifecycleConfiguration", reply).read([setting("lifecycle_configuration"), bucket()]);

    let (own, mirror) = (&read[0].found()["rule"][0], &read[1].found()["lifecycle_rule"][0]);
    let and = json!({
        "prefix": "tmp/", "tags": {"Keep": "no"}, "object_size_greater_than": 100, "object_size_less_than": null,
    });
    assert_eq!(own["filter"][0]["and"], json!([and]));
    assert_eq!(own["expiration"][0]["date"], "2040-01-01T00:00:00Z");
    read[0].assert_has(json!({"transition_default_minimum_object_size": "varies_by_storage_class"}));
    assert_eq!((&mirror["prefix"], &mirror["tags"]), (&json!("tmp/"), &json!({"Keep": "no"})));
    assert_eq!(mirror["expiration"][0]["date"], "2040-01-01");
}

#[test]
fn a_filter_that_selects_everything_takes_the_recorded_form() {
    let rule = "<Rule><ID>all</ID><Status>Enabled</Status><Filter><Prefix/></Filter></Rule>";
    let stub = Stub::new().on("GetBucketLifecycleConfiguration", body("LifecycleConfiguration", rule));
    let live_filter = |recorded: Value| {
        let recorded = json!({"bucket": "assets", "rule": [{"id": "all", "filter": recorded}]});
        stub.read_one("aws_s3_bucket_lifecycle_configuration", recorded).found()["rule"][0]["filter"].clone()
    };

    assert_eq!(live_filter(json!([])), json!([]));
    assert_eq!(live_filter(json!([{"prefix": "logs/"}]))[0].get("prefix"), Some(&Value::Null));
}
