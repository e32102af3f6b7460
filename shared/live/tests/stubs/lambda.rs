//! Lambda.

use crate::harness::*;

fn function(reply: Value, mut recorded: Value) -> Resource {
    recorded["id"] = json!("api");
    Stub::new().on("GetFunction", Reply::json(reply)).read_one("aws_lambda_function", recorded)
}

#[test]
fn the_codes_hash_goes_where_the_states_provider_kept_it() {
    let reply = json!({"Configuration": {"CodeSha256": "live"}});

    let recent = function(reply.clone(), json!({"code_sha256": "old", "source_code_hash": "mine"})).found();
    let older = function(reply, json!({"source_code_hash": "old"})).found();

    assert_eq!((recent.get("code_sha256"), recent.get("source_code_hash")), (Some(&json!("live")), None));
    assert_eq!((older.get("code_sha256"), older.get("source_code_hash")), (None, Some(&json!("live"))));
}

#[test]
fn another_image_is_one_change_and_a_moved_tag_shows_in_the_hash() {
    let reply = json!({"Configuration": {"CodeSha256": "live"}, "Code": {"ImageUri": "api:2"}});

    let replaced = function(reply.clone(), json!({"code_sha256": "old", "image_uri": "api:1"})).found();
    let pushed_again = function(reply, json!({"code_sha256": "old", "image_uri": "api:2"})).found();

    assert_eq!((&replaced["image_uri"], replaced.get("code_sha256")), (&json!("api:2"), None));
    assert_eq!(pushed_again["code_sha256"], "live");
}

#[test]
fn withheld_variables_and_tags_are_unchecked_rather_than_removed() {
    let refusal = json!({"ErrorCode": "AccessDeniedException", "Message": "no"});

    let read = function(json!({"Configuration": {"Environment": {"Error": refusal}}, "TagsError": refusal}), json!({}));

    assert_eq!(read.unread_attributes(), [("environment", Cause::Denied), ("tags", Cause::Denied)]);
}

#[test]
fn settings_that_are_off_have_no_block() {
    let configuration = json!({
        "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"},
        "VpcConfig": {"SubnetIds": [], "SecurityGroupIds": [], "VpcId": ""},
    });

    function(json!({"Configuration": configuration}), json!({}))
        .assert_has(json!({"snap_start": [], "vpc_config": [], "reserved_concurrent_executions": -1}));
}

#[test]
fn a_function_throttled_to_zero_is_not_one_without_a_limit() {
    let reply = json!({"Configuration": {"FunctionName": "api"}, "Concurrency": {"ReservedConcurrentExecutions": 0}});

    function(reply, json!({})).assert_has(json!({"reserved_concurrent_executions": 0}));
}

#[test]
fn a_function_that_is_being_updated_is_busy() {
    let read = function(json!({"Configuration": {"State": "Active", "LastUpdateStatus": "InProgress"}}), json!({}));

    assert_eq!(read.cause(), Some(Cause::Busy));
}

#[test]
fn permissions_share_the_policy_of_their_function_or_alias() {
    let policy = |statement: Value| Reply::json(json!({"Policy": json!({"Statement": [statement]}).to_string()}));
    let of_url = json!({"Sid": "url", "Principal": "*", "Condition": {
        "StringEquals": {"lambda:FunctionUrlAuthType": "NONE", "AWS:SourceAccount": ACCOUNT},
        "Bool": {"lambda:InvokedViaFunctionUrl": "true"},
    }});
    let stub = Stub::new()
        .on("GetPolicy", policy(of_url))
        .on_text(
            "GetPolicy",
            "Qualifier=live",
            policy(json!({"Sid": "topic", "Principal": {"Service": "sns.amazonaws.com"}})),
        )
        .on_text("GetPolicy", "Qualifier=bare", Reply::error(404, "ResourceNotFoundException"));
    let permissions = [("url", ""), ("topic", "live"), ("topic", ""), ("topic", "bare")].map(|(id, qualifier)| {
        resource("aws_lambda_permission", json!({"id": id, "function_name": "api", "qualifier": qualifier}))
    });

    let read = stub.read(permissions);

    read[0].assert_has(json!({
        "principal": "*", "function_url_auth_type": "NONE", "invoked_via_function_url": true, "source_account": ACCOUNT,
    }));
    read[1].assert_has(json!({"principal": "sns.amazonaws.com", "source_arn": null}));
    assert!(read[2].is_gone() && read[3].is_gone());
    assert_eq!(stub.calls("GetPolicy").len(), 3);
}

#[test]
fn a_mapping_has_its_filters_limits_and_tags() {
    let mapping = json!({
        "UUID": "uuid",
        "State": "Disabling",
        "FilterCriteria": {"Filters": [{"Pattern": "{}"}]},
        "ScalingConfig": {"MaximumConcurrency": 4},
        "DestinationConfig": {"OnFailure": {"Destination": "arn:dead"}},
    });
    let stub = Stub::new()
        .on("GetEventSourceMapping", Reply::json(mapping))
        .on("ListTags", Reply::json(json!({"Tags": {"Team": "orders"}})));

    stub.read_one("aws_lambda_event_source_mapping", json!({"id": "uuid", "arn": "arn:mapping"})).assert_has(json!({
        "enabled": false,
        "filter_criteria": [{"filter": [{"pattern": "{}"}]}],
        "scaling_config": [{"maximum_concurrency": 4}],
        "destination_config": [{"on_failure": [{"destination_arn": "arn:dead"}]}],
        "tags": {"Team": "orders"},
    }));
}

#[test]
fn a_url_is_read_for_its_alias() {
    let url = json!({"AuthType": "NONE", "FunctionUrl": "https://abc123.lambda-url.us-east-1.on.aws/"});
    let stub = Stub::new().on("GetFunctionUrlConfig", Reply::error(404, "ResourceNotFoundException")).on_text(
        "GetFunctionUrlConfig",
        "Qualifier=live",
        Reply::json(url),
    );
    let url = |alias| resource("aws_lambda_function_url", json!({"function_name": "api", "qualifier": alias}));

    let read = stub.read(["live", ""].map(url));

    read[0].assert_has(json!({"authorization_type": "NONE", "cors": [], "url_id": "abc123"}));
    assert!(read[1].is_gone());
    assert_eq!(stub.calls("GetFunctionUrlConfig").iter().filter(|call| call.text.contains("Qualifier")).count(), 1);
}
