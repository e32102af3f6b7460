//! The generated facts, held against what the providers' documentation says of well-known types.

mod support;

use std::collections::HashSet;

use serde_json::json;
use truedrift_normalize::Verdict;
use truedrift_normalize::facts::{self, Attribute, CloudControl, Kind};

fn at(path: &str) -> &'static Attribute {
    let mut steps = path.split('.');
    let resource = facts::of(steps.next().unwrap()).unwrap();
    steps.fold(resource, |parent, step| parent.child(step).unwrap_or_else(|| panic!("no {step} in {path}")))
}

#[test]
fn kinds_are_known_at_any_depth() {
    for (path, kind) in [
        ("aws_security_group.ingress", Kind::Set),
        ("aws_security_group.ingress.cidr_blocks", Kind::List),
        ("aws_security_group.ingress.self", Kind::Bool),
        ("aws_lb_listener.default_action.forward.target_group.weight", Kind::Number),
        ("aws_vpc.tags", Kind::Map),
        ("aws_subnet.timeouts", Kind::Object),
    ] {
        assert_eq!(at(path).kind(), kind, "{path}");
    }
    assert_eq!(at("awscc_iam_role.policies.policy_document").kind(), Kind::Json);
    assert_eq!(at("awscc_rds_db_cluster.serverless_v2_scaling_configuration").kind(), Kind::Object);
    let variables = at("awscc_lambda_function.environment.variables");
    assert_eq!((variables.kind(), variables.element().unwrap().kind()), (Kind::Map, Kind::String));
}

#[test]
fn the_aws_provider_says_what_is_configurable_and_secret() {
    assert!(at("aws_rds_cluster.engine").is_required());
    assert!(!at("aws_rds_cluster.arn").is_configurable());
    assert!(at("aws_rds_cluster.port").is_configurable() && at("aws_rds_cluster.port").is_computed());
    assert!(at("aws_rds_cluster.master_password").is_sensitive());
    assert!(!at("aws_rds_cluster.master_username").is_sensitive());
    assert!(at("aws_rds_cluster.master_password_wo").is_write_only());
    assert!(at("aws_rds_cluster.serverlessv2_scaling_configuration").is_block());
    assert!(!at("aws_rds_cluster.master_user_secret.secret_arn").is_configurable());
}

#[test]
fn cloudformation_says_how_the_service_treats_a_property() {
    let subnets = at("awscc_autoscaling_auto_scaling_group.vpc_zone_identifier");
    assert_eq!((subnets.kind(), subnets.property_name()), (Kind::List, Some("VPCZoneIdentifier")));
    assert!(subnets.is_order_free());
    assert!(!at("awscc_ecs_task_definition.container_definitions.command").is_order_free());
    assert!(at("awscc_lambda_function.code.s3_key").is_write_only());
    assert!(!at("awscc_lambda_function.code").is_write_only());
    assert!(!at("awscc_rds_db_cluster.master_user_secret.secret_arn").is_configurable());
    assert!(at("awscc_rds_db_cluster.master_user_secret.kms_key_id").is_configurable());
    assert!(at("awscc_rds_db_cluster.preferred_maintenance_window").is_lower_cased());
    assert!(!at("awscc_rds_db_cluster.engine_version").is_lower_cased());
    assert_eq!(at("awscc_iam_role.path").default_value(), Some(json!("/")));
}

#[test]
fn cloud_control_has_names_identifiers_and_permissions() {
    let service = CloudControl {
        type_name: "AWS::ECS::Service",
        identifier: vec!["service_arn", "cluster"],
        read_permissions: Some(vec!["ecs:DescribeServices"]),
    };
    assert_eq!(facts::cloud_control("awscc_ecs_service"), Some(service));
    assert_eq!(facts::cloud_control("awscc_iam_policy").unwrap().read_permissions, None);
    assert_eq!(facts::cloud_control("aws_ecs_service"), None);
}

#[test]
fn other_names_have_no_facts() {
    for name in ["", "aws", "aws_", "aws_no_such_type", "google_compute_instance", "@31fc226e"] {
        assert!(facts::of(name).is_none(), "{name}");
    }
}

#[test]
fn a_schema_that_is_added_is_judged_by_and_replaces_none() {
    let verdicts = || {
        let case = "{address: added_thing.a, values: {size: 1, steps: [a, b]}, live: {size: 2, steps: [b, a]}}";
        Vec::from_iter(support::case(true, case).findings().into_iter().map(|found| (found.verdict, found.rules)))
    };
    assert_eq!(verdicts(), [(Verdict::Drift, vec![]), (Verdict::Drift, vec![])]);

    facts::add("added_thing\t\tsize n c\tsteps Ss o\naws_vpc\t\tsize n c\n".to_owned());
    assert_eq!(verdicts(), ["read-only", "unordered-list"].map(|rule| (Verdict::Suppressed, vec![rule.to_owned()])));
    assert!(facts::of("aws_vpc").unwrap().child("size").is_none());
    assert!(facts::types().all(|name| name != "added_thing"));
}

#[test]
fn every_line_of_both_tables_can_be_read() {
    fn walk(parent: &'static Attribute, seen: &mut HashSet<*const Attribute>) {
        for (name, child) in parent.children() {
            if seen.insert(child) {
                assert!(parent.child(name).is_some_and(|found| std::ptr::eq(found, child)), "{name} is out of order");
                assert!(child.is_configurable() || child.is_computed(), "{name} has no flags");
                walk(child, seen);
            }
        }
    }
    let mut seen = HashSet::new();
    facts::types().for_each(|name| walk(facts::of(name).unwrap(), &mut seen));
    let tables = [include_str!("../src/schema/facts/aws.txt"), include_str!("../src/schema/facts/awscc.txt")];
    let written: usize =
        tables.iter().flat_map(|table| table.lines()).map(|line| line.split('\t').skip(2).count()).sum();
    assert_eq!(seen.len(), written);
}
