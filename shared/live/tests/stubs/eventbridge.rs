//! EventBridge.

use crate::harness::*;

fn target(bus: &str, id: &str) -> Resource {
    resource("aws_cloudwatch_event_target", json!({"event_bus_name": bus, "rule": "nightly", "target_id": id}))
}

#[test]
fn the_targets_of_a_rule_share_its_pages_but_not_with_a_namesake_on_another_bus() {
    let stub = Stub::new()
        .on(
            "ListTargetsByRule",
            Reply::json(json!({"Targets": [{"Id": "first", "Arn": "arn:1"}], "NextToken": "page2"})),
        )
        .on_text("ListTargetsByRule", "page2", Reply::json(json!({"Targets": [{"Id": "second", "Arn": "arn:2"}]})))
        .on_text("ListTargetsByRule", "partners", Reply::error(400, "ResourceNotFoundException"));

    let read = stub.read([target("default", "second"), target("default", "removed"), target("partners", "first")]);

    read[0].assert_has(json!({"arn": "arn:2"}));
    assert!(read[1].is_gone() && read[2].is_gone());
    assert_eq!(stub.calls("ListTargetsByRule").len(), 3);
}

#[test]
fn a_disabled_rule_shows_in_one_attribute() {
    let stub = Stub::new()
        .on("DescribeRule", Reply::json(json!({"Arn": "arn:rule", "State": "DISABLED"})))
        .on("ListTagsForResource", Reply::json(json!({"Tags": []})));
    let read = |recorded| stub.read_one("aws_cloudwatch_event_rule", recorded).found();

    let recent = read(json!({"name": "nightly", "state": "ENABLED", "is_enabled": true}));
    let older = read(json!({"name": "nightly", "is_enabled": true}));

    assert_eq!((recent.get("state"), recent.get("is_enabled")), (Some(&json!("DISABLED")), None));
    assert_eq!((older.get("state"), older.get("is_enabled")), (None, Some(&json!(false))));
}
