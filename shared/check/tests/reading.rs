//! A state that is read and judged in parts gets the result that it would get whole.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};
use truedrift_check::{Judged, Reading, Scope, Terms, holdings};
use truedrift_config::Config;
use truedrift_normalize::{Cause, Claims, Live, Related, Resource, Unread, Verdict};
use truedrift_sources::Document;

const AURORA: &str = include_str!("../../sources/tests/recorded/aurora.tfstate");
const ROOMS: [usize; 4] = [0, 8_000, 40_000, 200_000];

/// The blocks of a state, and by address what is live in place of what they record.
#[derive(Default)]
struct World {
    blocks: Vec<Value>,
    changes: HashMap<String, Value>,
}

impl World {
    fn add(&mut self, type_name: &str, name: &str, attributes: Value, change: Value) {
        let instances = [json!({"attributes": attributes})];
        self.blocks.push(json!({"mode": "managed", "type": type_name, "name": name, "instances": instances}));
        self.changes.insert(format!("{type_name}.{name}"), change);
    }

    fn document(&self, outlining: usize) -> Document {
        let state = json!({"version": 4, "serial": 1, "lineage": "l", "resources": self.blocks});
        Document::parse_outlining(state.to_string().into(), outlining).unwrap()
    }

    /// Like a session, it takes "not found" for a deletion only beside one of the type that is found.
    fn read(&self, resources: &mut [Resource]) {
        let doubt = Unread::new(Cause::UnknownRegion, "not found");
        let mut found = BTreeSet::new();
        for resource in resources.iter_mut().filter(|resource| matches!(resource.live, Live::Unasked)) {
            let change = self.changes.get(&resource.address).unwrap_or(&Value::Null);
            resource.live = match change.as_str() {
                _ if !truedrift_live::can_read(&resource.type_name) => {
                    Live::Unread(Unread::new(Cause::Unsupported, ""))
                }
                Some("gone") => Live::Gone,
                Some("missing") => Live::Unread(doubt.clone()),
                Some(_) => Live::Unread(Unread::new(Cause::Denied, "")),
                None => {
                    let mut live = resource.recorded.clone().unwrap();
                    live.extend(change.as_object().cloned().unwrap_or_default());
                    if let Some(Value::Object(attributes)) = live.remove("brought alias") {
                        resource.related.push(Related { type_name: "aws_kms_alias", attributes });
                    }
                    found.insert(resource.type_name.clone());
                    Live::Found(live)
                }
            };
        }
        for resource in resources.iter_mut().filter(|resource| found.contains(&resource.type_name)) {
            if matches!(&resource.live, Live::Unread(why) if *why == doubt) {
                resource.live = Live::Gone;
            }
        }
    }

    /// Judges it whole, once each size of part has given the same.
    async fn judge(&self, terms: &mut Terms<'_>, elsewhere: &Claims) -> Judged {
        let read = async |resources: &mut [Resource]| self.read(resources);
        let (parsed, outlined) = (self.document(usize::MAX), self.document(0));
        let whole = Reading::take("s", &parsed, terms, read).await.judge(elsewhere.clone());
        for room in ROOMS {
            terms.room = room;
            let parts = Reading::take("s", &outlined, terms, read).await.judge(elsewhere.clone());
            for (parts, whole) in spelled(&parts).lines().zip(spelled(&whole).lines()) {
                assert_eq!(parts, whole, "in a room of {room}");
            }
        }
        assert_eq!(holdings::claims("s", &outlined), holdings::claims("s", &parsed));
        assert!(
            holdings::handles(&outlined)
                .map(|(handle, holder)| (handle, holder.address))
                .eq(holdings::handles(&parsed).map(|(handle, holder)| (handle, holder.address)))
        );
        whole
    }
}

fn spelled(all: &Judged) -> String {
    let endings = (&all.endings, &all.put_back, &all.recorded, &all.written);
    format!("{:#?}", (&all.report, &all.snapshot, &all.ownable, &all.open_addresses, endings))
}

fn rule(port: usize) -> Value {
    json!({"from_port": port, "to_port": port, "protocol": "tcp", "cidr_blocks": ["10.0.0.0/8"]})
}

fn owner(group: &str, port: usize) -> Value {
    let mut owner = rule(port);
    (owner["id"], owner["type"]) = (format!("{group}-{port}").into(), "ingress".into());
    owner["security_group_id"] = group.into();
    owner
}

/// The types are interleaved, and each kind of evidence stands apart from what it explains.
fn estate() -> World {
    let mut world = World::default();
    let aurora: Value = serde_json::from_str(AURORA).unwrap();
    world.blocks.clone_from(aurora["resources"].as_array().unwrap());
    world.changes.insert("aws_rds_cluster.orders".into(), json!({"backup_retention_period": 33}));
    let trusting = |who: &str| {
        json!({"Statement": [{"Effect": "Allow", "Action": "sqs:*", "Principal": {"AWS": who}}]}).to_string()
    };
    for n in 0..6 {
        let (name, group, role) = (format!("n{n}"), format!("sg-{n}"), format!("arn:aws:iam::123456789012:role/r{n}"));
        let (unique_id, alias) = (format!("AROAEXAMPLEEXAMPLE00{n}"), format!("alias/k{n}"));
        let state = [Value::Null, "denied".into(), "gone".into()][n % 3].clone();
        world.add("aws_security_group_rule", &name, owner(&group, 443), state);
        world.add("example_thing", &name, json!({"id": name}), Value::Null);
        let rules = json!({"ingress": [rule(443), rule(22)]});
        world.add("aws_security_group", &name, json!({"id": group, "name": name, "ingress": []}), rules);
        world.add("aws_security_group_rule", &format!("twin{n}"), owner(&group, 443), Value::Null);
        let queue = json!({"id": name, "policy": trusting(&unique_id), "kms_master_key_id": alias});
        let live = json!({"policy": trusting(&role), "kms_master_key_id": format!("key-{n}")});
        world.add("aws_sqs_queue", &name, queue, live);
        world.add("aws_kms_alias", &name, json!({"name": alias, "target_key_id": format!("key-{n}")}), Value::Null);
        world.add("aws_iam_role", &name, json!({"id": name, "arn": role, "unique_id": unique_id}), Value::Null);
        let brought = json!({"kms_master_key_id": "key", "brought alias": {"name": "alias/b", "target_key_id": "key"}});
        world.add("aws_sns_topic", &name, json!({"id": name, "kms_master_key_id": "alias/b"}), brought);
        let fraction = json!({"threshold": 1.0 / (n as f64 + 10.3e-7)});
        world.add("aws_cloudwatch_metric_alarm", &name, json!({"id": "shared", "threshold": 1}), fraction);
    }
    world.add("aws_sns_topic", "missing", json!({"id": "missing"}), "missing".into());
    world
}

fn drifted(judged: &Judged) -> BTreeSet<&str> {
    judged.report.drift().map(|finding| finding.address.as_str()).collect()
}

#[tokio::test]
async fn evidence_ids_and_deletions_are_the_same_in_parts() {
    let config = Config::default();
    let judged = estate().judge(&mut Terms::new(&config, jiff::Timestamp::UNIX_EPOCH), &Claims::default()).await;
    let rules: BTreeSet<_> = judged.report.findings.iter().flat_map(|one| &one.rules).map(String::as_str).collect();
    assert!(rules.is_superset(&["owned-elsewhere", "key-alias", "principal-unique-id"].into()), "{rules:?}");
    assert!(drifted(&judged).is_superset(&["aws_sns_topic.missing", "aws_cloudwatch_metric_alarm.n5"].into()));
    assert!(!judged.ownable.is_empty());
}

#[tokio::test]
async fn so_are_other_states_claims_a_history_and_a_scope() {
    let (config, mut world, mut other) = (Config::default(), estate(), World::default());
    let mut terms = Terms::new(&config, jiff::Timestamp::UNIX_EPOCH);
    terms.history.open = world.judge(&mut terms, &Claims::default()).await.report.drift().cloned().collect();
    terms.seen = terms.history.open.iter().map(|finding| finding.id.clone()).collect();

    other.add("aws_security_group_rule", "ssh", owner("sg-0", 22), Value::Null);
    let elsewhere = holdings::claims("other", &other.document(0));
    world.changes.remove("aws_rds_cluster.orders");
    let judged = world.judge(&mut terms, &elsewhere).await;
    assert!(!drifted(&judged).contains("aws_security_group.n0") && !judged.endings.is_empty());

    terms.scope = Scope::Resources(["sg-3".to_owned(), "aws_sqs_queue.n1".to_owned()].into());
    let judged = world.judge(&mut terms, &elsewhere).await;
    assert_eq!((judged.report.checked, drifted(&judged)), (2, ["aws_security_group.n3"].into()));
}

#[tokio::test]
async fn each_resource_is_read_once_and_an_ordinary_state_at_once() {
    let (config, mut world) = (Config::default(), estate());
    world.blocks.pop();
    let document = world.document(0);
    for (room, is_at_once) in [(None, true), (Some(8_000), false)] {
        let mut terms = Terms::new(&config, jiff::Timestamp::UNIX_EPOCH);
        terms.room = room.unwrap_or(terms.room);
        let (calls, asked) = (Cell::new(0), Cell::new(0));
        let read = async |resources: &mut [Resource]| {
            calls.set(calls.get() + 1);
            asked.set(asked.get() + resources.iter().filter(|one| matches!(one.live, Live::Unasked)).count());
            world.read(resources);
        };
        Reading::take("s", &document, &terms, read).await;
        assert_eq!((calls.get() == 1, asked.get()), (is_at_once, document.unread()));
    }
}

#[tokio::test]
async fn what_cannot_fit_is_unchecked_by_name_and_the_rest_is_checked() {
    let (config, mut world) = (Config::default(), World::default());
    let items = |count| vec![json!({"a": 1}); count];
    world.add("aws_cloudwatch_log_group", "heavy", json!({"id": "heavy", "items": items(60_000)}), Value::Null);
    world.add("example_thing", "heavy", json!({"id": "heavy", "items": items(60_000)}), Value::Null);
    world.add("aws_sns_topic", "light", json!({"id": "light"}), "gone".into());
    world.add("aws_s3_bucket", "logs", json!({"id": "logs"}), Value::Null);
    for name in ["a", "b", "c"] {
        world.add("aws_flow_log", name, json!({"id": name, "items": items(20_000)}), Value::Null);
    }
    let (document, terms) = (world.document(0), Terms::new(&config, jiff::Timestamp::UNIX_EPOCH));
    let reading = Reading::take("s", &document, &terms, async |all: &mut [Resource]| world.read(all)).await;
    let report = reading.judge(Claims::default()).report;

    let unchecked =
        report.unchecked.iter().map(|one| (&*one.address, one.why.cause, one.why.detail.contains("memory")));
    let expected = [
        ("aws_cloudwatch_log_group.heavy", Cause::Failed, true),
        ("example_thing.heavy", Cause::Unsupported, false),
        ("aws_s3_bucket.logs", Cause::Failed, true),
    ];
    assert_eq!(Vec::from_iter(unchecked), expected);
    assert_eq!((report.checked, report.with_verdict(Verdict::Drift).count()), (4, 1));
}
