//! Replies with status 200 that are not what they should be.

use aws_config::retry::RetryConfig;
use truedrift_live::{ReadOptions, Session};

use crate::harness::*;

/// A type of each protocol, with the call that finds it and a whole reply in which it does not exist.
fn lookups() -> Vec<(Resource, &'static str, Reply)> {
    let by_id = |type_name| resource(type_name, json!({"id": "a", "cluster_identifier": "a", "bucket": "a"}));
    vec![
        (by_id("aws_cloudwatch_log_group"), "DescribeLogGroups", Reply::json(json!({"logGroups": []}))),
        (by_id("aws_cloudwatch_metric_alarm"), "DescribeAlarms", Reply::json(json!({"MetricAlarms": []}))),
        (by_id("aws_rds_cluster"), "DescribeDBClusters", Reply::xml("<DBClusters></DBClusters>")),
        (by_id("aws_security_group"), "DescribeSecurityGroups", Reply::xml("<securityGroupInfo></securityGroupInfo>")),
        (by_id("aws_s3_bucket_logging"), "GetBucketLogging", Reply::xml("<BucketLoggingStatus></BucketLoggingStatus>")),
    ]
}

#[test]
fn a_reply_that_is_cut_short_anywhere_proves_no_deletion() {
    for (resource, operation, whole) in lookups() {
        // Each region gets the reply cut at another length.
        let stub = Stub::new().answer(operation, move |request| {
            whole.clone().cut(request.region.trim_start_matches("cut-").parse().unwrap())
        });
        let cut_at = |length| Resource { region: Some(format!("cut-{length}")), ..resource.clone() };

        let read = stub.read((0..160).map(cut_at));

        let length = read.iter().position(Outcome::is_gone).expect("the whole reply is believed");
        assert_eq!(length, stub.length_of_reply(operation, "cut-159"), "{operation}");
        assert!(read[..length].iter().all(|read| read.cause() == Some(Cause::Failed)), "{operation}");
    }
}

#[test]
fn a_reply_without_its_member_proves_nothing() {
    let recorded = json!({"id": "a", "name": "a", "cluster_identifier": "a", "bucket": "a", "queue_url": "a"});
    for (type_name, operation, reply, member) in [
        ("aws_cloudwatch_log_group", "DescribeLogGroups", Reply::json(json!({})), "logGroups"),
        ("aws_cloudwatch_log_group", "DescribeLogGroups", Reply::json(json!({"logGroups": null})), "logGroups"),
        ("aws_cloudwatch_log_group", "DescribeLogGroups", Reply::json(json!({"nextToken": ""})), "logGroups"),
        ("aws_cloudwatch_metric_alarm", "DescribeAlarms", Reply::json(json!({})), "MetricAlarms"),
        ("aws_rds_cluster", "DescribeDBClusters", Reply::xml(""), "DBClusters"),
        ("aws_security_group", "DescribeSecurityGroups", Reply::xml("<requestId>1</requestId>"), "securityGroupInfo"),
        ("aws_sqs_queue_policy", "GetQueueAttributes", Reply::json(json!({"Attributes": {}})), "Attributes"),
        ("aws_lambda_function", "GetFunction", Reply::json(json!({})), "Configuration"),
        ("aws_iam_instance_profile", "GetInstanceProfile", Reply::xml("<InstanceProfile/>"), "InstanceProfile"),
        ("aws_s3_bucket_policy", "GetBucketPolicy", Reply::xml("<html>Sign in</html>"), "Statement"),
        ("aws_rds_cluster", "GetCallerIdentity", Reply::xml(""), "Account"),
    ] {
        let read = Stub::new().on(operation, reply).read_one(type_name, recorded.clone());

        assert_eq!(read.cause(), Some(Cause::Failed), "{operation}");
        assert_eq!(read.detail(), format!("{operation}: the reply lacks {member}"));
    }
}

#[test]
fn an_item_without_its_identifier_proves_no_deletion() {
    let stub = Stub::new().on("DescribeDBClusters", Reply::xml("<DBClusters><DBCluster/></DBClusters>"));

    assert_eq!(stub.read_one("aws_rds_cluster", json!({"cluster_identifier": "a"})).cause(), Some(Cause::Failed));
}

#[test]
fn a_side_call_without_a_body_leaves_only_its_attribute_unchecked() {
    let stub = Stub::new()
        .on("GetQueueAttributes", Reply::json(json!({"Attributes": {"VisibilityTimeout": "30"}})))
        .on("ListQueueTags", Reply::json(json!({})).cut(0));

    let read = stub.read_one("aws_sqs_queue", json!({"id": "url"}));

    read.assert_has(json!({"visibility_timeout_seconds": 30}));
    assert_eq!(read.unread_attributes(), [("tags", Cause::Failed)]);
}

#[test]
fn a_broken_reply_is_asked_for_again() {
    let whole =
        Reply::xml("<DBClusters><DBCluster><DBClusterIdentifier>a</DBClusterIdentifier></DBCluster></DBClusters>");
    let replies = std::sync::Mutex::new(vec![whole, Reply::xml("")]);
    let stub = Stub::new().answer("DescribeDBClusters", move |_| replies.lock().unwrap().pop().unwrap());
    let cluster = resource("aws_rds_cluster", json!({"cluster_identifier": "a"}));

    let read = stub.read_in([cluster], &ReadOptions::default(), &[], |aws| {
        Session::new(&aws.to_builder().retry_config(RetryConfig::standard()).build(), Default::default())
    });

    read[0].assert_has(json!({"cluster_identifier": "a"}));
}
