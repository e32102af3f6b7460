//! No input makes reading or judging panic: real states, plans and manifests, damaged at random.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use truedrift_normalize::{Live, Memory, judge, rules};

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

fn json_sources() -> [Value; 3] {
    [
        serde_json::from_str(STATE).unwrap(),
        serde_json::from_str(PLAN).unwrap(),
        serde_saphyr::from_str(MANIFEST).unwrap(),
    ]
}

/// A state is judged against the undamaged one, as if that were live.
fn read_and_judge(bytes: &[u8]) -> String {
    let mut source = match truedrift_sources::parse(bytes) {
        Ok(source) => source,
        Err(error) => return error.to_string(),
    };
    let undamaged = truedrift_sources::parse(STATE.as_bytes()).unwrap().resources;
    for resource in source.resources.iter_mut().filter(|resource| matches!(resource.live, Live::Unasked)) {
        let twin = undamaged.iter().find(|twin| twin.type_name == resource.type_name);
        resource.live = twin.and_then(|twin| twin.recorded.clone()).map_or(Live::Gone, Live::Found);
    }
    serde_json::to_string(&judge("source", &source.resources, rules::ALL, &Memory::default()).findings).unwrap()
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(0x6d75_7461), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_bytes_get_a_report_or_a_message(
        text in select(&[STATE, PLAN, MANIFEST][..]),
        edits in prop::collection::vec((any::<Index>(), 0..40usize, prop::collection::vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (at, length, instead) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), instead);
        }
        prop_assert!(!read_and_judge(&bytes).is_empty());
    }

    #[test]
    fn so_do_values_of_the_wrong_shape(source in 0..3usize, edits in prop::collection::vec((any::<Index>(), oddity()), 1..25)) {
        let mut document = json_sources()[source].clone();
        let mut all = Vec::new();
        pointers(&document, "", &mut all);
        for (at, instead) in edits {
            if let Some(value) = document.pointer_mut(at.get::<String>(&all[1..])) {
                *value = instead;
            }
        }
        let answer = read_and_judge(document.to_string().as_bytes());
        prop_assert!(!answer.is_empty() && !answer.contains("canary-"));
    }
}
