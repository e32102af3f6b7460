//! CloudWatch Logs.

use crate::harness::*;

fn group(name: &str) -> Resource {
    resource("aws_cloudwatch_log_group", json!({"id": name}))
}

#[test]
fn a_group_on_a_later_page_is_found_and_tagged_by_its_bare_arn() {
    let late = json!({"logGroupName": "/shop/audit-trail", "arn": "arn:group:*", "retentionInDays": 7});
    let stub = Stub::new()
        .on("DescribeLogGroups", Reply::json(json!({"nextToken": "page2"})))
        .on_text("DescribeLogGroups", "page2", Reply::json(json!({"logGroups": [late]})))
        .on("ListTagsForResource", Reply::json(json!({"tags": {}})));

    let read = stub.read(["/shop/audit-trail", "/shop/audit"].map(group));

    read[0].assert_has(json!({"retention_in_days": 7}));
    assert!(read[1].is_gone());
    assert_eq!(stub.calls("ListTagsForResource")[0].json["resourceArn"], "arn:group");
}

#[test]
fn groups_are_described_fifty_at_a_time() {
    let stub = Stub::new().on("DescribeLogGroups", Reply::json(json!({"logGroups": []})));

    stub.read((0..51).map(|number| group(&format!("/shop/{number}"))));

    let names = |call: &Request| call.json["logGroupIdentifiers"].as_array().unwrap().len();
    assert_eq!(stub.calls("DescribeLogGroups").iter().map(names).collect::<Vec<_>>(), [50, 1]);
}
