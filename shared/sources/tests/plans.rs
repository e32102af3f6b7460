//! Plans, from their JSON to their verdicts.

use serde_json::{Value, json};
use truedrift_normalize::{Cause, Effect, Judgement, Memory, Verdict, judge, rules};
use truedrift_sources::{Source, parse};

fn read(plan: &Value) -> Source {
    let mut whole = json!({"format_version": "1.2", "planned_values": {}, "errored": false});
    whole.as_object_mut().unwrap().extend(plan.as_object().unwrap().clone());
    parse(whole.to_string().as_bytes()).unwrap()
}

fn judged(source: &Source) -> Judgement {
    judge("plan", &source.resources, rules::ALL, &Memory::default())
}

/// Address, attribute, verdict and effect of each finding.
fn verdicts(source: &Source) -> Vec<(String, Verdict, Option<Effect>)> {
    let findings = judged(source).findings.into_iter();
    findings
        .map(|found| {
            (
                format!("{} {}", found.address, found.attribute.unwrap_or_default()).trim().to_owned(),
                found.verdict,
                found.effect,
            )
        })
        .collect()
}

fn entry(address: &str, actions: &[&str], before: Value, after: Value) -> Value {
    let type_name = address.rsplit('.').nth(1).unwrap();
    json!({"address": address, "mode": "managed", "type": type_name, "change": {"actions": actions, "before": before, "after": after}})
}

fn prior_state(resources: &[(&str, &str, Value)]) -> Value {
    let shown = |(mode, address, values): &(&str, &str, Value)| json!({"address": address, "mode": mode, "type": address.rsplit('.').nth(1), "values": values});
    json!({"values": {"root_module": {"resources": resources.iter().map(shown).collect::<Value>()}}})
}

#[test]
fn recorded_plans_get_their_verdicts() {
    let of = |text: &str| verdicts(&parse(text.as_bytes()).unwrap());
    let tag = (
        r#"aws_appautoscaling_target.replicas tags["rds-db-id"]"#.to_owned(),
        Verdict::Suppressed,
        Some(Effect::Leave),
    );
    let range = (
        "aws_rds_cluster.orders serverlessv2_scaling_configuration".to_owned(),
        Verdict::Suppressed,
        Some(Effect::Revert),
    );
    assert_eq!(of(include_str!("recorded/aurora-clean.plan.json")), []);
    assert_eq!(of(include_str!("recorded/aurora-phantoms.plan.json")), [tag.clone(), range.clone()]);
    let genuine = [
        // ignore_changes keeps tags_all, so the apply does not bring the tag back.
        ("aws_appautoscaling_target.replicas tags.Name".to_owned(), Verdict::Drift, Some(Effect::Leave)),
        tag,
        ("aws_rds_cluster.orders backup_retention_period".to_owned(), Verdict::Drift, Some(Effect::Revert)),
        range,
        (
            "aws_rds_cluster.reports serverlessv2_scaling_configuration[0].max_capacity".to_owned(),
            Verdict::Drift,
            Some(Effect::Revert),
        ),
    ];
    assert_eq!(of(include_str!("recorded/aurora-genuine.plan.json")), genuine);
}

#[test]
fn whole_resources_come_and_go() {
    let there = || json!({"id": "1"});
    let mut tainted = entry("aws_vpc.tainted", &["delete", "create"], there(), there());
    tainted["action_reason"] = "replace_because_tainted".into();
    let mut deposed = entry("aws_vpc.kept", &["delete"], there(), Value::Null);
    deposed["deposed"] = "00000001".into();
    let source = read(&json!({
        "resource_drift": [
            entry("aws_vpc.vanished", &["delete"], there(), Value::Null),
            entry("aws_vpc.gone_from_both", &["delete"], there(), Value::Null),
        ],
        "resource_changes": [
            entry("aws_vpc.new", &["create"], Value::Null, there()),
            entry("aws_vpc.old", &["delete"], there(), Value::Null),
            entry("aws_vpc.forgotten", &["forget"], there(), Value::Null),
            entry("aws_vpc.vanished", &["create"], Value::Null, there()),
            entry("aws_vpc.kept", &["no-op"], there(), there()),
            tainted,
            deposed,
        ],
    }));
    let expected = [
        ("aws_vpc.new", Verdict::Pending, Effect::Create),
        ("aws_vpc.old", Verdict::Pending, Effect::Delete),
        ("aws_vpc.forgotten", Verdict::Pending, Effect::Forget),
        ("aws_vpc.vanished", Verdict::Drift, Effect::Create),
        ("aws_vpc.tainted", Verdict::Pending, Effect::Replace),
        ("aws_vpc.kept (deposed object 00000001)", Verdict::Pending, Effect::Delete),
        ("aws_vpc.gone_from_both", Verdict::Suppressed, Effect::Leave),
    ];
    assert_eq!(
        verdicts(&source),
        expected.map(|(address, verdict, effect)| (address.to_owned(), verdict, Some(effect)))
    );
}

#[test]
fn moves_and_imports_are_noted_and_hide_no_drift() {
    let mut moved = entry("aws_sqs_queue.new", &["update"], json!({"delay_seconds": 9}), json!({"delay_seconds": 1}));
    moved["previous_address"] = "aws_sqs_queue.old".into();
    let mut imported = entry("aws_vpc.a", &["no-op"], json!({"id": "1"}), json!({"id": "1"}));
    imported["change"]["importing"] = json!({"id": "1"});
    let drift = entry("aws_sqs_queue.new", &["update"], json!({"delay_seconds": 1}), json!({"delay_seconds": 9}));
    let source = read(&json!({"resource_drift": [drift], "resource_changes": [moved, imported]}));
    assert_eq!(source.notes, ["the plan moves 1 resource", "the plan imports 1 resource"]);
    assert_eq!(
        verdicts(&source),
        [("aws_sqs_queue.new delay_seconds".to_owned(), Verdict::Drift, Some(Effect::Revert))]
    );
}

#[test]
fn a_nested_unknown_is_no_removal_and_is_pending_only_if_written() {
    let before = json!({"network": [{"gateway": "a", "mtu": 1500, "zones": ["x", "y"]}]});
    let mut change =
        entry("module.m[\"a.b\"].example_vm.a", &["update"], before, json!({"network": [{"zones": ["x", null]}]}));
    change["change"]["after_unknown"] = json!({"network": [{"gateway": true, "mtu": true, "zones": [false, true]}]});
    let expressions =
        json!({"network": [{"gateway": {"references": ["a.b"]}, "mtu": {"constant_value": null}, "zones": {}}]});
    let module = json!({"resources": [{"address": "example_vm.a", "expressions": expressions}]});
    let source = read(
        &json!({"resource_changes": [change], "configuration": {"root_module": {"module_calls": {"m": {"module": module}}}}}),
    );
    let found: Vec<_> = judged(&source)
        .findings
        .into_iter()
        .map(|found| (found.attribute.unwrap(), found.verdict, found.expected))
        .collect();
    let expected = [
        ("network[0].gateway", Verdict::Pending),
        ("network[0].mtu", Verdict::Suppressed),
        ("network[0].zones[1]", Verdict::Pending),
    ];
    assert_eq!(
        found,
        expected.map(|(attribute, verdict)| (attribute.to_owned(), verdict, json!("(known after apply)")))
    );
}

#[test]
fn in_a_refresh_only_plan_every_unexplained_change_is_drift() {
    let before = json!({"name": "r", "description": "a", "managed_policy_arns": []});
    let after = json!({"name": "r", "description": "b", "managed_policy_arns": ["arn:p"]});
    let source = read(&json!({
        "resource_drift": [entry("aws_iam_role.a", &["update"], before, after.clone())],
        "prior_state": prior_state(&[
            ("managed", "aws_iam_role.a", after),
            ("managed", "aws_iam_role_policy_attachment.a", json!({"role": "r", "policy_arn": "arn:p"})),
            ("managed", "aws_vpc.a", json!({})),
        ]),
    }));
    let expected =
        [("aws_iam_role.a description", Verdict::Drift), ("aws_iam_role.a managed_policy_arns", Verdict::Suppressed)];
    assert_eq!(verdicts(&source), expected.map(|(what, verdict)| (what.to_owned(), verdict, None)));
    assert_eq!(judged(&source).checked + source.unchanged, 3);
    assert!(source.notes[0].contains("refresh-only"));
}

#[test]
fn a_data_source_is_evidence_and_is_not_counted() {
    let change = entry(
        "aws_ebs_volume.a",
        &["update"],
        json!({"kms_key_id": "arn:aws:kms:r-1::key/1f"}),
        json!({"kms_key_id": "alias/a"}),
    );
    let alias = ("data", "data.aws_kms_alias.a", json!({"name": "alias/a", "target_key_id": "1f"}));
    let judgement = judged(&read(&json!({"resource_changes": [change], "prior_state": prior_state(&[alias])})));
    assert_eq!((judgement.checked, &judgement.findings[0].rules[..]), (1, &["key-alias".to_owned()][..]));
}

#[test]
fn what_a_partial_or_failed_plan_leaves_out_is_unchecked() {
    let listed = entry("aws_vpc.a", &["no-op"], json!({}), json!({}));
    let prior = prior_state(&[("managed", "aws_vpc.a", json!({})), ("managed", "aws_vpc.b", json!({}))]);
    let deferred = json!([{"reason": "provider_config_unknown", "resource_change": entry("aws_vpc.c", &["create"], Value::Null, json!({}))}]);
    let partial = read(
        &json!({"complete": false, "resource_changes": [listed], "prior_state": prior, "deferred_changes": deferred}),
    );
    let unchecked: Vec<_> =
        judged(&partial).unchecked.into_iter().map(|unchecked| (unchecked.address, unchecked.why.cause)).collect();
    assert_eq!(unchecked, [("aws_vpc.c".to_owned(), Cause::Busy), ("aws_vpc.b".to_owned(), Cause::NotPlanned)]);
    assert!(partial.notes[0].contains("partial") && partial.fault.is_none());

    let failed = read(&json!({"errored": true, "complete": false, "prior_state": prior}));
    assert_eq!((judged(&failed).unchecked.len(), failed.unchanged), (2, 0));
    assert!(failed.fault.unwrap().contains("error"));
}

#[test]
fn a_map_that_a_refresh_only_plan_reads_back_empty_is_no_drift() {
    let pod = |selector: Value| json!({"spec": [{"template": [{"spec": [{"node_selector": selector}]}]}]});
    let verdict = |selector: Value| {
        let address = "kubernetes_deployment_v1.a";
        let source = read(&json!({
            "resource_drift": [entry(address, &["update"], pod(Value::Null), pod(selector.clone()))],
            "prior_state": prior_state(&[("managed", address, pod(selector))]),
        }));
        verdicts(&source).into_iter().map(|(_, verdict, _)| verdict).collect::<Vec<_>>()
    };
    assert_eq!(verdict(json!({})), [Verdict::Suppressed]);
    assert_eq!(verdict(json!({"pool": "spot"})), [Verdict::Drift]);
}

#[test]
fn drift_on_a_resource_that_the_plan_drops_is_still_told() {
    for (action, effect) in [("delete", Effect::Delete), ("forget", Effect::Forget)] {
        let (recorded, live) = (json!({"delay_seconds": 0}), json!({"delay_seconds": 9}));
        let source = read(&json!({
            "resource_drift": [entry("aws_sqs_queue.a", &["update"], recorded, live.clone())],
            "resource_changes": [entry("aws_sqs_queue.a", &[action], live, Value::Null)],
        }));
        let expected = [("aws_sqs_queue.a", Verdict::Pending), ("aws_sqs_queue.a delay_seconds", Verdict::Drift)];
        assert_eq!(verdicts(&source), expected.map(|(what, verdict)| (what.to_owned(), verdict, Some(effect))));
    }
}

#[test]
fn a_requested_replacement_is_pending_beside_a_phantom() {
    let pending_and_warned = |reason: &str| {
        let zones = |zones: &[&str]| json!({"availability_zones": zones});
        let mut change = entry("aws_rds_cluster.a", &["delete", "create"], zones(&["a", "b", "c"]), zones(&["a"]));
        change["change"]["replace_paths"] = json!([["availability_zones"]]);
        change["action_reason"] = json!(reason);
        let findings = judged(&read(&json!({"resource_changes": [change]}))).findings;
        findings.into_iter().map(|found| (found.verdict, found.warning.is_some())).collect::<Vec<_>>()
    };
    assert_eq!(pending_and_warned("replace_by_request"), [(Verdict::Suppressed, false), (Verdict::Pending, false)]);
    assert_eq!(pending_and_warned("replace_because_cannot_update"), [(Verdict::Suppressed, true)]);
}

#[test]
fn an_argument_that_a_null_variable_feeds_is_not_written() {
    // A module passes `expression` to a computed argument, which was changed by hand and which the plan keeps.
    let verdict = |expression: &Value, input: Value, default: Value, root: Value| {
        let address = "module.m.aws_db_instance.a";
        let (recorded, live) = (json!({"backup_retention_period": 7}), json!({"backup_retention_period": 0}));
        let block = json!({"address": "aws_db_instance.a", "expressions": {"backup_retention_period": expression}});
        let module = json!({"resources": [block], "variables": {"days": {"default": default}}});
        let source = read(&json!({
            "variables": {"outer": {"value": root}},
            "resource_drift": [entry(address, &["update"], recorded, live.clone())],
            "resource_changes": [entry(address, &["no-op"], live.clone(), live)],
            "configuration": {"root_module": {"module_calls": {"m": {"expressions": input, "module": module}}}},
        }));
        let [(_, verdict, Some(Effect::Leave))] = verdicts(&source)[..] else { panic!("{:?}", verdicts(&source)) };
        verdict
    };
    let days = json!({"references": ["var.days"]});
    let passed_on = json!({"days": {"references": ["var.outer"]}});
    for (value, expected) in [(Value::Null, Verdict::Drift), (json!(0), Verdict::Suppressed)] {
        assert_eq!(verdict(&days, json!({}), value.clone(), json!(1)), expected, "as a default");
        assert_eq!(verdict(&days, json!({"days": {"constant_value": value}}), json!(1), json!(1)), expected, "passed");
        assert_eq!(verdict(&days, passed_on.clone(), json!(1), value), expected, "from the root");
    }
    for unseen in ["local.days", "each.value.days"] {
        assert_eq!(
            verdict(&json!({"references": [unseen]}), json!({}), json!(0), json!(0)),
            Verdict::Drift,
            "{unseen}"
        );
    }
}
