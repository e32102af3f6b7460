//! A plan that is judged one resource at a time gets the result that it would get whole.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use truedrift_check::{Judged, Reading, Terms};
use truedrift_config::Config;
use truedrift_normalize::{Cause, Claims, History, Resource};
use truedrift_sources::Document;

async fn judge(plan: &str, outlining: usize, history: &History) -> (Judged, String) {
    let (config, document) = (Config::default(), Document::parse_outlining(plan.into(), outlining).unwrap());
    assert_eq!(document.plan(&BTreeSet::new()).is_some(), outlining == 0);
    let mut terms = Terms::new(&config, jiff::Timestamp::UNIX_EPOCH);
    terms.history = history.clone();
    let reading = Reading::take("p", &document, &terms, async |_: &mut [Resource]| panic!("a plan is not read")).await;
    let all = reading.judge(Claims::default());
    let leads = reading.leads(&all.report.findings);
    let resources = Vec::from_iter(document.resources(|_| true).map(|one| (one.address, one.account, one.region)));
    let remembered = (&all.ownable, &all.open_addresses, &all.endings, &all.put_back, &all.recorded, &all.written);
    let spelled = format!("{:#?}", (&all.report, remembered, leads, resources));
    (all, spelled)
}

async fn the_same_both_ways(plan: &str, history: &History) -> Judged {
    let ((judged, whole), (_, singly)) = (judge(plan, usize::MAX, history).await, judge(plan, 0, history).await);
    whole.lines().zip(singly.lines()).for_each(|(whole, singly)| assert_eq!(singly, whole));
    judged
}

/// Each resource has what is recorded, and what is live in its place. The configuration agrees with the latter.
fn plan(resources: &[(&str, Value, Value)]) -> String {
    let (mut changes, mut drift) = (Vec::new(), Vec::new());
    for (address, recorded, changed) in resources {
        let mut live = recorded.clone();
        changed.as_object().into_iter().flatten().for_each(|(name, value)| live[name] = value.clone());
        let entry = |action, before: &Value| {
            let change = json!({"actions": [action], "before": before, "after": live});
            json!({"address": address, "mode": "managed", "type": address.split('.').next(), "change": change})
        };
        changes.push(entry("no-op", &live));
        drift.extend((live != *recorded).then(|| entry("update", recorded)));
    }
    json!({"format_version": "1.2", "resource_changes": changes, "resource_drift": drift}).to_string()
}

fn rule(port: u16) -> Value {
    json!({"from_port": port, "to_port": port, "protocol": "tcp", "cidr_blocks": ["0.0.0.0/0"]})
}

fn owner(port: u16) -> Value {
    let mut owner = rule(port);
    (owner["id"], owner["type"], owner["security_group_id"]) =
        (port.to_string().into(), "ingress".into(), "sg-1".into());
    owner
}

fn estate(live_rules: &[Value]) -> String {
    plan(&[
        ("aws_security_group_rule.first", owner(443), Value::Null),
        ("aws_sqs_queue.harmless", json!({"id": "q", "tags": null}), json!({"tags": {}})),
        ("aws_security_group.web", json!({"id": "sg-1", "ingress": []}), json!({"ingress": live_rules})),
        ("aws_security_group_rule.twin", owner(443), Value::Null),
        ("aws_security_group_rule.refreshed", owner(80), json!({"prefix_list_ids": []})),
        ("example_team.a", json!({"id": "t", "members": []}), json!({"members": ["ada"]})),
        ("example_team_member.a", json!({"id": "m", "team": "t", "member": "ada"}), Value::Null),
        ("aws_sns_topic.unrelated", json!({"id": "t"}), Value::Null),
    ])
}

#[tokio::test]
async fn recorded_plans_are_judged_alike() {
    let genuine = include_str!("../../sources/tests/recorded/aurora-genuine.plan.json");
    let phantoms = include_str!("../../sources/tests/recorded/aurora-phantoms.plan.json");
    for plan in [genuine, phantoms] {
        assert!(!the_same_both_ways(plan, &History::default()).await.report.findings.is_empty());
    }
}

#[tokio::test]
async fn owners_and_companions_explain_what_they_hold_and_no_more() {
    let judged = the_same_both_ways(&estate(&[rule(443), rule(80), rule(22)]), &History::default()).await;

    let owned = judged.report.findings.iter().filter(|one| one.rules == ["owned-elsewhere"]);
    assert_eq!(Vec::from_iter(owned.map(|one| one.address.split('.').next_back().unwrap())), ["web", "web", "a"]);
    let drift = Vec::from_iter(judged.report.drift().cloned());
    assert_eq!((judged.report.checked, drift.len(), &drift[0].actual["from_port"]), (8, 1, &json!(22)));

    let mut history = History::default();
    history.open = drift;
    let closed = plan(&[("aws_security_group.web", json!({"id": "sg-1", "ingress": []}), Value::Null)]);
    assert_eq!(the_same_both_ways(&closed, &history).await.endings.len(), 1);
}

#[tokio::test]
async fn so_do_a_crowd_of_owners_an_owner_that_names_an_arn_and_evidence_that_leads_to_more() {
    let (ports, key) = (1000..1040, "arn:aws:kms:eu-west-1:111122223333:key/k-1");
    let addresses = Vec::from_iter(ports.clone().map(|port| format!("aws_security_group_rule.p{port}")));
    let mut all =
        Vec::from_iter(addresses.iter().zip(ports.clone()).map(|(at, port)| (&**at, owner(port), Value::Null)));
    let policy =
        r#"{"Statement": [{"Effect": "Allow", "Action": "kms:Decrypt", "Principal": {"AWS": "111122223333"}}]}"#;
    all.extend([
        (
            "aws_security_group.web",
            json!({"id": "sg-1", "ingress": []}),
            json!({"ingress": Vec::from_iter(ports.map(rule))}),
        ),
        ("aws_kms_key.a", json!({"id": "k-1", "key_id": "k-1", "arn": key, "policy": "{}"}), json!({"policy": policy})),
        ("aws_kms_key_policy.a", json!({"id": "p", "key_id": key, "policy": policy}), Value::Null),
        ("aws_kms_alias.a", json!({"name": "alias/a", "target_key_id": "k-1"}), Value::Null),
        ("aws_sqs_queue.a", json!({"id": "q", "kms_master_key_id": "alias/a"}), json!({"kms_master_key_id": key})),
    ]);

    let report = the_same_both_ways(&plan(&all), &History::default()).await.report;

    let rules = BTreeSet::from_iter(report.findings.iter().flat_map(|one| &one.rules).map(String::as_str));
    assert_eq!((report.drift().count(), rules), (0, ["key-alias", "owned-elsewhere"].into()));
}

#[tokio::test]
async fn a_damaged_resource_of_a_large_plan_is_unchecked_and_the_rest_is_judged() {
    let damaged = estate(&[rule(22)]).replace(r#"{"id":"q","tags":null}"#, "7");

    let report = judge(&damaged, 0, &History::default()).await.0.report;

    let unchecked = Vec::from_iter(report.unchecked.iter().map(|one| (one.address.as_str(), one.why.cause)));
    assert_eq!((unchecked, report.drift().count()), (vec![("aws_sqs_queue.harmless", Cause::Failed)], 1));
}
