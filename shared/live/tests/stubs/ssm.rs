//! Systems Manager.

use truedrift_live::{ReadOptions, STRING_PARAMETER_ACTIONS, Session};

use crate::harness::*;

fn parameter(name: &str) -> Resource {
    resource("aws_ssm_parameter", json!({"id": name}))
}

#[test]
fn an_empty_page_is_not_the_last() {
    let stub = Stub::new()
        .on("DescribeParameters", Reply::json(json!({"Parameters": [], "NextToken": "page2"})))
        .on_text("DescribeParameters", "page2", Reply::json(json!({"Parameters": [{"Name": "token", "Version": 3}]})))
        .on("ListTagsForResource", Reply::json(json!({"TagList": []})));

    let read = stub.read(["/token", "/deleted"].map(parameter));

    read[0].assert_has(json!({"version": 3}));
    assert!(read[1].is_gone());
}

#[test]
fn parameters_are_described_fifty_at_a_time() {
    let stub = Stub::new().on("DescribeParameters", Reply::json(json!({"Parameters": []})));

    stub.read((0..51).map(|number| parameter(&format!("/shop/{number}"))));

    let names = |call: &Request| call.json["ParameterFilters"][0]["Values"].as_array().unwrap().len();
    assert_eq!(stub.calls("DescribeParameters").iter().map(names).collect::<Vec<_>>(), [50, 1]);
}

#[test]
fn parameters_are_described_no_more_than_twice_a_second() {
    let stub = Stub::new().on("DescribeParameters", Reply::json(json!({"Parameters": []})));
    let deadline = Some(tokio::time::Instant::now() + std::time::Duration::from_secs(2));

    let parameters = (0..1000).map(|number| parameter(&format!("/shop/{number}")));
    stub.read_with(parameters, Default::default(), &ReadOptions { deadline, ..ReadOptions::default() });

    // The service's own burst would let all twenty through.
    assert!(stub.calls("DescribeParameters").len() <= 2 + 4);
}

#[test]
fn no_reader_may_fetch_or_decrypt_a_secret() {
    let forbidden = ["ssm:GetParameter", "secretsmanager:GetSecretValue", "secretsmanager:BatchGet", "kms:Decrypt"];

    for action in truedrift_live::types().into_iter().flat_map(|info| info.actions) {
        assert!(!forbidden.iter().any(|prefix| action.starts_with(prefix)), "{action}");
    }
}

fn recorded(name: &str, kind: &str, attribute: &str) -> Resource {
    resource("aws_ssm_parameter", json!({"id": name, "type": kind, attribute: "old", "version": 1}))
}

/// Has every parameter that is asked for, at version 2.
fn store(described_as: &'static str, fetched_as: &'static str) -> Stub {
    let parameters = |names: &Value, kind: &str| {
        let parameter = |name| json!({"Name": name, "Type": kind, "Value": "new", "Version": 2});
        Reply::json(json!({"Parameters": names.as_array().unwrap().iter().map(parameter).collect::<Value>()}))
    };
    Stub::new()
        .answer("DescribeParameters", move |call| parameters(&call.json["ParameterFilters"][0]["Values"], described_as))
        .answer("GetParameters", move |call| parameters(&call.json["Names"], fetched_as))
        .on("ListTagsForResource", Reply::json(json!({"TagList": []})))
}

fn read_values(stub: &Stub, resources: impl IntoIterator<Item = Resource>) -> Vec<Resource> {
    stub.read_in(resources, &ReadOptions::default(), STRING_PARAMETER_ACTIONS, |aws| {
        Session::new(aws, Default::default()).reading_string_parameters(true)
    })
}

/// The live `value`, `insecure_value` and `version`.
fn witnesses(read: &Resource) -> Value {
    ["value", "insecure_value", "version"].iter().map(|name| read.found()[name].clone()).collect()
}

#[test]
fn by_default_the_version_stands_for_the_value() {
    let stub = store("String", "String");

    let read = stub.read([recorded("/url", "String", "value")]);

    assert_eq!(witnesses(&read[0]), json!([null, null, 2]));
    assert!(stub.calls("GetParameters").is_empty());
}

#[test]
fn on_request_the_value_is_compared_where_the_state_records_it_in_place_of_the_version() {
    for kind in ["String", "StringList"] {
        let resources = ["value", "insecure_value", "value_wo"].map(|attribute| recorded(attribute, kind, attribute));

        let read = read_values(&store(kind, kind), resources);

        let expected = json!([["new", null, null], [null, "new", null], [null, null, 2]]);
        assert_eq!(read.iter().map(witnesses).collect::<Value>(), expected);
    }
}

#[test]
fn values_are_fetched_ten_at_a_time_without_decryption() {
    let stub = store("String", "String");

    read_values(&stub, (0..11).map(|number| recorded(&format!("/shop/{number}"), "String", "value")));

    let summary = |call: &Request| json!([call.json["Names"].as_array().unwrap().len(), call.json["WithDecryption"]]);
    assert_eq!(stub.calls("GetParameters").iter().map(summary).collect::<Value>(), json!([[10, false], [1, false]]));
}

#[test]
fn a_secure_string_on_either_side_is_never_fetched() {
    for (was, is) in [("SecureString", "SecureString"), ("String", "SecureString"), ("SecureString", "String")] {
        let stub = store(is, is);

        let read = read_values(&stub, [recorded("/key", was, "value")]);

        assert_eq!(witnesses(&read[0]), json!([null, null, 2]));
        assert!(stub.calls("GetParameters").is_empty());
    }
}

#[test]
fn a_value_that_cannot_be_had_in_the_clear_is_unchecked() {
    let denied = store("String", "String").on("GetParameters", Reply::error(400, "AccessDeniedException"));
    for (stub, cause) in [(denied, Cause::Denied), (store("String", "SecureString"), Cause::Failed)] {
        let read = read_values(&stub, [recorded("/url", "String", "value")]);

        assert_eq!(read[0].unread_attributes(), [("value", cause)]);
        assert_eq!(witnesses(&read[0]), json!([null, null, null]));
    }
}
