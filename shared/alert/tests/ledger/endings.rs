//! Reverted or adopted, with the real judge and a state that has been written since the alert.

use serde_json::{Value, json};
use truedrift_alert::alert::Resolution::{self, Adopted, Reverted, Settled, Unwatched};
use truedrift_alert::guard::owners::OtherStates;
use truedrift_alert::news::result::Checked;
use truedrift_check::Observation;
use truedrift_normalize::{Live, Resource};

use crate::support::*;

fn resource(type_name: &str, id: &str, recorded: &Value, live: &Value) -> Resource {
    let side = |attributes: &Value| {
        let mut side = attributes.as_object().unwrap().clone();
        side.insert("id".into(), id.into());
        side
    };
    Resource {
        address: format!("{type_name}.it"),
        type_name: type_name.into(),
        recorded: Some(side(recorded)),
        live: Live::Found(side(live)),
        ..Resource::default()
    }
}

fn ending(drifted: Resource, later: Vec<Resource>) -> Vec<Resolution> {
    let bench = Bench::new("");
    let alerts = [vec![drifted], later].map(|resources| {
        let mut source = truedrift_sources::parse(
            br#"{"version": 4, "terraform_version": "1.15.5", "serial": 1, "lineage": "a", "resources": []}"#,
        )
        .unwrap();
        (source.resources, source.snapshot) = (resources, None);
        let observation = Observation { name: SOURCE.into(), source };
        let entry = block_on(bench.ledger().entry(SOURCE)).unwrap();
        let alone = async || Ok::<_, ()>(OtherStates::default());
        bench.check(saw(block_on(Checked::judge(&observation, &bench.config, &entry, alone)).unwrap()))
    });
    resolutions(&alerts[1])
}

fn policy(actions: &[&str]) -> Value {
    let statement = json!({"Sid": "Read", "Effect": "Allow", "Action": actions, "Resource": "*"});
    json!({"policy": json!({"Version": "2012-10-17", "Statement": [statement]}).to_string()})
}

#[test]
fn the_side_that_gave_way_is_named() {
    let parameter = |value| json!({"parameter": [{"name": "a", "value": "2"}, {"name": "work_mem", "value": value}]});
    let rule = |peers: &[&str]| json!({"ingress": [{"protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_blocks": peers}]});
    // An apply that leaves a guard in place records it too, so there a state that has it proves no adoption.
    let (adopted, still_open): (&[_], &[_]) = (&[Adopted], &[]);
    for (type_name, recorded, live, once_recorded) in [
        ("aws_rds_cluster", json!({"backup_retention_period": 7}), json!({"backup_retention_period": 1}), still_open),
        ("aws_rds_cluster", json!({"deletion_protection": true}), json!({"deletion_protection": false}), adopted),
        ("aws_vpc", json!({"tags": {}}), json!({"tags": {"cost.centre": "1"}}), adopted),
        ("aws_vpc", json!({"tags": {"Team": "a", "Name": "a"}}), json!({"tags": {"Name": "a"}}), adopted),
        ("aws_lb", json!({"subnets": ["a", "b"]}), json!({"subnets": ["a", "c", "b"]}), still_open),
        ("aws_db_parameter_group", parameter("1"), parameter("2"), adopted),
        ("aws_security_group", rule(&["10.0.0.0/8"]), rule(&["10.0.0.0/8", "0.0.0.0/0"]), still_open),
        ("aws_iam_policy", policy(&["s3:GetObject"]), policy(&["s3:GetObject", "s3:PutObject"]), adopted),
    ] {
        let sides = |recorded, live| resource(type_name, "one", recorded, live);
        assert_eq!(ending(sides(&recorded, &live), vec![sides(&recorded, &recorded)]), [Reverted], "{live}");
        assert_eq!(ending(sides(&recorded, &live), vec![sides(&live, &live)]), once_recorded, "{live}");
    }
}

#[test]
fn neither_is_claimed_of_a_third_value_or_of_a_secret() {
    for (name, last) in [("instance_type", "c"), ("user_data", "b")] {
        let sides = |recorded, live| resource("aws_instance", "one", &json!({name: recorded}), &json!({name: live}));
        assert_eq!(ending(sides("a", "b"), vec![sides(last, last)]), [Settled]);
    }
}

#[test]
fn a_deleted_resource_is_made_anew_or_leaves_the_state() {
    let there = |id| resource("aws_vpc", id, &json!({}), &json!({}));
    let deleted = || Resource { live: Live::Gone, ..there("one") };
    assert_eq!(ending(deleted(), vec![there("two")]), [Reverted]);
    assert_eq!(ending(deleted(), vec![]), [Unwatched]);
}
