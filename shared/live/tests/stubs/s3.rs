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
    let stub = bare_bucket()
        .on("GetBucketReplication", Reply::error(404, "ReplicationConfigurationNotFoundError"))
        .on("GetObjectLockConfiguration", Reply::error(404, "ObjectLockConfigurationNotFoundError"));
    let settings = [
        "cors_configuration",
        "lifecycle_configuration",
        "logging",
        "object_lock_configuration",
        "ownership_controls",
        "policy",
        "public_access_block",
        "replication_configuration",
        "server_side_encryption_configuration",
        "website_configuration",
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

const SETTINGS_AND_CALLS: [(&str, &str); 5] = [
    ("acl", "GetBucketAcl"),
    ("notification", "GetBucketNotificationConfiguration"),
    ("object_lock_configuration", "GetObjectLockConfiguration"),
    ("replication_configuration", "GetBucketReplication"),
    ("website_configuration", "GetBucketWebsite"),
];

#[test]
fn a_setting_is_gone_with_its_bucket_and_unchecked_when_denied() {
    for (name, operation) in SETTINGS_AND_CALLS {
        let read = |reply| Stub::new().on(operation, reply).read([setting(name)]).remove(0);

        assert!(read(Reply::error(404, "NoSuchBucket")).is_gone(), "{name}");
        assert_eq!(read(Reply::error(403, "AccessDenied")).cause(), Some(Cause::Denied), "{name}");
        assert_eq!(read(Reply::xml("")).cause(), Some(Cause::Failed), "{name}");
    }
}

#[test]
fn an_acl_has_each_permission_apart_and_no_display_names() {
    let grant = |permission| {
        format!(
            r#"<Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="CanonicalUser">
            <ID>abc</ID><DisplayName>shop</DisplayName></Grantee><Permission>{permission}</Permission></Grant>"#
        )
    };
    let acl = format!(
        "<Owner><ID>abc</ID><DisplayName>shop</DisplayName></Owner><AccessControlList>{}{}</AccessControlList>",
        grant("READ"),
        grant("WRITE")
    );
    let stub = bare_bucket().on("GetBucketAcl", body("AccessControlPolicy", &acl));

    let read = stub.read([setting("acl"), bucket()]);

    let grantee = json!([{"email_address": null, "id": "abc", "type": "CanonicalUser", "uri": null}]);
    let grants = ["READ", "WRITE"].map(|permission| json!({"grantee": grantee, "permission": permission}));
    read[0].assert_has(json!({"access_control_policy": [{"grant": grants, "owner": [{"id": "abc"}]}]}));
    assert_eq!(stub.calls("GetBucketAcl").len(), 1);
}

#[test]
fn a_notification_has_its_filter_however_s3_spells_it() {
    let members = "<CloudFunctionConfiguration><Id>scan</Id><CloudFunction>arn:scan</CloudFunction>
        <Event>s3:ObjectCreated:*</Event><Filter><S3Key>
            <FilterRule><Name>Prefix</Name><Value>in/</Value></FilterRule>
            <FilterRule><Name>suffix</Name><Value>.zip</Value></FilterRule>
        </S3Key></Filter></CloudFunctionConfiguration><EventBridgeConfiguration/>";
    let stub = Stub::new().on("GetBucketNotificationConfiguration", body("NotificationConfiguration", members));

    let function = json!({
        "id": "scan", "lambda_function_arn": "arn:scan", "events": ["s3:ObjectCreated:*"],
        "filter_prefix": "in/", "filter_suffix": ".zip",
    });
    stub.read([setting("notification")])[0].assert_has(json!({"eventbridge": true, "lambda_function": [function]}));
}

#[test]
fn a_bucket_without_notifications_has_an_empty_configuration() {
    let stub = Stub::new().on("GetBucketNotificationConfiguration", Reply::xml("<NotificationConfiguration/>"));

    stub.read([setting("notification")])[0]
        .assert_has(json!({"eventbridge": false, "lambda_function": [], "queue": [], "topic": []}));
}

#[test]
fn a_replication_rule_has_what_moto_drops() {
    let members = "<Role>arn:role</Role>
        <Rule><ID>new</ID><Priority>1</Priority><Status>Enabled</Status>
            <Filter><And><Prefix>a/</Prefix><Tag><Key>Copy</Key><Value>yes</Value></Tag></And></Filter>
            <DeleteMarkerReplication><Status>Disabled</Status></DeleteMarkerReplication>
            <SourceSelectionCriteria><ReplicaModifications><Status>Enabled</Status></ReplicaModifications>
                <SseKmsEncryptedObjects><Status>Disabled</Status></SseKmsEncryptedObjects></SourceSelectionCriteria>
            <Destination><Bucket>arn:backup</Bucket>
                <EncryptionConfiguration><ReplicaKmsKeyID>arn:key</ReplicaKmsKeyID></EncryptionConfiguration>
            </Destination></Rule>
        <Rule><ID>old</ID><Prefix>b/</Prefix><Status>Enabled</Status>
            <Destination><Bucket>arn:backup</Bucket></Destination></Rule>";
    let stub = Stub::new().on("GetBucketReplication", body("ReplicationConfiguration", members));

    let found = stub.read([setting("replication_configuration")])[0].found();

    let (new, old) = (&found["rule"][0], &found["rule"][1]);
    let and = json!([{"prefix": "a/", "tags": {"Copy": "yes"}}]);
    assert_eq!(new["filter"], json!([{"and": and, "prefix": null, "tag": []}]));
    assert_eq!(new["delete_marker_replication"], json!([{"status": "Disabled"}]));
    assert_eq!(
        new["source_selection_criteria"],
        json!([{"replica_modifications": [{"status": "Enabled"}], "sse_kms_encrypted_objects": [{"status": "Disabled"}]}])
    );
    assert_eq!(new["destination"][0]["encryption_configuration"], json!([{"replica_kms_key_id": "arn:key"}]));
    assert_eq!((&old["prefix"], &old["filter"]), (&json!("b/"), &json!([])));
}

#[test]
fn a_lock_without_a_default_retention_has_no_rule() {
    let lock = body("ObjectLockConfiguration", "<ObjectLockEnabled>Enabled</ObjectLockEnabled>");

    Stub::new().on("GetObjectLockConfiguration", lock).read([setting("object_lock_configuration")])[0]
        .assert_has(json!({"object_lock_enabled": "Enabled", "rule": []}));
}

#[test]
fn a_website_has_its_rules_as_blocks_and_as_text() {
    let members = "<IndexDocument><Suffix>index.html</Suffix></IndexDocument><RoutingRules><RoutingRule>
        <Redirect><Protocol>https</Protocol><ReplaceKeyPrefixWith/></Redirect></RoutingRule></RoutingRules>";
    let stub = Stub::new().on("GetBucketWebsite", body("WebsiteConfiguration", members));

    let found = stub.read([setting("website_configuration")])[0].found();

    assert_eq!(found["routing_rules"], r#"[{"Redirect":{"Protocol":"https","ReplaceKeyPrefixWith":""}}]"#);
    assert_eq!(found["routing_rule"][0]["condition"], json!([]));
    assert_eq!(found["routing_rule"][0]["redirect"][0]["protocol"], "https");
}
