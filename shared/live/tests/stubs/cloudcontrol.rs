//! Cloud Control, from the reply to the verdict.

mod every_type;
mod pairs;

use truedrift_normalize::{Finding, Memory, Verdict, judge, rules};

use crate::applicationautoscaling::target;
use crate::harness::*;
use crate::rds::{MEMBER_AND_RANGE, clusters, instances};

fn properties(properties: &Value) -> Reply {
    Reply::json(json!({"ResourceDescription": {"Properties": properties.to_string()}}))
}

fn serving(reply: Value) -> Stub {
    Stub::new().on("GetResource", properties(&reply))
}

fn findings(read: &Resource) -> Vec<Finding> {
    let judgement = judge("state", std::slice::from_ref(read), rules::ALL, &Memory::default());
    assert_eq!(judgement.unchecked, []);
    judgement.findings
}

/// The top-level attributes with findings of one verdict.
fn judged(read: &Resource, verdict: Verdict) -> Vec<String> {
    let paths = findings(read).into_iter().filter(|it| it.verdict == verdict).filter_map(|it| it.attribute);
    let mut names: Vec<_> = paths.map(|path| path.split(['.', '[']).next().unwrap().to_owned()).collect();
    names.dedup();
    names
}

#[track_caller]
fn assert_only(read: &Resource, verdict: Verdict, attribute: &str) {
    let other = if verdict == Verdict::Drift { Verdict::Suppressed } else { Verdict::Drift };
    assert_eq!((judged(read, verdict), judged(read, other)), (vec![attribute.to_owned()], vec![]));
}

#[test]
fn only_resource_not_found_means_gone() {
    for (status, code, cause) in [
        (400, "ResourceNotFoundException", None),
        (400, "TypeNotFoundException", Some(Cause::Unsupported)),
        (400, "UnsupportedActionException", Some(Cause::Unsupported)),
        (400, "ThrottlingException", Some(Cause::Throttled)),
        (400, "AccessDeniedException", Some(Cause::Denied)),
        (400, "GeneralServiceException", Some(Cause::Failed)),
        (500, "HandlerFailureException", Some(Cause::Failed)),
    ] {
        let read =
            Stub::new().on("GetResource", Reply::error(status, code)).read_one("awscc_sqs_queue", json!({"id": "q"}));
        assert_eq!((read.cause(), read.is_gone()), (cause, cause.is_none()), "{code}");
    }
}

#[test]
fn a_type_without_a_read_handler_is_unchecked_and_not_asked_for() {
    assert_eq!(Stub::new().read_one("awscc_iam_policy", json!({"id": "p"})).cause(), Some(Cause::Unsupported));
}

#[test]
fn properties_that_are_no_object_are_a_failure_and_not_a_wall_of_drift() {
    assert_eq!(serving(json!([])).read_one("awscc_sqs_queue", json!({"id": "q"})).cause(), Some(Cause::Failed));
}

#[test]
fn no_policy_gets_an_action_that_returns_secrets_or_changes_things() {
    let secret = truedrift_live::describe("awscc_secretsmanager_secret").unwrap();
    assert_eq!(secret.actions, ["cloudformation:GetResource", "kms:ListAliases", "secretsmanager:DescribeSecret"]);
    assert_eq!(secret.withheld, ["secretsmanager:GetSecretValue"]);

    let forbidden =
        ["kms:decrypt", "ssm:getparameter", "s3:getobject", ":create", ":delete", ":put", ":pass", ":assume"];
    for info in truedrift_normalize::facts::types()
        .filter(|name| name.starts_with("awscc_"))
        .filter_map(truedrift_live::describe)
    {
        for action in info.actions {
            assert!(!forbidden.iter().any(|part| action.to_lowercase().contains(part)), "{}: {action}", info.name);
        }
    }
}

#[test]
fn a_leftover_range_is_harmless_unless_a_member_is_serverless() {
    for (class, verdict) in [("db.r6g.large", Verdict::Suppressed), ("db.serverless", Verdict::Drift)] {
        let stub = serving(json!({"ServerlessV2ScalingConfiguration": {"MinCapacity": 0.5, "MaxCapacity": 8.0}}))
            .on("DescribeDBClusters", clusters("orders", MEMBER_AND_RANGE))
            .on("DescribeDBInstances", instances("orders-0", &format!("<DBInstanceClass>{class}</DBInstanceClass>")));
        let read =
            stub.read_one("awscc_rds_db_cluster", json!({"id": "orders", "serverless_v2_scaling_configuration": null}));
        assert_only(&read, verdict, "serverless_v2_scaling_configuration");
    }
}

#[test]
fn a_class_that_waits_for_the_maintenance_window_is_harmless() {
    for (queued, verdict) in [("db.t4g.large", Verdict::Suppressed), ("db.t4g.small", Verdict::Drift)] {
        let pending =
            format!("<PendingModifiedValues><DBInstanceClass>{queued}</DBInstanceClass></PendingModifiedValues>");
        let stub =
            serving(json!({"DBInstanceClass": "db.t4g.micro"})).on("DescribeDBInstances", instances("main", &pending));
        let read = stub.read_one("awscc_rds_db_instance", json!({"id": "main", "db_instance_class": "db.t4g.large"}));
        assert_only(&read, verdict, "db_instance_class");
    }
}

#[test]
fn a_count_of_tasks_is_harmless_within_the_bounds_of_its_target() {
    let arn = "arn:aws:ecs:us-east-1:123456789012:service/main/web";
    let recorded = json!({"id": format!("{arn}|main"), "service_arn": arn, "cluster": "main", "service_name": "web", "desired_count": 2});
    for (max, verdict) in [(8, Verdict::Suppressed), (4, Verdict::Drift)] {
        let targets = json!({"ScalableTargets": [target("service/main/web", "ecs:service:DesiredCount", max)]});
        let stub = serving(json!({"Cluster": "main", "ServiceName": "web", "DesiredCount": 5}))
            .on("DescribeScalableTargets", Reply::json(targets));
        assert_only(&stub.read_one("awscc_ecs_service", recorded.clone()), verdict, "desired_count");
    }
}

#[test]
fn the_capacity_of_an_index_is_harmless_only_with_a_target_of_its_own() {
    let index = json!({"index_name": "by-day", "provisioned_throughput": {"read_capacity_units": 5}});
    let recorded = json!({"id": "events", "table_name": "events", "global_secondary_indexes": [index]});
    let index = json!({"IndexName": "by-day", "ProvisionedThroughput": {"ReadCapacityUnits": 40}});
    for (target, verdict) in [
        (target("table/events/index/by-day", "dynamodb:index:ReadCapacityUnits", 100), Verdict::Suppressed),
        (target("table/events", "dynamodb:table:ReadCapacityUnits", 100), Verdict::Drift),
    ] {
        let stub = serving(json!({"TableName": "events", "GlobalSecondaryIndexes": [index]}))
            .on("DescribeScalableTargets", Reply::json(json!({"ScalableTargets": [target]})));
        assert_only(&stub.read_one("awscc_dynamodb_table", recorded.clone()), verdict, "global_secondary_indexes");
    }
}

#[test]
fn the_capacity_of_a_group_is_harmless_only_with_a_policy() {
    let recorded = json!({"id": "web", "auto_scaling_group_name": "web", "min_size": "1", "max_size": "9", "desired_capacity": "2"});
    let policy = "<member><AutoScalingGroupName>web</AutoScalingGroupName><PolicyName>cpu</PolicyName><Enabled>true</Enabled></member>";
    for (policies, verdict) in [(policy, Verdict::Suppressed), ("", Verdict::Drift)] {
        let stub =
            serving(json!({"AutoScalingGroupName": "web", "MinSize": "1", "MaxSize": "9", "DesiredCapacity": "5"}))
                .on("DescribePolicies", Reply::xml(format!("<ScalingPolicies>{policies}</ScalingPolicies>")))
                .on("DescribeScheduledActions", Reply::xml("<ScheduledUpdateGroupActions/>"));
        assert_only(
            &stub.read_one("awscc_autoscaling_auto_scaling_group", recorded.clone()),
            verdict,
            "desired_capacity",
        );
    }
}

#[test]
fn evidence_that_is_denied_leaves_its_attribute_unchecked() {
    let stub = serving(json!({"BackupRetentionPeriod": 1})).on("DescribeDBClusters", Reply::error(403, "AccessDenied"));
    let read = stub.read_one("awscc_rds_db_cluster", json!({"id": "orders", "backup_retention_period": 7}));
    assert_eq!(read.unread_attributes(), [("backup_retention_period", Cause::Denied)]);
}

#[test]
fn a_role_that_is_found_does_not_show_that_a_guessed_region_is_right() {
    let stub = serving(json!({})).on_text("GetResource", "vpc-1", Reply::error(400, "ResourceNotFoundException"));
    let anywhere = |(type_name, id)| Resource { region: None, ..resource(type_name, json!({"id": id})) };

    let read = stub.read([("awscc_ec2_vpc", "vpc-1"), ("awscc_iam_role", "api")].map(anywhere));

    assert_eq!(read[0].cause(), Some(Cause::UnknownRegion));
}

#[test]
fn an_alias_is_harmless_only_if_it_belongs_to_the_live_key() {
    let recorded = json!({"id": "events", "sse_specification": {"kms_master_key_id": "alias/data"}});
    let reply = json!({"SSESpecification": {"KMSMasterKeyId": "arn:aws:kms:us-east-1:123456789012:key/1234"}});
    for (alias, verdict) in [("alias/data", Verdict::Suppressed), ("alias/other", Verdict::Drift)] {
        let stub = serving(reply.clone()).on("ListAliases", Reply::json(json!({"Aliases": [{"AliasName": alias}]})));
        assert_only(&stub.read_one("awscc_dynamodb_table", recorded.clone()), verdict, "sse_specification");
    }
}

#[test]
fn a_group_that_ecs_tagged_brings_its_capacity_providers() {
    let stub = crate::autoscaling::used_by_ecs(serving(json!({"Tags": [{"Key": "AmazonECSManaged", "Value": ""}]})));
    let recorded = json!({"id": "web", "auto_scaling_group_arn": "arn:web", "tags": null});

    let read = stub.read_one("awscc_autoscaling_auto_scaling_group", recorded);

    let names: Value = read.evidence("aws_ecs_capacity_provider").iter().map(|it| it["name"].clone()).collect();
    assert_eq!(names, json!(["by-arn", "by-name"]));
}
