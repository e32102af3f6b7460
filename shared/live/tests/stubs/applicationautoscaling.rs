//! Application Auto Scaling.

use crate::harness::*;

const TASKS: &str = "ecs:service:DesiredCount";

fn recorded(resource_id: &str) -> Value {
    json!({"name": "cpu", "service_namespace": "ecs", "resource_id": resource_id, "scalable_dimension": TASKS,
        "min_capacity": 1, "max_capacity": 4})
}

pub fn target(resource_id: &str, dimension: &str, max: u32) -> Value {
    json!({"ResourceId": resource_id, "ScalableDimension": dimension, "MinCapacity": 1, "MaxCapacity": max})
}

#[test]
fn a_target_is_told_from_others_of_its_resource_and_has_its_tags() {
    let mut tasks = target("service/a/web", TASKS, 4);
    tasks["ScalableTargetARN"] = "arn:target".into();
    tasks["SuspendedState"] = json!({"DynamicScalingInSuspended": true, "DynamicScalingOutSuspended": false});
    let first_page = json!({"ScalableTargets": [target("service/a/web", "other", 9)], "NextToken": "page-2"});
    let stub = Stub::new()
        .on("DescribeScalableTargets", Reply::json(first_page))
        .on_text("DescribeScalableTargets", "page-2", Reply::json(json!({"ScalableTargets": [tasks]})))
        .on("ListTagsForResource", Reply::json(json!({"Tags": {"Team": "web"}})));

    stub.read_one("aws_appautoscaling_target", recorded("service/a/web")).assert_has(json!({
        "max_capacity": 4,
        "tags_all": {"Team": "web"},
        "suspended_state": [
            {"dynamic_scaling_in_suspended": true, "dynamic_scaling_out_suspended": false, "scheduled_scaling_suspended": null},
        ],
    }));
}

#[test]
fn targets_are_asked_for_fifty_at_a_time_and_an_unlisted_one_is_gone() {
    let stub = Stub::new().on("DescribeScalableTargets", Reply::json(json!({"ScalableTargets": []})));

    let read = stub.read((0..70).map(|n| resource("aws_appautoscaling_target", recorded(&format!("service/a/{n}")))));

    assert!(read.iter().all(Outcome::is_gone));
    let size = |call: &Request| call.json["ResourceIds"].as_array().unwrap().len();
    assert_eq!(stub.calls("DescribeScalableTargets").iter().map(size).collect::<Vec<_>>(), [50, 20]);
}

#[test]
fn a_target_whose_bounds_moved_brings_its_scheduled_actions() {
    let action = json!({"ResourceId": "service/a/web", "ScalableDimension": TASKS, "ScalableTargetAction": {"MaxCapacity": 9},
        "Schedule": "rate(1 day)", "EndTime": 1_800_000_000});
    let stub = Stub::new()
        .on("DescribeScalableTargets", Reply::json(json!({"ScalableTargets": [target("service/a/web", TASKS, 9)]})))
        .on("DescribeScheduledActions", Reply::json(json!({"ScheduledActions": [action]})));

    let read = stub.read_one("aws_appautoscaling_target", recorded("service/a/web"));

    let actions = read.evidence("aws_appautoscaling_scheduled_action");
    assert_eq!(actions[0]["scalable_target_action"], json!([{"max_capacity": 9, "min_capacity": null}]));
    let times: Value = ["schedule", "start_time", "end_time"].iter().map(|name| actions[0][name].clone()).collect();
    assert_eq!(times, json!(["rate(1 day)", null, "2027-01-15T08:00:00Z"]));
    assert_eq!(read.found().get("tags"), None, "a target without an ARN has no tags to compare");
}

#[test]
fn policies_of_one_name_are_told_apart_by_their_target() {
    let policy = |resource_id: &str, kind: &str, configuration: Value| json!({"PolicyName": "cpu", "ResourceId": resource_id, "ScalableDimension": TASKS, kind: configuration});
    let steps = json!({"StepAdjustments": [{"MetricIntervalLowerBound": 0.0, "ScalingAdjustment": 2}]});
    let query =
        json!({"Id": "load", "MetricStat": {"Stat": "Sum", "Metric": {"Dimensions": [{"Name": "n", "Value": "v"}]}}});
    let metric = json!({"TargetValue": 40.0, "CustomizedLoadMetricSpecification": {"MetricDataQueries": [query]}});
    let policies = [
        policy("service/a/steps", "StepScalingPolicyConfiguration", steps),
        policy("service/a/ahead", "PredictiveScalingPolicyConfiguration", json!({"MetricSpecifications": [metric]})),
    ];
    let stub = Stub::new().on("DescribeScalingPolicies", Reply::json(json!({"ScalingPolicies": policies})));

    let ids = ["service/a/steps", "service/a/ahead", "service/a/none"];
    let read = stub.read(ids.map(|id| resource("aws_appautoscaling_policy", recorded(id))));

    assert_eq!(
        read[0].found()["step_scaling_policy_configuration"][0]["step_adjustment"],
        json!([{"metric_interval_lower_bound": "0", "metric_interval_upper_bound": null, "scaling_adjustment": 2}])
    );
    let metric = &read[1].found()["predictive_scaling_policy_configuration"][0]["metric_specification"][0];
    let stat = &metric["customized_load_metric_specification"][0]["metric_data_query"][0]["metric_stat"][0];
    assert_eq!(metric["target_value"], "40");
    assert_eq!(stat["metric"][0]["dimension"], json!([{"name": "n", "value": "v"}]));
    assert!(read[2].is_gone());
    assert_eq!(stub.calls("DescribeScalingPolicies").len(), 1);
}
