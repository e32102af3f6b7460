//! EC2 Auto Scaling.

use crate::harness::*;

fn group(fields: &str) -> Reply {
    Reply::xml(format!(
        "<AutoScalingGroups><member><AutoScalingGroupName>web</AutoScalingGroupName>
         <MinSize>1</MinSize><MaxSize>5</MaxSize><DesiredCapacity>3</DesiredCapacity>{fields}</member></AutoScalingGroups>"
    ))
}

fn policies(fields: &str) -> String {
    format!("<ScalingPolicies><member>{fields}</member></ScalingPolicies>")
}

fn recorded(desired_capacity: i32) -> Value {
    json!({"id": "web", "min_size": 1, "max_size": 5, "desired_capacity": desired_capacity})
}

#[test]
fn groups_are_asked_for_fifty_at_a_time() {
    let stub = Stub::new().on("DescribeAutoScalingGroups", Reply::xml("<AutoScalingGroups/>"));

    let read = stub.read((0..51).map(|n| resource("aws_autoscaling_group", json!({"id": n.to_string()}))));

    let calls = stub.calls("DescribeAutoScalingGroups");
    assert_eq!(calls.iter().map(|call| call.values("AutoScalingGroupNames.").len()).collect::<Vec<_>>(), [50, 1]);
    assert!(read.iter().all(Outcome::is_gone));
}

#[test]
fn a_group_that_is_being_deleted_is_gone() {
    let stub = Stub::new().on("DescribeAutoScalingGroups", group("<Status>Delete in progress</Status>"));

    assert!(stub.read_one("aws_autoscaling_group", recorded(3)).is_gone());
}

#[test]
fn what_aws_derives_or_fills_in_reads_as_terraform_records_it() {
    let fields = "<TerminationPolicies><member>Default</member></TerminationPolicies>
        <VPCZoneIdentifier>subnet-1,subnet-2</VPCZoneIdentifier>
        <AvailabilityZones><member>us-east-1a</member></AvailabilityZones>
        <TrafficSources><member><Identifier>arn:tg</Identifier><Type>elbv2</Type></member></TrafficSources>
        <WarmPoolConfiguration><MinSize>0</MinSize></WarmPoolConfiguration>";
    let stub = Stub::new().on("DescribeAutoScalingGroups", group(fields));

    let found = stub.read_one("aws_autoscaling_group", recorded(3)).found();

    assert_eq!(found["termination_policies"], json!([]));
    assert_eq!(found["vpc_zone_identifier"], json!(["subnet-1", "subnet-2"]));
    assert_eq!(found["warm_pool"][0]["max_group_prepared_capacity"], -1);
    assert_eq!((found.get("availability_zones"), found.get("traffic_source")), (None, None));
}

#[test]
fn a_moved_capacity_brings_every_page_of_policies_and_schedules() {
    let schedule = "<ScheduledUpdateGroupActions><member><MinSize>0</MinSize><Recurrence>0 8 * * *</Recurrence>
        <StartTime>2027-01-04T08:00:00Z</StartTime></member></ScheduledUpdateGroupActions>";
    let stub = Stub::new()
        .on("DescribeAutoScalingGroups", group(""))
        .on("DescribePolicies", Reply::xml(policies("<Enabled>false</Enabled>") + "<NextToken>second</NextToken>"))
        .on_text("DescribePolicies", "second", Reply::xml(policies("<Enabled>true</Enabled>")))
        .on("DescribeScheduledActions", Reply::xml(schedule));

    let read = stub.read_one("aws_autoscaling_group", recorded(2));

    let enabled: Value = read.evidence("aws_autoscaling_policy").iter().map(|it| it["enabled"].clone()).collect();
    assert_eq!(enabled, json!([false, true]));
    let schedules = read.evidence("aws_autoscaling_schedule");
    assert_eq!((&schedules[0]["min_size"], &schedules[0]["desired_capacity"]), (&json!(0), &json!(-1)));
    let times: Value = ["recurrence", "start_time", "end_time"].iter().map(|name| schedules[0][name].clone()).collect();
    assert_eq!(times, json!(["0 8 * * *", "2027-01-04T08:00:00Z", null]));
}

#[test]
fn a_moved_capacity_is_unchecked_without_its_evidence() {
    let stub = Stub::new()
        .on("DescribeAutoScalingGroups", group(""))
        .on("DescribePolicies", Reply::xml("<ScalingPolicies/>"))
        .on("DescribeScheduledActions", Reply::error(403, "AccessDenied"));

    let read = stub.read_one("aws_autoscaling_group", recorded(2));

    assert_eq!(read.unread_attributes(), [("desired_capacity", Cause::Denied)]);
}

#[test]
fn a_refused_policy_is_gone_only_if_its_group_is() {
    let stub = Stub::new()
        .on("DescribePolicies", Reply::error(400, "ValidationError"))
        .on("DescribeAutoScalingGroups", group(""));
    let read = |group| stub.read_one("aws_autoscaling_policy", json!({"autoscaling_group_name": group, "name": "cpu"}));

    assert!(read("deleted").is_gone());
    assert_eq!(read("web").cause(), Some(Cause::Failed));
}

#[test]
fn a_predictive_policy_is_read() {
    let policy = "<PolicyName>ahead</PolicyName><Enabled>false</Enabled><PredictiveScalingConfiguration>
        <Mode>ForecastOnly</Mode><MaxCapacityBuffer>0</MaxCapacityBuffer>
        <MetricSpecifications><member><TargetValue>40.0</TargetValue><PredefinedMetricPairSpecification>
            <PredefinedMetricType>ASGCPUUtilization</PredefinedMetricType>
        </PredefinedMetricPairSpecification></member></MetricSpecifications>
    </PredictiveScalingConfiguration>";
    let stub = Stub::new().on("DescribePolicies", Reply::xml(policies(policy)));

    let found =
        stub.read_one("aws_autoscaling_policy", json!({"autoscaling_group_name": "web", "name": "ahead"})).found();

    let predictive = &found["predictive_scaling_configuration"][0];
    let metrics = &predictive["metric_specification"][0];
    assert_eq!(found["enabled"], false);
    assert_eq!((&predictive["max_capacity_buffer"], &metrics["target_value"]), (&json!("0"), &json!(40)));
    assert_eq!(metrics["predefined_metric_pair_specification"][0]["predefined_metric_type"], "ASGCPUUtilization");
}

/// A group with ECS's tag, and capacity providers on two pages.
pub fn used_by_ecs(stub: Stub) -> Stub {
    let provider = |name: &str, group: &str, status: &str| {
        let group = json!({"autoScalingGroupArn": group, "managedScaling": {"status": "ENABLED"}});
        json!({"name": name, "status": status, "autoScalingGroupProvider": group})
    };
    let first =
        json!([{"name": "FARGATE"}, provider("other", "arn:api", "ACTIVE"), provider("old", "web", "INACTIVE")]);
    let second = json!([provider("by-arn", "arn:web", "ACTIVE"), provider("by-name", "web", "ACTIVE")]);
    let fields = "<AutoScalingGroupARN>arn:web</AutoScalingGroupARN>
        <Tags><member><Key>AmazonECSManaged</Key></member></Tags>";
    stub.on("DescribeAutoScalingGroups", group(fields))
        .on("DescribePolicies", Reply::xml("<ScalingPolicies/>"))
        .on("DescribeScheduledActions", Reply::xml("<ScheduledUpdateGroupActions/>"))
        .on("DescribeCapacityProviders", Reply::json(json!({"capacityProviders": first, "nextToken": "second"})))
        .on_text("DescribeCapacityProviders", "second", Reply::json(json!({"capacityProviders": second})))
}

fn with_ecs_tag(mut recorded: Value) -> Value {
    recorded["tag"] = json!([{"key": "AmazonECSManaged"}]);
    recorded
}

#[test]
fn a_tag_or_capacity_from_ecs_brings_the_capacity_providers_that_name_the_group() {
    let provider = |name: &str, group: &str| {
        let group = json!({"auto_scaling_group_arn": group, "managed_scaling": [{"status": "ENABLED"}]});
        json!({"name": name, "auto_scaling_group_provider": [group]})
    };
    for recorded in [recorded(3), with_ecs_tag(recorded(2))] {
        let read = used_by_ecs(Stub::new()).read_one("aws_autoscaling_group", recorded);

        let expected = [provider("by-arn", "arn:web"), provider("by-name", "web")];
        assert_eq!(read.evidence("aws_ecs_capacity_provider"), expected);
    }
}

#[test]
fn ecs_is_not_asked_about_a_group_that_is_as_recorded_or_lacks_its_tag() {
    let stub = used_by_ecs(Stub::new());
    stub.read_one("aws_autoscaling_group", with_ecs_tag(recorded(3)));
    stub.clone().on("DescribeAutoScalingGroups", group("")).read_one("aws_autoscaling_group", recorded(2));

    assert!(stub.calls("DescribeCapacityProviders").is_empty());
}

#[test]
fn what_ecs_may_have_changed_is_unchecked_without_the_capacity_providers() {
    let stub = used_by_ecs(Stub::new()).on("DescribeCapacityProviders", Reply::error(400, "AccessDeniedException"));

    let read = stub.read_one("aws_autoscaling_group", recorded(2));

    assert_eq!(read.unread_attributes(), [("desired_capacity", Cause::Denied), ("tag", Cause::Denied)]);
}
