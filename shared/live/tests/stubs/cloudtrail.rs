//! CloudTrail.

use crate::harness::*;

const ARN: &str = "arn:aws:cloudtrail:us-east-1:123456789012:trail/audit";

/// A trail that is logging, and has no selectors unless `settings` says so.
fn trail(settings: Value) -> Stub {
    let mut trail = json!({"TrailARN": ARN, "HasCustomEventSelectors": false, "HasInsightSelectors": false});
    trail.as_object_mut().unwrap().extend(settings.as_object().cloned().unwrap());
    Stub::new()
        .on_text("GetTrail", ARN, Reply::json(json!({"Trail": trail})))
        .on("GetTrailStatus", Reply::json(json!({"IsLogging": true})))
        .on("ListTags", Reply::json(json!({"ResourceTagList": [{"ResourceId": ARN}]})))
}

fn read(stub: Stub, mut recorded: Value) -> Resource {
    (recorded["id"], recorded["arn"]) = (json!("audit"), json!(ARN));
    stub.read_one("aws_cloudtrail", recorded)
}

fn selecting(management: bool) -> Reply {
    let selector = json!({"ReadWriteType": "All", "IncludeManagementEvents": management, "DataResources": []});
    Reply::json(json!({"EventSelectors": [selector]}))
}

#[test]
fn only_a_trail_that_is_not_found_is_gone() {
    let refused = |code| read(Stub::new().on("GetTrail", Reply::error(400, code)), json!({}));

    assert!(refused("TrailNotFoundException").is_gone());
    assert_eq!(refused("AccessDeniedException").cause(), Some(Cause::Denied));
}

#[test]
fn tags_are_read_from_every_page() {
    let page = |key, token: Value| {
        Reply::json(json!({"ResourceTagList": [{"TagsList": [{"Key": key, "Value": "x"}]}], "NextToken": token}))
    };
    let stub = trail(json!({})).on("ListTags", page("a", json!("second")));

    read(stub.on_text("ListTags", "second", page("b", Value::Null)), json!({}))
        .assert_has(json!({"tags": {"a": "x", "b": "x"}, "event_selector": [], "enable_logging": true}));
}

#[test]
fn a_part_that_cannot_be_read_is_unchecked_rather_than_off() {
    let stub = trail(json!({"HasCustomEventSelectors": true, "S3BucketName": "logs"}))
        .on("GetTrailStatus", Reply::json(json!({})))
        .on("GetEventSelectors", Reply::error(400, "AccessDeniedException"));

    let read = read(stub, json!({}));

    read.assert_has(json!({"s3_bucket_name": "logs"}));
    assert_eq!(
        read.unread_attributes(),
        [
            ("advanced_event_selector", Cause::Denied),
            ("enable_logging", Cause::Failed),
            ("event_selector", Cause::Denied)
        ]
    );
}

#[test]
fn the_default_selector_is_no_block_but_one_that_logs_nothing_is() {
    let selectors = |management| {
        let stub = trail(json!({"HasCustomEventSelectors": true})).on("GetEventSelectors", selecting(management));
        read(stub, json!({"event_selector": []})).found()["event_selector"].clone()
    };

    assert_eq!(selectors(true), json!([]));
    assert_eq!(selectors(false)[0]["include_management_events"], false);
}

#[test]
fn selectors_that_were_taken_away_are_seen() {
    let stub = || {
        trail(json!({}))
            .on("GetEventSelectors", selecting(true))
            .on("GetInsightSelectors", Reply::error(400, "InsightNotEnabledException"))
    };
    let data = json!({"data_resource": [{"type": "AWS::S3::Object", "values": ["arn:aws:s3"]}]});
    let insight = json!({"insight_type": "ApiCallRateInsight"});

    let basic = read(stub(), json!({"event_selector": [data], "insight_selector": [insight]}));
    let advanced = read(stub(), json!({"advanced_event_selector": [{"name": "Orders"}]}));

    let default = json!({
        "read_write_type": "All", "include_management_events": true, "data_resource": [],
        "exclude_management_event_sources": [],
    });
    basic.assert_has(json!({"event_selector": [default], "insight_selector": []}));
    advanced.assert_has(json!({"advanced_event_selector": [], "event_selector": []}));
}

#[test]
fn a_topic_is_spelled_as_recorded_unless_that_hides_a_move() {
    let (own, strangers) = ("arn:aws:sns:us-east-1:123456789012:logs", "arn:aws:sns:us-east-1:999999999999:logs");
    for (recorded, live, expected) in [
        (json!({"sns_topic_name": "logs"}), own, "logs"),
        (json!({"sns_topic_name": "logs", "sns_topic_arn": own}), own, "logs"),
        (json!({"sns_topic_name": own}), own, own),
        (json!({"sns_topic_name": "logs", "sns_topic_arn": own}), strangers, strangers),
    ] {
        read(trail(json!({"SnsTopicARN": live})), recorded).assert_has(json!({"sns_topic_name": expected}));
    }
}
