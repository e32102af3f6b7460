//! Equivalence is equality of canonical forms, so it is symmetric and transitive. What is left to show is that the
//! forms are final, the same under any order of rules, and blind to respelling alone.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::model::resource::Resource;
use crate::place::Place;
use crate::rules;

const TYPES: &[&str] = &[
    "aws_security_group",
    "aws_ecs_task_definition",
    "aws_route53_record",
    "awscc_ecs_service",
    "azurerm_subnet",
    "kubernetes_pod",
    "vault_policy",
];

const NAMES: &[&str] = &[
    "ingress",
    "protocol",
    "cidr_blocks",
    "self",
    "container_definitions",
    "environment",
    "name",
    "records",
    "subnet_ids",
    "tags",
    "policy",
    "Statement",
    "Effect",
    "Action",
    "Principal",
    "Condition",
    "timeout",
    "ttl",
    "price",
    "query",
    "limits",
    "location",
    "allow",
];

const TEXTS: &[&str] = &[
    "",
    "*",
    "TCP",
    "6",
    "-1",
    "all",
    "10.0.0.5/24",
    "10.0.0.1",
    "2001:0DB8::0/48",
    "Web.Example.com.",
    "a..",
    "1h",
    "30d",
    "3600s",
    "PT1H",
    "0.50",
    "1Gi",
    "500m",
    "subnet-1",
    "sg-2",
    " text \r\n",
    "123456789012",
    "2026-03-01T09:00:00+01:00",
    "/subscriptions/A",
    "West Europe",
    "{}",
    "[]",
];

fn value() -> impl Strategy<Value = Value> {
    let scalars = prop_oneof![4 => select(TEXTS).prop_map(Value::from), 1 => select(vec![json!(null), json!(true), json!(0), json!(6), json!(6.0)])];
    scalars.prop_recursive(4, 40, 5, |inner| {
        prop_oneof![
            3 => prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            3 => prop::collection::vec((select(NAMES), inner.clone()), 0..5).prop_map(Value::from_iter),
            1 => inner.clone().prop_map(|document| format!("{document:#}").into()),
            1 => (inner.clone(), inner).prop_map(|(action, principal)| json!({"Statement": {"Effect": "Allow", "Action": action, "Principal": principal}}).to_string().into()),
        ]
    })
}

fn form(rules: &[&'static rules::Rule], type_name: &str, name: &str, value: &Value) -> Value {
    let resource = Resource {
        type_name: type_name.into(),
        recorded: json!({"id": "sg-1", "type": "CNAME"}).as_object().cloned(),
        ..Resource::default()
    };
    rules::rule::canon(rules).form(&Place::root(&resource).key(name), value)
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(0x666f_726d),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_canonical_form_is_its_own(type_name in select(TYPES), name in select(NAMES), value in value()) {
        let once = form(rules::ALL, type_name, name, &value);
        prop_assert_eq!(form(rules::ALL, type_name, name, &once), once);
    }

    #[test]
    fn it_does_not_depend_on_the_order_of_rules(
        type_name in select(TYPES),
        name in select(NAMES),
        value in value(),
        shuffled in Just(rules::ALL.to_vec()).prop_shuffle(),
    ) {
        prop_assert_eq!(form(&shuffled, type_name, name, &value), form(rules::ALL, type_name, name, &value));
    }

    #[test]
    fn a_set_has_one_form_in_any_order(
        (members, shuffled) in prop::collection::vec(value(), 0..5).prop_flat_map(|members| (Just(members.clone()), Just(members).prop_shuffle())),
    ) {
        let [a, b] = [members, shuffled].map(|list| form(rules::ALL, "azurerm_subnet", "subnet_ids", &list.into()));
        prop_assert_eq!(a, b);
    }

    #[test]
    fn a_document_has_one_form_in_any_layout(name in select(&["policy", "container_definitions"][..]), document in prop::collection::vec(value(), 0..3)) {
        let document = Value::from(document);
        let [a, b] = [format!("{document}"), format!("\n{document:#}\n")].map(|text| form(rules::ALL, "aws_ecs_task_definition", name, &text.into()));
        prop_assert_eq!(a, b);
    }
}
