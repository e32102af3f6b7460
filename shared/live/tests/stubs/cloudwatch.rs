//! CloudWatch alarms.

use crate::harness::*;

fn alarm(name: &str) -> Resource {
    resource("aws_cloudwatch_metric_alarm", json!({"id": name}))
}

#[test]
fn an_alarm_is_gone_only_if_no_page_has_it() {
    let late = json!({"AlarmName": "late", "AlarmArn": "arn:alarm", "Threshold": 0.5});
    let stub = Stub::new()
        .on("DescribeAlarms", Reply::json(json!({"NextToken": "page2"})))
        .on_text("DescribeAlarms", "page2", Reply::json(json!({"MetricAlarms": [late]})))
        .on("ListTagsForResource", Reply::json(json!({"Tags": []})));

    let read = stub.read(["late", "deleted"].map(alarm));

    read[0].assert_has(json!({"threshold": 0.5, "treat_missing_data": "missing"}));
    assert!(read[1].is_gone());
}

#[test]
fn alarms_are_described_a_hundred_at_a_time() {
    let stub = Stub::new().on("DescribeAlarms", Reply::json(json!({"MetricAlarms": []})));

    stub.read((0..101).map(|number| alarm(&format!("backlog-{number}"))));

    let names = |call: &Request| call.text.matches("backlog-").count();
    assert_eq!(stub.calls("DescribeAlarms").iter().map(names).collect::<Vec<_>>(), [100, 1]);
}
