//! Stored times and counts are whatever someone left in the bucket.

use serde_json::{Value, json};
use truedrift_alert::alert::Kind;
use truedrift_alert::source::Input;
use truedrift_ledger::keys;

use crate::estate::{Estate, state};
use crate::support::*;

const FIRST: &str = "-009999-01-02T01:59:59Z";
const LAST: &str = "9999-12-30T22:00:00Z";

fn edit(bench: &Bench, source: &str, edit: impl FnOnce(&mut Value)) {
    let mut cloud = bench.cloud.borrow_mut();
    let stored = cloud.objects.get_mut(&keys::source(source)).unwrap();
    let mut object = serde_json::from_slice(&stored.bytes).unwrap();
    edit(&mut object);
    stored.bytes = object.to_string().into();
}

#[test]
fn neither_an_endless_lease_nor_the_last_revision_keeps_an_alert_back() {
    let bench = Bench::new("");
    bench.check(found([]));
    edit(&bench, SOURCE, |object| {
        object["revision"] = u64::MAX.into();
        object["outbox"]["lease"] = json!({"holder": "other", "until": LAST});
    });
    assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), [Kind::Drift]);
}

#[test]
fn recorded_drift_stays_open_whenever_it_is_said_to_have_begun() {
    for since in [FIRST, LAST] {
        let mut estate = Estate::new();
        let orders = |days: u8| {
            let cluster = json!({"id": "orders", "backup_retention_period": days});
            Input::of_bytes("orders", state(&[("aws_rds_cluster", cluster)]))
        };
        estate.live.insert("orders", json!({"backup_retention_period": 1}));
        estate.check(orders(7));
        edit(&estate.bench, "orders", |object| {
            object["open"].as_object_mut().unwrap().values_mut().for_each(|open| open["since"] = since.into());
        });
        let (report, alerts) = estate.check(orders(1));
        assert_eq!((report.drift().count(), alerts.len()), (1, 0));
    }
}
