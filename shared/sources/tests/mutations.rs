//! No input makes reading or judging panic: real states, plans and manifests, damaged at random.
//!
//! Each test tries the same inputs in every run. With `MUTATION_SECONDS=N` it goes on for that long.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use truedrift_normalize::{Cause, JudgeContext, Live, Resource, Unread, judge, rules};
use truedrift_sources::{Document, parse};

const STATE: &str = include_str!("recorded/aurora.tfstate");
const PLAN: &str = include_str!("recorded/aurora-genuine.plan.json");
const MANIFEST: &str = "\
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBCluster
metadata: &names {name: orders, namespace: shop, annotations: {services.k8s.aws/region: us-east-2}}
spec:
  dbClusterIdentifier: orders
  availabilityZones: [us-east-2b, us-east-2c]
  dbSubnetGroupRef: {from: *names}
  serverlessV2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 4}
  tags: [{key: Team, value: data}]
status: {conditions: [{type: ACK.Terminal, status: 'True', message: stuck}]}
";

/// How many inputs each test tries at least.
const FEWEST: usize = 300;

/// A state is judged against the `undamaged` one, as if that were live.
fn read_and_judge(bytes: &[u8], undamaged: &[Resource]) -> String {
    let (source, document) = (parse(bytes), Document::parse_outlining(bytes.to_vec(), 0));
    let (mut source, document) = match (source, document) {
        (Ok(source), Ok(document)) => (source, document),
        // A large plan is not refused for one damaged resource. That one is unchecked, for the same reason.
        (Err(error), Ok(document)) if document.plan(&Default::default()).is_some() => {
            let why = Unread::new(Cause::Failed, error.to_string());
            assert!(document.resources(|_| true).any(|one| matches!(one.live, Live::Unread(own) if own == why)));
            return why.detail;
        }
        (source, document) => {
            let [said, also] = [source.err(), document.err()].map(|error| error.map(|error| error.to_string()));
            assert_eq!(said, also);
            return said.unwrap();
        }
    };
    let inflated = document.source(&Default::default());
    assert_eq!((source.kind, &source.snapshot, &source.notes), (inflated.kind, &inflated.snapshot, &inflated.notes));
    assert!(source.resources.iter().map(parts).eq(inflated.resources.iter().map(parts)));
    let mut unread = 0;
    for resource in source.resources.iter_mut().filter(|resource| matches!(resource.live, Live::Unasked)) {
        let twin = undamaged.iter().find(|twin| twin.type_name == resource.type_name);
        resource.live = twin.and_then(|twin| twin.recorded.clone()).map_or(Live::Gone, Live::Found);
        unread += 1;
    }
    assert_eq!(document.unread(), unread);
    serde_json::to_string(&judge("source", &source.resources, rules::ALL, &JudgeContext::default()).findings).unwrap()
}

fn parts(one: &Resource) -> impl PartialEq {
    let why = if let Live::Unread(why) = &one.live { Some(why) } else { None };
    (&one.address, &one.type_name, &one.account, &one.region, &one.recorded, &one.sensitive, why)
}

fn pointers(value: &Value, at: &str, all: &mut Vec<String>) {
    all.push(at.to_owned());
    let fields =
        value.as_object().into_iter().flatten().map(|(key, field)| (key.replace('~', "~0").replace('/', "~1"), field));
    let members = value.as_array().into_iter().flatten().enumerate().map(|(index, member)| (index.to_string(), member));
    fields.chain(members).for_each(|(step, part)| pointers(part, &format!("{at}/{step}"), all));
}

fn oddity() -> impl Strategy<Value = Value> {
    let policy = r#"{"Statement":[{"Effect":1,"Action":[[]],"Principal":[],"Condition":{"a":1}}]}"#;
    let texts = ["", "é.名", "arn:", "*", "[{}]", "\0unknown", policy].map(Value::from);
    let others = [
        json!(null),
        json!(true),
        json!(-1),
        json!(1e300),
        json!([]),
        json!({}),
        json!([null, [1], {"name": {}}]),
        json!({"": [{}]}),
    ];
    select([&texts[..], &others[..]].concat())
}

fn with_damaged_bytes(text: &str, runner: &mut TestRunner) -> Vec<u8> {
    let edit = (any::<Index>(), 0..40usize, prop::collection::vec(any::<u8>(), 0..3));
    let mut bytes = text.as_bytes().to_vec();
    if draw(0..8, runner) == 0 {
        bytes = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    for (at, length, instead) in draw(prop::collection::vec(edit, 1..4), runner) {
        let start = at.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + length), instead);
    }
    bytes
}

fn with_wrong_shapes(mut document: Value, pointers: &[String], runner: &mut TestRunner) -> Vec<u8> {
    for (at, instead) in draw(prop::collection::vec((any::<Index>(), oddity()), 1..25), runner) {
        if let Some(value) = document.pointer_mut(at.get::<String>(&pointers[1..])) {
            *value = instead;
        }
    }
    document.to_string().into()
}

fn draw<S: Strategy>(strategy: S, runner: &mut TestRunner) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

/// Takes turns between the `texts`, and between the two kinds of damage.
fn mutate(kind: &str, texts: &[&str]) {
    let seconds = std::env::var("MUTATION_SECONDS").map_or(0, |text| text.parse().expect("a number of seconds"));
    let end = Instant::now() + Duration::from_secs(seconds);
    let undamaged = parse(STATE.as_bytes()).unwrap().resources;
    let seeds = Vec::from_iter(texts.iter().map(|text| {
        let document = serde_json::from_str(text).or_else(|_| serde_saphyr::from_str(text)).unwrap();
        let mut all = Vec::new();
        pointers(&document, "", &mut all);
        (text, document, all)
    }));
    let (mut runner, mut tried, mut judged) = (TestRunner::deterministic(), 0, 0);
    while tried < FEWEST || Instant::now() < end {
        let (text, document, pointers) = &seeds[tried / 2 % seeds.len()];
        let keeps_names = tried % 2 == 1;
        let bytes = match keeps_names {
            true => with_wrong_shapes(Value::clone(document), pointers, &mut runner),
            false => with_damaged_bytes(text, &mut runner),
        };
        let answer = std::panic::catch_unwind(|| read_and_judge(&bytes, &undamaged));
        let answer = answer.unwrap_or_else(|_| panic!("input {tried} fails: {}", bytes.escape_ascii()));
        // Damaged bytes can take a secret's name and its mark away.
        assert!(!(keeps_names && answer.contains("canary-")), "input {tried} shows a secret: {answer}");
        tried += 1;
        judged += usize::from(answer.starts_with('['));
    }
    println!("{kind}: tried {tried} inputs, of which {judged} could be judged");
    assert!(judged > tried / 10, "the damage is too heavy to get past the parser");
}

#[test]
fn a_damaged_state_gets_a_report_or_a_message() {
    let shown = serde_json::from_str::<Value>(PLAN).unwrap()["prior_state"].to_string();
    mutate("states", &[STATE, &shown]);
}

#[test]
fn a_damaged_plan_gets_a_report_or_a_message() {
    mutate("plans", &[PLAN]);
}

#[test]
fn a_damaged_manifest_gets_a_report_or_a_message() {
    mutate("manifests", &[MANIFEST]);
}
