//! A caller's own reader, for the types that no reader knows.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use truedrift_live::{FallbackReader, ReadOptions, Session, can_read};

use crate::harness::*;

/// Would read every type but `random_pet`, and does what the resource's id says.
struct Eager;

impl FallbackReader for Eager {
    fn can_read(&self, resource: &Resource) -> bool {
        resource.type_name != "random_pet"
    }

    fn read<'a>(&'a self, resource: &'a Resource) -> Pin<Box<dyn Future<Output = Live> + Send + 'a>> {
        Box::pin(async move {
            match resource.recorded_str("id") {
                Some("gone") => Live::Gone,
                Some("mute") => Live::Unasked,
                Some("slow") => std::future::pending().await,
                _ => Live::Found(json!({"name": "e\u{301}"}).as_object().unwrap().clone()),
            }
        })
    }
}

fn read(stub: &Stub, resources: impl IntoIterator<Item = Resource>, options: &ReadOptions) -> Vec<Resource> {
    stub.read_in(resources, options, &[], |aws| Session::new(aws, Default::default()).with_fallback(Arc::new(Eager)))
}

fn namespace(id: &str) -> Resource {
    Resource { region: None, account: None, ..resource("kubernetes_namespace", json!({"id": id})) }
}

#[test]
fn a_fallback_gets_only_what_it_accepts_and_no_reader_knows() {
    let stub = Stub::new().on("DescribeDBClusters", Reply::xml("<DBClusters/>"));
    let native = resource("aws_rds_cluster", json!({"cluster_identifier": "orders"}));
    let from_a_plan = Resource { live: Live::Gone, ..namespace("web") };
    let resources = [namespace("web"), native, from_a_plan, resource("random_pet", json!({}))];

    let read = read(&stub, resources, &ReadOptions::default());

    read[0].assert_has(json!({"name": "\u{e9}"}));
    assert!(read[1].is_gone() && read[2].is_gone());
    assert_eq!(read[3].cause(), Some(Cause::Unsupported));
}

#[test]
fn a_fallback_needs_no_aws_and_keeps_to_the_deadline_and_the_progress() {
    let (stub, done) = (Stub::new(), Arc::new(AtomicUsize::new(0)));
    let counter = done.clone();
    let options = ReadOptions {
        deadline: Some(tokio::time::Instant::now() + Duration::from_millis(10)),
        progress: Some(Arc::new(move |count| _ = counter.fetch_add(count, Ordering::Relaxed))),
        ..ReadOptions::default()
    };

    let read = read(&stub, ["slow", "mute", "gone"].map(namespace), &options);

    assert_eq!(
        read.iter().map(Outcome::cause).collect::<Vec<_>>(),
        [Some(Cause::OutOfTime), Some(Cause::Failed), None]
    );
    assert!(read[2].is_gone());
    assert_eq!(done.load(Ordering::Relaxed), 3);
    assert!(stub.calls("GetCallerIdentity").is_empty());
}

#[test]
fn can_read_agrees_with_the_catalog() {
    assert!(can_read("aws_rds_cluster") && !can_read("kubernetes_namespace"));
    for name in truedrift_normalize::facts::types() {
        assert_eq!(can_read(name), truedrift_live::describe(name).is_some(), "{name}");
    }
}
