//! A service that accepts requests and does not answer. Its cost is counted in requests, each of which is a timeout.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use aws_config::retry::RetryConfig;
use aws_config::timeout::TimeoutConfig;
use aws_config::{BehaviorVersion, Region, SdkConfig};
use aws_credential_types::Credentials;
use truedrift_live::{ReadOptions, Session};

use crate::harness::*;

const SILENT: &str = "timed out, and the service answers no call";

/// With a short timeout, and the retries that users have.
fn session(aws: &SdkConfig, roles: BTreeMap<String, String>) -> Session {
    let timeouts = TimeoutConfig::builder().read_timeout(Duration::from_secs(1)).build();
    Session::new(&aws.to_builder().timeout_config(timeouts).retry_config(RetryConfig::standard()).build(), roles)
}

/// The deadline only turns a hang into a failure.
async fn read(session: &Session, resources: impl IntoIterator<Item = Resource>) -> Vec<Resource> {
    let mut resources: Vec<_> = resources.into_iter().collect();
    let deadline = Some(tokio::time::Instant::now() + Duration::from_secs(40));
    session.read(&mut resources, &ReadOptions { deadline, ..ReadOptions::default() }).await;
    resources
}

fn many(type_name: &'static str, count: usize) -> impl Iterator<Item = Resource> {
    (0..count).map(move |n| resource(type_name, json!({"id": format!("r{n}"), "cluster_identifier": format!("r{n}")})))
}

fn without_clusters() -> Stub {
    Stub::new().on("DescribeDBClusters", Reply::xml("<DBClusters/>"))
}

#[test]
fn a_silent_service_costs_one_round_of_requests_for_all_resources_and_states() {
    let stub = without_clusters().on("GetInstanceProfile", Reply::Never);
    block_on(async {
        let session = session(&stub.config().await, BTreeMap::new());
        // At IAM's rate, so many would outlast the deadline if they waited for their tokens.
        for profiles in [1000, 10, 10] {
            let read =
                read(&session, many("aws_rds_cluster", 1).chain(many("aws_iam_instance_profile", profiles))).await;

            assert!(read[0].is_gone(), "another service goes on");
            assert!(read[1..].iter().all(|profile| profile.detail() == format!("GetInstanceProfile: {SILENT}")));
            assert_eq!(read[1].cause(), Some(Cause::Failed));
        }
    });
    assert!(stub.calls("GetInstanceProfile").len() <= 8);
}

#[test]
fn a_service_that_is_silent_in_one_region_is_read_in_another() {
    let stub = without_clusters().on_text("DescribeDBClusters", REGION, Reply::Never);
    block_on(async {
        let session = session(&stub.config().await, BTreeMap::new());
        assert_eq!(read(&session, many("aws_rds_cluster", 1)).await[0].cause(), Some(Cause::Failed));

        let abroad = many("aws_rds_cluster", 1).map(|cluster| Resource { region: Some("eu-west-1".into()), ..cluster });
        assert!(read(&session, abroad).await[0].is_gone());
    });
}

#[test]
fn a_silent_sts_is_asked_once_for_all_states_and_roles() {
    let stub = Stub::new().on("GetCallerIdentity", Reply::Never).on("AssumeRole", Reply::Never);
    let accounts = ["111111111111", ACCOUNT, "222222222222", ACCOUNT];
    let roles = [accounts[0], accounts[2]].map(|id| (id.to_owned(), format!("arn:aws:iam::{id}:role/read")));
    block_on(async {
        let session = session(&stub.config().await, roles.into());
        for account in accounts {
            let state = many("aws_rds_cluster", 2).map(|it| Resource { account: Some(account.into()), ..it });

            let read = read(&session, state).await;

            assert_eq!(read[0].cause(), Some(Cause::Failed));
            assert!(read[0].detail().ends_with(SILENT), "{}", read[0].detail());
        }
    });
    assert_eq!(stub.calls("AssumeRole").len() + stub.calls("GetCallerIdentity").len(), 1);
}

#[test]
fn silent_services_that_hold_every_turn_of_a_region_leave_another_its_own() {
    let silent = [
        ("aws_dynamodb_table", "DescribeTable"),
        ("aws_kms_key", "DescribeKey"),
        ("aws_lambda_function", "GetFunction"),
        ("aws_s3_bucket", "GetBucketVersioning"),
        ("aws_secretsmanager_secret", "DescribeSecret"),
    ];
    let stub = Stub::new().on("DescribeParameters", Reply::json(json!({"Parameters": []})));
    let stub = silent.iter().fold(stub, |stub, (_, operation)| stub.on(operation, Reply::Never));
    let resources = silent.iter().flat_map(|(type_name, _)| many(type_name, 8));
    let options =
        ReadOptions { deadline: Some(tokio::time::Instant::now() + Duration::from_secs(5)), ..ReadOptions::default() };

    // A batch goes out after the calls that readers make themselves, and SSM's is the last to be asked for.
    let read = stub.read_with(many("aws_ssm_parameter", 1).chain(resources), BTreeMap::new(), &options);

    assert!(read[0].is_gone());
    assert!(read[1..].iter().all(|resource| resource.cause() == Some(Cause::OutOfTime)));
}

#[test]
fn a_body_that_never_ends_times_out() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 1000000\r\n\r\n").unwrap();
        while stream.write_all(b" ").is_ok() {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    block_on(async {
        let aws = aws_config::defaults(BehaviorVersion::latest()).empty_test_environment().endpoint_url(url);
        let aws = aws.region(Region::new(REGION)).credentials_provider(Credentials::new("a", "b", None, None, "test"));

        let read = read(&session(&aws.load().await, BTreeMap::new()), many("aws_rds_cluster", 1)).await;

        assert_eq!(read[0].detail(), format!("GetCallerIdentity: {SILENT}"));
    });
}
