//! Seeded properties of the judge as a whole.

mod support;

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use truedrift_normalize::{Live, Memory, Resource, Verdict, judge, rules};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x7275_6c65),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn the_order_of_rules_makes_no_difference() {
    let cases: Vec<_> = support::every_case().into_iter().map(|case| (case.findings(), case)).collect();
    proptest!(seeded(8), |(shuffled in Just(rules::ALL.to_vec()).prop_shuffle())| {
        for (findings, case) in &cases {
            prop_assert_eq!(&case.findings_with(&shuffled), findings, "{}", case.about);
        }
    });
}

#[derive(Clone, Debug)]
struct Statement {
    effect: &'static str,
    /// `Action` or `NotAction`, and likewise below.
    actions: (&'static str, Vec<&'static str>),
    resources: (&'static str, Vec<&'static str>),
    principals: (&'static str, Vec<&'static str>),
    /// An operator, and the values that it tests the team for.
    condition: Option<(&'static str, Vec<&'static str>)>,
}

const ACTIONS: [&str; 3] = ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"];
const RESOURCES: [&str; 3] = ["arn:aws:s3:::b/public", "arn:aws:s3:::b/Public", "arn:aws:s3:::b"];
const PRINCIPALS: [&str; 3] = ["arn:aws:iam::123456789012:root", "arn:aws:iam::123456789012:role/a", "111122223333"];
const TEAMS: [&str; 3] = ["", "red", "Red"];

fn part(keys: [&'static str; 2], names: [&'static str; 3]) -> impl Strategy<Value = (&'static str, Vec<&'static str>)> {
    (prop_oneof![4 => Just(keys[0]), 1 => Just(keys[1])], subsequence(names.to_vec(), 1..=3).prop_shuffle())
}

fn statement() -> impl Strategy<Value = Statement> {
    let parts = (
        part(["Action", "NotAction"], ACTIONS),
        part(["Resource", "NotResource"], RESOURCES),
        part(["Principal", "NotPrincipal"], PRINCIPALS),
    );
    let condition = prop::option::of(part(["StringEquals", "StringNotEquals"], TEAMS));
    (select(&["Allow", "Deny"][..]), parts, condition).prop_map(
        |(effect, (actions, resources, principals), condition)| Statement {
            effect,
            actions,
            resources,
            principals,
            condition,
        },
    )
}

fn document(statements: &[Statement]) -> String {
    let statement = |s: &Statement| {
        let mut json = json!({"Effect": s.effect, s.actions.0: s.actions.1, s.resources.0: s.resources.1, s.principals.0: {"AWS": s.principals.1}});
        if let Some((operator, teams)) = &s.condition {
            json["Condition"] = json!({*operator: {"aws:PrincipalTag/team": teams}});
        }
        json
    };
    json!({"Version": "2012-10-17", "Statement": statements.iter().map(statement).collect::<Value>()}).to_string()
}

/// Every request that the policy allows or denies, worked out without the product's code.
fn decisions(statements: &[Statement]) -> BTreeSet<(&'static str, [usize; 4])> {
    let covers = |(key, names): &(&str, Vec<&str>), name: Option<&&str>| {
        key.contains("Not") != name.is_some_and(|name| names.contains(name))
    };
    // The fourth of each is one that no policy names.
    let requests = (0..256).map(|n| [n % 4, n / 4 % 4, n / 16 % 4, n / 64]);
    let applies = |s: &Statement, [action, resource, principal, team]: [usize; 4]| {
        covers(&s.actions, ACTIONS.get(action))
            && covers(&s.resources, RESOURCES.get(resource))
            && covers(&s.principals, PRINCIPALS.get(principal))
            && s.condition.as_ref().is_none_or(|condition| covers(condition, TEAMS.get(team)))
    };
    requests
        .flat_map(|request| statements.iter().filter(move |s| applies(s, request)).map(move |s| (s.effect, request)))
        .collect()
}

fn strongest_verdict(recorded: String, live: String) -> Option<Verdict> {
    let side = |policy: String| json!({"policy": policy}).as_object().cloned().unwrap();
    let resource = Resource {
        type_name: "aws_s3_bucket_policy".into(),
        recorded: Some(side(recorded)),
        live: Live::Found(side(live)),
        ..Resource::default()
    };
    judge("source", &[resource], rules::ALL, &Memory::default()).findings.iter().map(|finding| finding.verdict).min()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_policy_that_grants_something_else_is_drift(
        before in prop::collection::vec(statement(), 1..4),
        other in statement(),
        position in any::<prop::sample::Index>(),
        change in 0..7,
    ) {
        let (mut after, index) = (before.clone(), position.index(before.len()));
        match change {
            0 => after[index].actions = other.actions,
            1 => after[index].resources = other.resources,
            2 => after[index].principals = other.principals,
            3 => after[index].condition = other.condition,
            4 => after[index].effect = other.effect,
            5 => after.push(other),
            _ => drop(after.remove(index)),
        }
        if decisions(&before) != decisions(&after) {
            prop_assert_eq!(strongest_verdict(document(&before), document(&after)), Some(Verdict::Drift));
        }
    }

    #[test]
    fn a_policy_that_is_split_and_shuffled_is_not(before in prop::collection::vec(statement(), 1..4)) {
        let split = |s: &Statement| match s.actions.0 {
            "Action" => s.actions.1.iter().map(|action| Statement { actions: ("Action", vec![action]), ..s.clone() }).collect(),
            _ => vec![s.clone()],
        };
        let after: Vec<_> = before.iter().flat_map(split).rev().collect();
        let respelled = document(&after).replace("\"111122223333\"", "\"arn:aws:iam::111122223333:root\"").replace("s3:Get", "S3:GET");
        prop_assert_ne!(strongest_verdict(document(&before), respelled), Some(Verdict::Drift));
    }
}
