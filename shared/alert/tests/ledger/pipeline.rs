//! Scope, the inventory, and what plans and states tell each other.

use serde_json::{Value, json};
use truedrift_alert::alert::{Kind, Resolution};
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::source::Input;
use truedrift_check::Scope;

use crate::estate::{Estate, state};
use crate::support::*;

fn file(name: &str, resources: &[(&str, Value)]) -> Input {
    Input::of_bytes(name, state(resources))
}

fn queue(id: &str) -> (&'static str, Value) {
    ("aws_sqs_queue", json!({"id": id, "delay_seconds": 0}))
}

fn group(ingress: Value) -> (&'static str, Value) {
    ("aws_security_group", json!({"id": "sg-1", "ingress": ingress}))
}

fn opened(port: u16) -> Value {
    json!([{"protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": ["0.0.0.0/0"]}])
}

fn rule(port: u16) -> (&'static str, Value) {
    let attributes = json!({
        "id": "sgr-1", "security_group_id": "sg-1", "ip_protocol": "tcp", "from_port": port, "to_port": port,
        "cidr_ipv4": "0.0.0.0/0",
    });
    ("aws_vpc_security_group_ingress_rule", attributes)
}

fn only(name: &str) -> Scope {
    Scope::Resources([name.to_owned()].into())
}

#[test]
fn a_check_of_one_resource_leaves_the_drift_of_the_other_open() {
    let mut estate = Estate::new();
    let queues = || file("queues", &[queue("a"), queue("b")]);
    estate.live = ["a", "b"].map(|id| (id, json!({"delay_seconds": 9}))).into();
    assert_eq!(estate.check(queues()).1[0].findings.len(), 2);

    estate.live.clear();
    let (_, alerts) = estate.check_part(queues(), &only("a"));

    assert!(estate.has_read("a") && !estate.has_read("b"));
    assert_eq!(resolutions(&alerts), [Resolution::Reverted]);
    let record = estate.bench.entries().remove(0);
    assert_eq!(Vec::from_iter(record.open.values().map(|open| &*open.finding.address)), ["aws_sqs_queue.b"]);
    assert_eq!(record.checked, 2);
}

#[test]
fn a_sibling_outside_the_scope_is_still_evidence() {
    let mut estate = Estate::new();
    estate.live.insert("sg-1", json!({"ingress": opened(443)}));
    let (report, alerts) =
        estate.check_part(file("web", &[group(json!([])), rule(443)]), &only("aws_security_group.sg-1"));
    assert_eq!(
        (report.checked, &report.findings[0].rules[..], alerts.len()),
        (1, &["owned-elsewhere".to_owned()][..], 0)
    );
}

#[test]
fn only_what_is_connected_to_the_scope_is_read_beside_it() {
    let estate = Estate::new();
    let mut foreign = rule(80);
    (foreign.1["id"], foreign.1["security_group_id"]) = ("sgr-2".into(), "sg-2".into());
    let other = ("aws_security_group", json!({"id": "sg-2"}));
    estate.check_part(file("web", &[group(json!([])), rule(443), other, foreign]), &only("sg-1"));
    assert_eq!(*estate.reads.borrow(), ["sg-1", "sgr-1"]);
}

#[test]
fn evidence_that_only_a_live_value_names_is_read_too() {
    let mut estate = Estate::new();
    let key = "arn:aws:kms:eu-west-1:111122223333:key/k2";
    estate.live.insert("a", json!({"kms_master_key_id": "alias/new"}));
    let alias =
        |name: &str| ("aws_kms_alias", json!({"id": name, "name": format!("alias/{name}"), "target_key_id": "k2"}));
    let queue = ("aws_sqs_queue", json!({"id": "a", "kms_master_key_id": key}));
    estate.check_part(file("app", &[queue, alias("new"), alias("unrelated")]), &only("a"));
    assert!(estate.has_read("new") && !estate.has_read("unrelated"));
}

#[test]
fn another_state_is_read_only_while_the_inventory_is_behind_it() {
    let mut estate = Estate::new();
    estate.live.insert("sg-1", json!({"ingress": opened(443)}));
    estate.upload("app.tfstate", state(&[rule(443)]));
    let drift_and_read = |estate: &Estate| {
        (estate.check(file("network", &[group(json!([]))])).0.drift().count(), estate.has_read("app.tfstate"))
    };
    assert_eq!(drift_and_read(&estate), (0, true));

    estate.check(estate.uploaded("app.tfstate"));
    assert_eq!(drift_and_read(&estate), (0, false));

    estate.upload("app.tfstate", state(&[rule(80)]));
    assert_eq!(drift_and_read(&estate), (1, true));
}

#[test]
fn a_new_member_waits_while_another_state_is_locked_in_its_table() {
    let mut estate = Estate::configured("lock = [{ source = 's3://states/app*', table = 'app' }]");
    estate.live.insert("sg-1", json!({"ingress": opened(443)}));
    estate.upload("app.tfstate", state(&[]));
    let network = || file("network", &[group(json!([]))]);

    estate.table_locks.push(truedrift_check::Location::new("states", "app.tfstate"));
    assert_eq!(kinds(&estate.check(network()).1), []);
    estate.table_locks.clear();
    assert_eq!(kinds(&estate.check(network()).1), [Kind::Drift]);
}

#[test]
fn a_state_that_nobody_checks_any_more_owns_nothing() {
    let mut estate = Estate::new();
    estate.live.insert("sg-1", json!({"ingress": opened(443)}));
    estate.check(file("app", &[rule(443)]));
    let network = || file("network", &[group(json!([]))]);
    assert_eq!(kinds(&estate.check(network()).1), []);

    estate.bench.wait_minutes(16 * 24 * 60);
    assert_eq!(kinds(&estate.check(network()).1), [Kind::Drift]);
}

/// A plan of a cluster whose retention a refresh took from `recorded` to `live`.
fn plan(day: u8, recorded: u8, live: u8, is_written: bool) -> Input {
    let change = |action, before: u8, after: u8| {
        let side = |days| json!({"id": "orders", "backup_retention_period": days});
        json!({
            "address": "aws_rds_cluster.orders", "mode": "managed", "type": "aws_rds_cluster", "name": "orders",
            "change": {"actions": [action], "before": side(before), "after": side(after)},
        })
    };
    let expressions = if is_written { json!({"backup_retention_period": {"constant_value": live}}) } else { json!({}) };
    let declared = json!({"address": "aws_rds_cluster.orders", "mode": "managed", "type": "aws_rds_cluster", "expressions": expressions});
    let plan = json!({
        "format_version": "1.2",
        "timestamp": format!("2027-01-{day:02}T09:00:00Z"),
        "planned_values": {},
        "resource_drift": Vec::from_iter((recorded != live).then(|| change("update", recorded, live))),
        "resource_changes": [change("no-op", live, live)],
        "configuration": {"root_module": {"resources": [declared]}},
    });
    Input::of_bytes("daily", plan.to_string().into())
}

#[test]
fn what_a_plan_leaves_in_place_is_open_until_the_configuration_writes_it() {
    let estate = Estate::new();
    assert_eq!(kinds(&estate.check(plan(4, 7, 1, false)).1), [Kind::Drift]);

    let (report, alerts) = estate.check(plan(5, 1, 1, false));
    assert_eq!((report.drift().count(), alerts.len()), (1, 0));
    assert_eq!(kinds(&estate.check(plan(3, 7, 7, false)).1), [], "an older plan ends nothing");

    let deleted = estate.bench.try_check("daily", CheckResult::Removed).unwrap();
    assert_eq!(deleted.delivery.sent, 0, "nor does the plan's removal");

    assert_eq!(resolutions(&estate.check(plan(6, 1, 1, true)).1), [Resolution::Adopted]);
}

#[test]
fn a_plan_that_writes_the_value_ends_it_in_the_state_too() {
    let mut estate = Estate::new();
    let orders =
        |days: u8| file("orders", &[("aws_rds_cluster", json!({"id": "orders", "backup_retention_period": days}))]);
    estate.live.insert("orders", json!({"backup_retention_period": 1}));
    assert_eq!(kinds(&estate.check(orders(7)).1), [Kind::Drift]);
    assert_eq!(kinds(&estate.check(orders(1)).1), []);

    assert_eq!(kinds(&estate.check(plan(4, 7, 1, true)).1), []);
    assert_eq!(resolutions(&estate.check(orders(1)).1), [Resolution::Adopted]);
}
