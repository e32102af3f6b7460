//! What a checker hands to its fallback, and what comes of the answers.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use truedrift_check::{Checker, FallbackReader, Handover, Reading, Report, Terms, render};
use truedrift_config::Config;
use truedrift_live::ReadOptions;
use truedrift_normalize::{Cause, Claims, Live, Resource, Step, Unread};
use truedrift_sources::{Document, ProviderAddress};

/// Like a plugin, it renames `old` to `new` and marks that. It finds `new` changed, and never answers for `slow`.
struct Upgrading;

impl FallbackReader for Upgrading {
    fn lacks(&self, provider: &ProviderAddress) -> Option<Unread> {
        (provider.name() == "absent").then(|| Unread::new(Cause::Unsupported, "no plugin"))
    }

    fn read<'a>(&'a self, handover: Handover<'a>) -> Pin<Box<dyn Future<Output = ()> + Send + 'a>> {
        Box::pin(async move {
            for (resource, _) in handover.resources {
                if resource.address.ends_with("slow") {
                    std::future::pending::<()>().await;
                }
                let side = |new: &Value| json!({"id": resource.address, "new": new}).as_object().cloned().unwrap();
                let (recorded, live) = (side(&resource.recorded.as_ref().unwrap()["old"]), side(&json!("hunter3")));
                (resource.recorded, resource.live, resource.refreshed) = (Some(recorded), Live::Found(live), true);
                resource.sensitive.push(vec![Step::Key("new".to_owned())]);
            }
        })
    }
}

/// Each resource is a provider and an address. No region is known, so a native reader fails without a request.
async fn check(config: &str, room: usize, resources: &[(&str, &str)]) -> Report {
    let block = |&(provider, address): &(&str, &str)| {
        let (type_name, name) = address.split_once('.').unwrap();
        let instances = [json!({"attributes": {"id": address, "old": "hunter2"}})];
        json!({"mode": "managed", "type": type_name, "name": name, "provider": provider, "instances": instances})
    };
    let state = json!({"version": 4, "resources": Vec::from_iter(resources.iter().map(block))});
    let document = Document::parse_outlining(state.to_string().into(), 0).unwrap();
    let config = Config::parse(config.as_bytes()).unwrap();
    let checker = Checker::new(&aws_config::SdkConfig::builder().build(), config).with_fallback(Arc::new(Upgrading));
    let mut terms = Terms::new(checker.config(), jiff::Timestamp::UNIX_EPOCH);
    terms.room = room;
    let deadline = Some(tokio::time::Instant::now() + Duration::from_millis(10));
    let options = ReadOptions { deadline, ..ReadOptions::default() };
    let read = async |resources: &mut [Resource]| checker.read_live("a", &document, resources, options.clone()).await;
    Reading::take("a", &document, &terms, read).await.judge(Claims::default()).report
}

fn outcomes(report: &Report) -> (Vec<&str>, Vec<(&str, Cause)>) {
    let unchecked = report.unchecked.iter().map(|one| (one.address.as_str(), one.why.cause));
    (report.drift().map(|finding| finding.address.as_str()).collect(), unchecked.collect())
}

#[tokio::test]
async fn it_gets_what_no_native_reader_knows_and_a_state_in_parts_gives_the_same() {
    let resources = [
        ("acme", "acme_thing.a"),
        ("aws", "aws_rds_cluster.a"),
        ("absent", "absent_thing.a"),
        ("random", "random_pet.a"),
        ("absent", "terraform_data.a"),
        ("acme", "acme_thing.slow"),
    ];
    let [whole, in_parts] = [check("", usize::MAX, &resources).await, check("", 0, &resources).await];

    let unchecked = vec![
        ("aws_rds_cluster.a", Cause::UnknownRegion),
        ("absent_thing.a", Cause::Unsupported),
        ("acme_thing.slow", Cause::OutOfTime),
    ];
    assert_eq!(outcomes(&whole), (vec!["acme_thing.a"], unchecked));
    assert_eq!((whole.checked, whole.state_only()), (1, 2));
    let printed = render::json(&[whole]);
    assert!(printed.contains(r#""state_only": 2"#) && !printed.contains("hunter"), "{printed}");
    assert_eq!(render::json(&[in_parts]), printed);
}

#[tokio::test]
async fn a_preferred_plugin_that_is_missing_leaves_the_type_to_its_native_reader() {
    let resources = [("aws", "aws_rds_cluster.a"), ("absent", "aws_rds_cluster.b"), ("aws", "aws_db_instance.a")];
    let report = check("read.through_plugins = ['aws_rds_*']", usize::MAX, &resources).await;
    let native = vec![("aws_rds_cluster.b", Cause::UnknownRegion), ("aws_db_instance.a", Cause::UnknownRegion)];
    assert_eq!(outcomes(&report), (vec!["aws_rds_cluster.a"], native));
}
