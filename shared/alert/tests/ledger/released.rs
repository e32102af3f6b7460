//! The objects in `format-1/` are as a release stored them, and are never edited. Every later release must open them
//! whole.

use jiff::SignedDuration;
use serde_json::Value;
use truedrift_alert::alert::{Kind, Resolution};
use truedrift_alert::backend::Stored;
use truedrift_alert::news::result::Checked;
use truedrift_normalize::{Cause, Effect, Finding};

use crate::support::*;

const ENTRY: (&str, &str) = ("sources/f250eacc57b929aa46513dbf.json", include_str!("format-1/source.json"));
const DISPATCH: (&str, &str) = ("dispatch.json", include_str!("format-1/dispatch.json"));
const DEPLOYMENT: (&str, &str) = ("deployment.json", include_str!("format-1/deployment.json"));

fn upgraded() -> Bench {
    let bench = Bench::new("");
    for (key, json) in [ENTRY, DISPATCH, DEPLOYMENT] {
        bench.cloud.borrow_mut().objects.insert(key.to_owned(), Stored { bytes: json.into(), etag: "old".to_owned() });
    }
    bench
}

/// A later release may add fields, and must keep every one of these.
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            let content = fields.iter().filter(|(name, _)| !path.is_empty() || *name != "format_version");
            content.for_each(|(name, field)| assert_keeps(&now[name], field, &format!("{path}.{name}")));
        }
        Value::Array(members) => {
            assert_eq!(now.as_array().map(Vec::len), Some(members.len()), "{path}");
            members.iter().enumerate().for_each(|(index, member)| assert_keeps(&now[index], member, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

fn stored((_, json): (&str, &str)) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn every_stored_field_is_read_back() {
    let bench = upgraded();
    let entry = block_on(bench.ledger().entry(SOURCE)).unwrap();
    assert_keeps(&serde_json::to_value(entry).unwrap(), &stored(ENTRY), "");
    let audit = block_on(bench.ledger().join_deployment()).unwrap();
    assert_keeps(&serde_json::to_value(audit).unwrap(), &stored(DEPLOYMENT), "");

    // Letting another source alert writes the object again.
    bench.try_check("another", found([drift("a", 1)])).unwrap();
    let dispatch = &bench.cloud.borrow().objects[DISPATCH.0];
    assert_ne!(dispatch.etag, "old");
    assert_keeps(&serde_json::from_slice(&dispatch.bytes).unwrap(), &stored(DISPATCH), "");
}

#[test]
fn what_was_unsent_is_sent_and_what_was_open_does_not_alert_again() {
    let bench = upgraded();
    let alerts = bench.check(saw(checked(vec![drift("a", 1)], vec![unchecked("b", Cause::Denied)])));
    let sent: Vec<_> = alerts.iter().map(|alert| alert.id.as_str()).collect();
    assert_eq!(sent, [0, 1].map(|index| stored(ENTRY)["outbox"]["unsent"][index]["alert"]["id"].clone()));

    assert_eq!(resolutions(&bench.check(found([]))), [Resolution::Settled]);
    block_on(bench.ledger().send_summary(SignedDuration::ZERO)).unwrap();
    assert_eq!(kinds(&bench.alerts()), [Kind::Digest, Kind::Summary]);
}

/// The ledger knows a plan that has alerted by this fingerprint of its findings.
#[test]
fn a_plan_keeps_its_fingerprint() {
    let finding = Finding {
        effect: Some(Effect::Revert),
        reason: Some("why".into()),
        warning: Some("take care".into()),
        sensitive: true,
        rules: vec!["a-rule".into()],
        ..drift("a", 1)
    };
    let mut plan = Checked { planned_at: Some("monday".into()), ..checked(vec![finding, drift("b", 2)], vec![]) };
    plan.report.kind = Some(truedrift_sources::Kind::Plan);
    assert_eq!(Bench::new("").check(saw(plan))[0].id, "b82aba94e24b2f582d716f6b");
}
