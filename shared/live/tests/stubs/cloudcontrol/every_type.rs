//! Builds a resource of every readable type from its facts, as a state and as Cloud Control would each have it.
//!
//! Both sides come from the same facts, so this cannot find a wrong fact. `pairs` does that for a few types.

use std::collections::HashMap;

use serde_json::Map;
use truedrift_normalize::facts::{self, Attribute, Kind};

use super::*;

/// Some schemas would expand to millions of fields.
const DEEPEST: usize = 4;

/// Lists that CloudFormation calls order-free, although their members are run, tried or laid out in turn.
const RUN_IN_ORDER: &[&str] = &[
    "columns",
    "dns_search_domains",
    "dns_servers",
    "functions",
    "overrides",
    "partition_keys",
    "preferred_availability_zones",
    "stages",
    "transformations",
];

/// A value in the state and in the reply.
type Pair = (Value, Value);

/// Every scalar is different, so that no two members of a set are equal.
#[derive(Default)]
struct Builder {
    scalars: u32,
    /// Change the first writable scalar in the reply.
    tamper: bool,
    /// The top-level attribute in which that happened.
    tampered: Option<&'static str>,
}

impl Builder {
    fn object(&mut self, facts: &Attribute, depth: usize, writable: bool) -> Pair {
        let (mut state, mut reply) = (Map::new(), Map::new());
        for (name, facts) in facts.children() {
            let Some(property) = facts.property_name() else { continue };
            if depth >= DEEPEST && facts.children().next().is_some() {
                state.insert(name.to_owned(), Value::Null);
                continue;
            }
            let was_tampering = self.tamper;
            let writable = writable && facts.is_configurable() && !facts.is_write_only();
            let is_order_free = facts.kind() == Kind::Set || facts.is_order_free() && !RUN_IN_ORDER.contains(&name);
            let (recorded, returned) = self.value(facts, is_order_free, depth + 1, writable);
            if was_tampering && !self.tamper {
                self.tampered = Some(name);
            }
            state.insert(name.to_owned(), recorded);
            if !facts.is_write_only() {
                reply.insert(property.to_owned(), returned);
            }
        }
        (state.into(), reply.into())
    }

    fn value(&mut self, facts: &Attribute, is_order_free: bool, depth: usize, writable: bool) -> Pair {
        match (facts.kind(), facts.element()) {
            (Kind::Object, _) => self.object(facts, depth, writable),
            (Kind::Map, Some(element)) => {
                let (state, reply) = self.value(element, false, depth, writable);
                (json!({"FreeForm.Key": state}), json!({"FreeForm.Key": reply}))
            }
            (_, Some(element)) => {
                let (state, mut reply): (Vec<_>, Vec<_>) =
                    (0..2).map(|_| self.value(element, false, depth, writable)).unzip();
                if is_order_free {
                    reply.reverse();
                }
                (state.into(), reply.into())
            }
            (kind, None) => self.scalar(kind, writable),
        }
    }

    fn scalar(&mut self, kind: Kind, writable: bool) -> Pair {
        self.scalars += 1;
        let recorded = 100 + 2 * self.scalars;
        let returned = recorded + u32::from(writable && std::mem::take(&mut self.tamper));
        match kind {
            Kind::Number => (recorded.into(), returned.to_string().into()),
            Kind::Bool => (true.into(), (recorded == returned).into()),
            Kind::Json => (format!(r#"{{ "b": {recorded}, "a": 1 }}"#).into(), json!({"a": 1, "b": returned})),
            _ => (format!("v{recorded}").into(), format!("v{returned}").into()),
        }
    }
}

/// Each readable type as read, beside the attribute that was tampered with.
fn read_every_type(tamper: bool) -> Vec<(Resource, Option<&'static str>)> {
    let readable = |name: &&str| facts::cloud_control(name).is_some_and(|it| it.read_permissions.is_some());
    let (mut resources, mut tampered, mut replies) = (Vec::new(), Vec::new(), HashMap::new());
    for name in facts::types().filter(readable) {
        let mut builder = Builder { tamper, ..Builder::default() };
        let (mut state, reply) = builder.object(facts::of(name).unwrap(), 0, true);
        state["id"] = name.into();
        replies.insert(name, properties(&reply));
        // Each region has its own rate limit, which the test would otherwise wait for.
        let region = Some(format!("test-{}", resources.len() / 20));
        resources.push(Resource { region, ..resource(name, state) });
        tampered.push(builder.tampered);
    }
    assert!(resources.len() > 1000, "only {} types are readable", resources.len());

    let mut stub =
        Stub::new().answer("GetResource", move |call| replies[call.json["Identifier"].as_str().unwrap()].clone());
    for (operation, no_evidence) in [
        ("DescribeDBClusters", "<DBClusters/>"),
        ("DescribeDBInstances", "<DBInstances/>"),
        ("DescribePolicies", "<ScalingPolicies/>"),
        ("DescribeScheduledActions", "<ScheduledUpdateGroupActions/>"),
    ] {
        stub = stub.on(operation, Reply::xml(no_evidence));
    }
    let stub = stub.on("DescribeScalableTargets", Reply::json(json!({"ScalableTargets": []})));
    stub.read(resources).into_iter().zip(tampered).collect()
}

#[test]
fn every_type_is_clean_against_itself_with_lists_shuffled_and_write_only_properties_dropped() {
    let drifted = read_every_type(false).into_iter().map(|(read, _)| (judged(&read, Verdict::Drift), read.type_name));
    let false_alarms: Vec<_> = drifted.filter(|(attributes, _)| !attributes.is_empty()).collect();
    assert!(false_alarms.is_empty(), "{} false alarms: {false_alarms:?}", false_alarms.len());
}

#[test]
fn every_type_shows_drift_where_one_writable_value_changed() {
    let read = read_every_type(true);
    let changed: Vec<_> = read.iter().filter_map(|(read, tampered)| Some((read, (*tampered)?))).collect();
    assert!(changed.len() > 1000, "only {} types have a writable value", changed.len());
    let wrong = changed.iter().map(|&(read, attribute)| (&read.type_name, attribute, judged(read, Verdict::Drift)));
    let wrong: Vec<_> = wrong.filter(|(_, attribute, drifted)| drifted != &[*attribute]).collect();
    assert!(wrong.is_empty(), "{} types: {wrong:?}", wrong.len());
}
