//! Every configurable attribute of every type in the facts, changed on its live side, one at a time.

mod support;

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};
use truedrift_normalize::facts::{self, Attribute, Kind};
use truedrift_normalize::{Finding, JudgeContext, Live, Planned, Resource, Severity, Verdict, judge, rules};

/// The way from a resource down to one attribute.
type Way = Vec<(&'static str, &'static Attribute)>;

struct Mutation {
    name: &'static str,
    recorded: Value,
    live: Value,
}

/// A block that a type has in several places, such as a WAF statement, is visited where it is nearest to the top.
fn ways(type_name: &str) -> Vec<Way> {
    let (mut ways, mut seen, mut next) = (vec![Way::new()], HashSet::new(), 0);
    while let Some(way) = ways.get(next).cloned() {
        let parent = way.last().map_or_else(|| facts::of(type_name).unwrap(), |(_, attribute)| attribute);
        let children =
            parent.children().filter(|(_, child)| child.is_configurable() && seen.insert(&raw const **child));
        ways.extend(children.map(|step| [&way[..], &[step]].concat()));
        next += 1;
    }
    ways.split_off(1)
}

/// Two texts of the shape that a name suggests, since some rules go by the shape.
fn texts(name: &str) -> [&'static str; 2] {
    let ends = |endings: &str| endings.split('|').any(|ending| name.trim_end_matches('s').ends_with(ending));
    match name {
        _ if ends("arn|role") => ["arn:aws:iam::123456789012:role/a", "arn:aws:iam::111122223333:role/a"],
        _ if ends("version") => ["1.2", "1.25"],
        _ if ends("time|date|_at|timestamp|modified|updated") => ["2026-01-01T00:00:00Z", "2036-01-01T00:00:00Z"],
        _ if ends("cidr|cidr_block") => ["10.0.0.0/16", "10.0.0.0/8"],
        _ if ends("statu|state") => ["ENABLED", "DISABLED"],
        _ => ["before", "after"],
    }
}

/// The value before a change, or after it. A block has only its first configurable field.
fn sample(name: &str, attribute: &Attribute, is_after: bool, depth: usize) -> Value {
    let member = || sample(name, attribute.element().unwrap(), is_after, depth);
    match attribute.kind() {
        Kind::String | Kind::Any => texts(name)[usize::from(is_after)].into(),
        Kind::Number => json!(if is_after { 13 } else { 11 }),
        Kind::Bool => json!(!is_after),
        Kind::Json => json!({"a": is_after}).to_string().into(),
        Kind::List | Kind::Set => json!([member()]),
        Kind::Map => json!({"key": member()}),
        Kind::Object => {
            let field = attribute.children().find(|(_, child)| child.is_configurable()).filter(|_| depth < 8);
            Value::Object(
                field
                    .map(|(name, child)| (name.into(), sample(name, child, is_after, depth + 1)))
                    .into_iter()
                    .collect(),
            )
        }
    }
}

fn mutations(way: &Way) -> Vec<Mutation> {
    let (name, attribute) = way[way.len() - 1];
    let [before, after] = [false, true].map(|is_after| sample(name, attribute, is_after, 0));
    let blank = if before.is_array() { json!([]) } else { Value::Null };
    let mutation =
        |name, recorded: &Value, live: &Value| Mutation { name, recorded: recorded.clone(), live: live.clone() };
    let mut mutations = vec![mutation("clear", &before, &blank)];
    if attribute.kind() == Kind::Bool {
        mutations.extend([mutation("turn-off", &before, &after), mutation("turn-on", &after, &before)]);
    } else if attribute.children().next().is_none() && before != after {
        mutations.push(mutation("change", &before, &after));
    }
    mutations
}

/// `inner` in the collections that `attribute` puts around a block.
fn wrapped(attribute: &Attribute, inner: Value) -> Value {
    match (attribute.kind(), attribute.element()) {
        (Kind::Map, Some(element)) => json!({"key": wrapped(element, inner)}),
        (_, Some(element)) => json!([wrapped(element, inner)]),
        (_, None) => inner,
    }
}

/// As a refresh-only plan has it.
fn resource(type_name: &str, way: &Way, mutation: &Mutation) -> Resource {
    let side = |value: &Value| {
        let ((name, _), above) = way.split_last().unwrap();
        let nest = |inner, (name, block): &(&str, &Attribute)| json!({*name: wrapped(block, inner)});
        above.iter().rev().fold(json!({*name: value}), nest).as_object().cloned().unwrap()
    };
    Resource {
        type_name: type_name.to_owned(),
        recorded: Some(side(&mutation.recorded)),
        live: Live::Found(side(&mutation.live)),
        refreshed: true,
        ..Resource::default()
    }
}

fn findings(resource: Resource) -> Vec<Finding> {
    judge("source", &[resource], rules::ALL, &JudgeContext::default()).findings
}

fn dotted(way: &Way) -> String {
    way.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(".")
}

/// How many mutations were tried, and the silent ones' attributes by rule, mutation and type.
fn sweep(types: impl Iterator<Item = &'static str>) -> (usize, BTreeMap<String, Vec<String>>) {
    let (mut tried, mut silent) = (0, BTreeMap::<_, Vec<_>>::new());
    for type_name in types {
        for way in ways(type_name) {
            for mutation in mutations(&way) {
                tried += 1;
                let findings = findings(resource(type_name, &way, &mutation));
                if findings.iter().all(|finding| finding.verdict != Verdict::Drift) {
                    let rules = findings.first().map_or("(no finding)".to_owned(), |finding| finding.rules.join("+"));
                    silent.entry(format!("{rules} {} {type_name}", mutation.name)).or_default().push(dotted(&way));
                }
            }
        }
    }
    (tried, silent)
}

#[test]
fn what_stays_silent_is_listed_with_its_rule() {
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let (mut tried, mut silent) = (0, BTreeMap::new());
    std::thread::scope(|scope| {
        let share = |worker| scope.spawn(move || sweep(facts::types().skip(worker).step_by(workers)));
        for worker in Vec::from_iter((0..workers).map(share)) {
            let (count, found) = worker.join().unwrap();
            tried += count;
            silent.extend(found);
        }
    });
    let mut list = format!(
        "# Generated by tests/sweep.rs. Of {tried} mutations in {} types, these {} are not drift.\n\
         # RULES MUTATION TYPE: ATTRIBUTES, where +N counts the silent ones below a block\n",
        facts::types().count(),
        silent.values().map(Vec::len).sum::<usize>(),
    );
    silent.into_iter().for_each(|(key, attributes)| list += &format!("{key}: {}\n", folded(attributes)));
    support::assert_current("tests/sweep-silent.txt", &list);
}

/// Sorted, with a count in the place of those that lie below another.
fn folded(mut attributes: Vec<String>) -> String {
    attributes.sort();
    let mut outermost: Vec<(String, usize)> = Vec::new();
    for attribute in attributes {
        match outermost.last_mut() {
            Some((outer, below)) if attribute.starts_with(&format!("{outer}.")) => *below += 1,
            _ => outermost.push((attribute, 0)),
        }
    }
    let shown = |(name, below)| if below == 0 { name } else { format!("{name}+{below}") };
    outermost.into_iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_plan_is_not_silent_on_what_a_state_calls_high_severity() {
    const CASES: u32 = 6000;
    let types: Vec<_> = facts::types().collect();
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(0x6869_6768),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let high = std::cell::Cell::new(0);
    let property = |([in_types, in_ways, in_mutations], is_reversed): ([Index; 3], bool)| {
        let type_name = *in_types.get(&types);
        let ways = ways(type_name);
        if ways.is_empty() {
            return Ok(());
        }
        let way = in_ways.get(&ways);
        let mut mutations = mutations(way);
        let mutation = in_mutations.get_mut(&mut mutations);
        if is_reversed {
            std::mem::swap(&mut mutation.recorded, &mut mutation.live);
        }
        let changed = resource(type_name, way, mutation);
        let is_drift = |finding: &Finding| finding.verdict == Verdict::Drift;
        let in_state = findings(Resource { refreshed: false, ..changed.clone() });
        if in_state.iter().any(|finding| is_drift(finding) && finding.severity == Severity::High) {
            high.set(high.get() + 1);
            let planned = Planned { desired: changed.live_attributes().cloned(), ..Planned::default() };
            let in_plan = findings(Resource { planned: Some(planned), ..changed });
            let what = format!("{type_name} {}: {} -> {}", dotted(way), mutation.recorded, mutation.live);
            prop_assert!(in_plan.iter().any(is_drift), "{what}: {:?}", support::brief(&in_plan));
        }
        Ok(())
    };
    TestRunner::new(config).run(&any::<([Index; 3], bool)>(), property).unwrap();
    assert!(high.get() > CASES / 10, "only {} changes were of high severity", high.get());
}
