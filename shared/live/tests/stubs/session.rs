//! What holds for every reader: accounts, regions, batches, errors and the deadline.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use truedrift_live::{ReadOptions, Role, Session};

use crate::harness::*;

const OTHER_ACCOUNT: &str = "111122223333";

fn cluster(name: &str) -> Resource {
    resource("aws_rds_cluster", json!({"cluster_identifier": name}))
}

fn in_account(account: Option<&str>, resource: Resource) -> Resource {
    Resource { account: account.map(str::to_owned), ..resource }
}

/// Has every cluster but those whose name starts with "gone".
fn clusters(request: &Request) -> Reply {
    let names = request.values("Filters.Filter.1.Values.").into_iter().filter(|name| !name.starts_with("gone"));
    let cluster = |name| format!("<DBCluster><DBClusterIdentifier>{name}</DBClusterIdentifier></DBCluster>");
    Reply::xml(format!("<DBClusters>{}</DBClusters>", names.map(cluster).collect::<String>()))
}

fn rds() -> Stub {
    Stub::new().answer("DescribeDBClusters", clusters)
}

#[test]
fn credentials_of_another_account_read_nothing_and_delete_nothing() {
    let stub = rds();
    let read = stub.read([in_account(Some(OTHER_ACCOUNT), cluster("gone-theirs")), cluster("gone-ours")]);

    assert_eq!(read[0].cause(), Some(Cause::OtherAccount));
    assert!(read[1].is_gone());
    assert!(stub.calls("DescribeDBClusters").iter().all(|call| !call.text.contains("theirs")));
    assert_eq!(stub.calls("GetCallerIdentity").len(), 1);
}

#[test]
fn a_resource_of_no_known_account_is_gone_only_if_a_sibling_is_there() {
    let alone = rds().read([in_account(None, cluster("gone"))]);
    assert_eq!(alone[0].cause(), Some(Cause::OtherAccount));

    let beside = rds().read(["gone", "orders"].map(|name| in_account(None, cluster(name))));
    assert!(beside[0].is_gone());
}

#[test]
fn a_resource_of_no_known_region_is_gone_only_from_a_region_that_the_user_named() {
    let anywhere = || [Resource { region: None, ..cluster("gone") }];
    assert_eq!(rds().read(anywhere())[0].cause(), Some(Cause::UnknownRegion));

    let (stub, options) = (rds(), ReadOptions { default_region: Some("eu-west-1".into()), ..ReadOptions::default() });
    assert!(stub.read_with(anywhere(), BTreeMap::new(), &options)[0].is_gone());
    assert_eq!(stub.calls("DescribeDBClusters")[0].region, "eu-west-1");
}

/// Any role that is assumed is one of [`OTHER_ACCOUNT`].
fn two_accounts() -> Stub {
    let credentials = "<Credentials><AccessKeyId>assumed</AccessKeyId><SecretAccessKey>s</SecretAccessKey>
        <SessionToken>t</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials>";
    rds().on("AssumeRole", Reply::xml(credentials)).answer("GetCallerIdentity", |request| {
        Reply::xml(format!("<Account>{}</Account>", if request.access_key == "own" { ACCOUNT } else { OTHER_ACCOUNT }))
    })
}

#[test]
fn one_role_serves_every_other_account_and_is_assumed_at_home() {
    let role_for = |account: &str| {
        let role = Role { arn: format!("arn:aws:iam::{account}:role/read"), external_id: Some("acme".to_owned()) };
        (account != "999999999999").then_some(role)
    };
    let opted_in = Resource { region: Some("ap-east-1".into()), ..in_account(Some(OTHER_ACCOUNT), cluster("b")) };
    let (stub, resources) = (two_accounts(), [cluster("a"), opted_in, in_account(Some("999999999999"), cluster("c"))]);

    let read = stub
        .read_in(resources, &ReadOptions::default(), &[], |aws| Session::new(aws, BTreeMap::new()).assuming(role_for));

    assert_eq!(Vec::from_iter(read.iter().map(Outcome::cause)), [None, None, Some(Cause::OtherAccount)]);
    assert_eq!(stub.calls("DescribeDBClusters").iter().filter(|call| call.access_key == "assumed").count(), 1);
    for assumed in stub.calls("AssumeRole") {
        assert!(assumed.text.contains("111122223333:role/read") && assumed.text.contains("ExternalId=acme"));
        assert_eq!(assumed.region, REGION);
    }
}

#[test]
fn states_that_are_read_together_share_a_call_and_a_later_read_shares_none() {
    let stub = rds();
    let names = |call: &Request| call.values("Filters.Filter.1.Values.").len();
    let mut states = Vec::from_iter((0..20).map(|number| [cluster(&format!("c{number}")), cluster("gone")]));
    let mut later = [cluster("c0")];
    block_on(async {
        let (session, options) =
            (Session::new(&stub.config().await, BTreeMap::new()).sharing_replies(), Default::default());
        session.own_account().await.unwrap();
        futures::future::join_all(states.iter_mut().map(|state| session.read(state, &options))).await;
        session.read(&mut later, &options).await;
    });

    let sizes = Vec::from_iter(stub.calls("DescribeDBClusters").iter().map(names));
    assert_eq!((sizes.iter().sum::<usize>(), sizes.last()), (22, Some(&1)));
    assert!(sizes.len() < 10, "{sizes:?}");
    assert!(states.iter().all(|[own, gone]| own.cause().is_none() && !own.is_gone() && gone.is_gone()));
}

#[test]
fn each_account_and_region_is_read_with_its_own_credentials() {
    let stub = two_accounts();
    let roles = BTreeMap::from([(OTHER_ACCOUNT.to_owned(), "arn:aws:iam::111122223333:role/read".to_owned())]);
    let abroad = Resource { region: Some("eu-west-1".into()), ..cluster("b") };
    let resources = [cluster("a"), abroad, in_account(Some(OTHER_ACCOUNT), cluster("c"))];

    let read = stub.read_with(resources, roles, &ReadOptions::default());

    assert!(read.iter().all(|cluster| cluster.cause().is_none() && !cluster.is_gone()));
    let summary =
        |call: &Request| format!("{} {} {}", call.values("Filters.Filter.1.Values.")[0], call.region, call.access_key);
    let mut calls: Vec<_> = stub.calls("DescribeDBClusters").iter().map(summary).collect();
    calls.sort();
    assert_eq!(calls, ["a us-east-1 own", "b eu-west-1 own", "c us-east-1 assumed"]);
}

#[test]
fn a_role_that_cannot_be_assumed_is_named() {
    let stub = rds().on("AssumeRole", Reply::error(403, "AccessDenied"));
    let roles = BTreeMap::from([(OTHER_ACCOUNT.to_owned(), "arn:aws:iam::111122223333:role/read".to_owned())]);
    let resources = [in_account(Some(OTHER_ACCOUNT), cluster("theirs")), cluster("ours")];

    let read = stub.read_with(resources, roles, &ReadOptions::default());

    assert_eq!(read[0].cause(), Some(Cause::Denied));
    assert_eq!(read[0].detail(), "assuming arn:aws:iam::111122223333:role/read: AssumeRole: AccessDenied");
    read[1].assert_has(json!({"cluster_identifier": "ours"}));
}

#[test]
fn a_refused_batch_is_tried_key_by_key_and_a_throttled_one_is_not() {
    let stub = rds().on_text("DescribeDBClusters", "forbidden", Reply::error(403, "AccessDenied"));
    let read = stub.read(["a", "forbidden", "gone"].map(cluster));
    assert_eq!(read.iter().map(Outcome::cause).collect::<Vec<_>>(), [None, Some(Cause::Denied), None]);
    assert!(read[2].is_gone());

    let stub = Stub::new().on("DescribeDBClusters", Reply::error(400, "Throttling"));
    assert!(stub.read(["a", "b"].map(cluster)).iter().all(|cluster| cluster.cause() == Some(Cause::Throttled)));
    assert_eq!(stub.calls("DescribeDBClusters").len(), 1);
}

#[test]
fn batches_are_full_however_many_resources_there_are() {
    let stub = rds();
    let read = stub.read((0..1050).map(|number| cluster(&format!("c{number}"))));

    let sizes: Vec<_> =
        stub.calls("DescribeDBClusters").iter().map(|it| it.values("Filters.Filter.1.Values.").len()).collect();
    assert_eq!(sizes, [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 50]);
    read[1049].assert_has(json!({"cluster_identifier": "c1049"}));
}

#[test]
fn an_error_keeps_its_code_and_the_missing_action_but_not_its_message() {
    let failing = |status, code, message| {
        Stub::new().on("DescribeDBClusters", Reply::Error { status, code, message }).read([cluster("a")]).remove(0)
    };
    let invalid = failing(400, "InvalidParameterValue", "hunter2 is not valid");
    assert_eq!((invalid.cause(), invalid.detail()), (Some(Cause::Failed), "DescribeDBClusters: InvalidParameterValue"));

    let denied =
        failing(403, "AccessDenied", "User: u is not authorized to perform: rds:DescribeDBClusters on hunter2");
    assert_eq!(denied.detail(), "DescribeDBClusters: AccessDenied, needs rds:DescribeDBClusters");

    assert_eq!(failing(404, "UnknownOperation", "").cause(), Some(Cause::Failed), "not every 404 is a deletion");
}

#[test]
fn at_the_deadline_what_was_read_is_kept_and_progress_covers_everything() {
    let stub = rds().on("DescribeDBInstances", Reply::Never);
    let done = Arc::new(AtomicUsize::new(0));
    let counter = done.clone();
    let options = ReadOptions {
        deadline: Some(tokio::time::Instant::now() + Duration::from_secs(3)),
        progress: Some(Arc::new(move |count| _ = counter.fetch_add(count, Ordering::Relaxed))),
        ..ReadOptions::default()
    };
    let slow = resource("aws_db_instance", json!({"identifier": "slow"}));

    let read = stub.read_with([cluster("a"), slow, resource("aws_glue_job", json!({}))], BTreeMap::new(), &options);

    let causes: Vec<_> = read.iter().map(Outcome::cause).collect();
    assert_eq!(causes, [None, Some(Cause::OutOfTime), Some(Cause::Unsupported)]);
    assert_eq!(done.load(Ordering::Relaxed), 3);
}

#[test]
#[cfg(feature = "s3")]
fn a_service_that_does_not_answer_gets_eight_requests_and_holds_up_no_other() {
    let stub = rds().on("GetBucketVersioning", Reply::Never);
    let options =
        ReadOptions { deadline: Some(tokio::time::Instant::now() + Duration::from_secs(5)), ..ReadOptions::default() };
    let buckets = (0..30).map(|number| resource("aws_s3_bucket", json!({"id": format!("bucket-{number}")})));

    let read = stub.read_with(buckets.chain([cluster("a")]), BTreeMap::new(), &options);

    assert_eq!(stub.calls("GetBucketVersioning").len(), 8);
    read[30].assert_has(json!({"cluster_identifier": "a"}));
}

#[test]
fn a_source_with_nothing_to_read_sends_no_request() {
    let stub = Stub::new();
    stub.read([resource("aws_glue_job", json!({})), Resource { live: Live::Gone, ..cluster("from-a-plan") }]);
    assert!(stub.calls("GetCallerIdentity").is_empty());
}
