//! Holds the calls that readers make to the IAM actions that they declare.

use super::{Request, Resource};

/// The services whose IAM prefix is not their signing name.
const PREFIXES: &[(&str, &str)] = &[("cloudcontrolapi", "cloudformation"), ("monitoring", "cloudwatch")];

/// The operations whose IAM action has another name.
const ACTIONS: &[(&str, &str)] = &[
    ("s3:GetBucketAccelerateConfiguration", "s3:GetAccelerateConfiguration"),
    ("s3:GetBucketCors", "s3:GetBucketCORS"),
    ("s3:GetBucketEncryption", "s3:GetEncryptionConfiguration"),
    ("s3:GetBucketLifecycleConfiguration", "s3:GetLifecycleConfiguration"),
    ("s3:GetBucketNotificationConfiguration", "s3:GetBucketNotification"),
    ("s3:GetBucketReplication", "s3:GetReplicationConfiguration"),
    ("s3:GetObjectLockConfiguration", "s3:GetBucketObjectLockConfiguration"),
    ("s3:GetPublicAccessBlock", "s3:GetBucketPublicAccessBlock"),
    ("s3:HeadBucket", "s3:ListBucket"),
    ("s3:ListBuckets", "s3:ListAllMyBuckets"),
];

pub fn assert_granted(requests: &[Request], resources: &[Resource], beside: &[&str]) {
    let types = resources.iter().filter_map(|resource| truedrift_live::describe(&resource.type_name));
    let mut granted: Vec<&str> = types.flat_map(|info| info.actions).collect();
    granted.extend(beside);
    for request in requests.iter().filter(|request| request.service != "sts") {
        let call = format!("{}:{}", renamed(PREFIXES, &request.service), request.operation);
        let action = renamed(ACTIONS, &call);
        let grants = |grant: &&str| grant.strip_suffix('*').map_or(*grant == action, |start| action.starts_with(start));
        assert!(granted.iter().any(grants), "a reader needs {action} and does not declare it");
    }
}

fn renamed<'a>(table: &[(&str, &'a str)], name: &'a str) -> &'a str {
    table.iter().find(|(from, _)| *from == name).map_or(name, |(_, to)| to)
}

#[test]
#[should_panic = "a reader needs rds:DescribeDBClusters and does not declare it"]
fn a_call_that_is_not_declared_fails_the_test() {
    let stub = super::Stub::new().on("DescribeDBClusters", super::Reply::xml(""));
    stub.read_one("aws_rds_cluster", super::json!({"cluster_identifier": "orders"}));
    assert_granted(&stub.calls("DescribeDBClusters"), &[super::resource("aws_db_instance", super::json!({}))], &[]);
}
