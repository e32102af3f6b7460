//! What becomes of drift that a ledger has told: it ends only on proof.

mod support;

use support::{case, the_drift};
use truedrift_normalize::{Effect, Ending, Finding, History, Judge, JudgeContext, Resource, Ruling, Verdict, rules};

const PUBLIC: &str = r#"'{"Statement":[{"Effect":"Allow","Principal":"*","Action":"s3:GetObject","Resource":"*"}]}'"#;
const NONE: &str = "''";

/// Its desired side is the live one.
fn bucket(recorded: &str, live: &str, more: &str) -> String {
    format!(
        "{{address: aws_s3_bucket.a, values: {{id: b, bucket: b, policy: {live}}}, recorded: {{policy: {recorded}}}{more}}}"
    )
}

fn ruled(history: &History, resources: &[Resource]) -> Ruling {
    Judge::new("source", rules::ALL, &JudgeContext::default()).remembering(history).judge(resources, [])
}

fn after(told: &Finding, resources: &[Resource]) -> Ruling {
    let mut history = History::default();
    history.open.push(told.clone());
    ruled(&history, resources)
}

fn drift(ruling: &Ruling) -> Vec<&Finding> {
    ruling.judgement.findings.iter().filter(|finding| finding.verdict == Verdict::Drift).collect()
}

/// `None` while it is drift.
fn ending(told: &Finding, is_state: bool, resources: &str) -> Option<Ending> {
    let ruling = after(told, &case(is_state, resources).resources());
    drift(&ruling).iter().all(|finding| finding.id != told.id).then(|| ruling.endings[&told.id])
}

fn made_public() -> Finding {
    the_drift(&bucket(NONE, PUBLIC, ""))
}

#[test]
fn drift_that_a_refresh_has_recorded_stays_open() {
    let told = made_public();
    for (is_state, effect) in [(true, None), (false, Some(Effect::Leave))] {
        let ruling = after(&told, &case(is_state, &bucket(PUBLIC, PUBLIC, "")).resources());
        let open: Vec<_> = drift(&ruling).iter().map(|finding| (&finding.id, finding.effect)).collect();
        assert_eq!(open, [(&told.id, effect)]);
        assert!(ruling.recorded.contains_key(&told.id));
    }
}

#[test]
fn it_is_reverted_only_once_the_value_from_before_is_live() {
    assert_eq!(ending(&made_public(), true, &bucket(NONE, NONE, "")), Some(Ending::Reverted));

    let days = |recorded, live| {
        format!(
            "{{address: aws_db_instance.a, values: {{id: db, backup_retention_period: {live}}}, recorded: {{backup_retention_period: {recorded}}}}}"
        )
    };
    let told = the_drift(&days(14, 1));
    assert_eq!(ending(&told, true, &days(14, 14)), Some(Ending::Reverted));
    assert_eq!(ending(&told, true, &days(1, 1)), None);
    assert_eq!(ending(&told, true, &days(7, 7)), Some(Ending::Unproven));
}

#[test]
fn it_is_adopted_only_once_the_configuration_or_an_owner_holds_it() {
    let told = made_public();
    assert_eq!(ending(&told, false, &bucket(PUBLIC, PUBLIC, ", written: [policy]")), Some(Ending::Adopted));
    assert_eq!(ending(&told, false, &bucket(PUBLIC, PUBLIC, ", written: [tags]")), None);

    let beside = |name: &str, policy: &str| {
        let owner = format!("{{address: aws_s3_bucket_policy.a, values: {{bucket: {name}, policy: {policy}}}}}");
        ending(&told, true, &format!("{}, {owner}", bucket(PUBLIC, PUBLIC, "")))
    };
    assert_eq!(beside("b", PUBLIC), Some(Ending::Adopted));
    assert_eq!(beside("other", PUBLIC), None);
    assert_eq!(beside("b", &PUBLIC.replace("Allow", "Deny")), None);
}

#[test]
fn a_plan_that_writes_it_gives_the_key_that_a_state_holds_it_open_by() {
    let told = made_public();
    let state = after(&told, &case(true, &bucket(PUBLIC, PUBLIC, "")).resources());
    let plan = after(&told, &case(false, &bucket(PUBLIC, PUBLIC, ", written: [policy]")).resources());
    assert!(plan.written.contains(&state.recorded[&told.id]));
}

#[test]
fn undoing_recorded_drift_is_no_new_drift_for_as_long_as_the_state_has_it() {
    let told = made_public();
    let undone = case(true, &bucket(PUBLIC, NONE, "")).resources();
    let first = after(&told, &undone);
    assert_eq!((drift(&first).len(), first.endings[&told.id]), (0, Ending::Reverted));

    let mut history = History::default();
    assert_eq!(drift(&ruled(&history, &undone)).len(), 1);
    history.put_back = first.put_back;
    assert_eq!(drift(&ruled(&history, &undone)).len(), 0);
    assert_eq!(ruled(&history, &case(true, &bucket(NONE, NONE, "")).resources()).put_back, []);
}

#[test]
fn a_secret_or_an_attribute_that_was_not_read_proves_no_ending() {
    let key = |recorded: &str| {
        format!("{{address: example_app.a, values: {{id: a, api_key: two}}, recorded: {{api_key: {recorded}}}}}")
    };
    assert_eq!(ending(&the_drift(&key("one")), true, &key("two")), Some(Ending::Unproven));

    let unread = format!("{{address: aws_s3_bucket.a, values: {{id: b, bucket: b}}, recorded: {{policy: {NONE}}}}}");
    assert_eq!(ending(&made_public(), true, &unread), Some(Ending::Unproven));
}
