//! Systems Manager.

use crate::harness::*;

fn parameter(name: &str) -> Resource {
    resource("aws_ssm_parameter", json!({"id": name}))
}

#[test]
fn an_empty_page_is_not_the_last() {
    let stub = Stub::new()
        .on("DescribeParameters", Reply::json(json!({"Parameters": [], "NextToken": "page2"})))
        .on_text("DescribeParameters", "page2", Reply::json(json!({"Parameters": [{"Name": "token", "Version": 3}]})))
        .on("ListTagsForResource", Reply::json(json!({})));

    let read = stub.read(["/token", "/deleted"].map(parameter));

    read[0].assert_has(json!({"version": 3}));
    assert!(read[1].is_gone());
}

#[test]
fn parameters_are_described_fifty_at_a_time() {
    let stub = Stub::new().on("DescribeParameters", Reply::json(json!({})));

    stub.read((0..51).map(|number| parameter(&format!("/shop/{number}"))));

    let names = |call: &Request| call.json["ParameterFilters"][0]["Values"].as_array().unwrap().len();
    assert_eq!(stub.calls("DescribeParameters").iter().map(names).collect::<Vec<_>>(), [50, 1]);
}

#[test]
fn no_reader_may_fetch_or_decrypt_a_secret() {
    let forbidden = ["ssm:GetParameter", "secretsmanager:GetSecretValue", "secretsmanager:BatchGet", "kms:Decrypt"];

    for action in truedrift_live::types().into_iter().flat_map(|info| info.actions) {
        assert!(!forbidden.iter().any(|prefix| action.starts_with(prefix)), "{action}");
    }
}
