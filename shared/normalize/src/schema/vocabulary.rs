//! Rules are written once, in `aws_*` names. This maps awscc names onto them where a rule needs it.

use serde_json::Value;

use crate::model::pattern::is_within;
use crate::model::resource::Attributes;
use crate::model::value;

struct Counterpart {
    awscc: &'static str,
    aws: &'static str,
    /// awscc's name, then the classic provider's.
    renamed: &'static [(&'static str, &'static str)],
}

const fn pair(awscc: &'static str, aws: &'static str, renamed: &'static [(&str, &str)]) -> Counterpart {
    Counterpart { awscc, aws, renamed }
}

const CLUSTER: (&str, &str) = ("db_cluster_identifier", "cluster_identifier");

const COUNTERPARTS: &[Counterpart] = &[
    pair("amazonmq_broker", "aws_mq_broker", &[]),
    pair("applicationautoscaling_scalable_target", "aws_appautoscaling_target", &[]),
    pair(
        "autoscaling_auto_scaling_group",
        "aws_autoscaling_group",
        &[
            ("auto_scaling_group_name", "name"),
            ("auto_scaling_group_arn", "arn"),
            ("target_group_ar_ns", "target_group_arns"),
            ("load_balancer_names", "load_balancers"),
        ],
    ),
    pair(
        "autoscaling_scaling_policy",
        "aws_autoscaling_policy",
        &[("auto_scaling_group_name", "autoscaling_group_name")],
    ),
    pair(
        "autoscaling_scheduled_action",
        "aws_autoscaling_schedule",
        &[("auto_scaling_group_name", "autoscaling_group_name")],
    ),
    pair("docdb_db_cluster", "aws_docdb_cluster", &[CLUSTER]),
    pair(
        "dynamodb_table",
        "aws_dynamodb_table",
        &[
            ("table_name", "name"),
            ("provisioned_throughput.read_capacity_units", "read_capacity"),
            ("provisioned_throughput.write_capacity_units", "write_capacity"),
            (
                "global_secondary_indexes.provisioned_throughput.read_capacity_units",
                "global_secondary_index.read_capacity",
            ),
            (
                "global_secondary_indexes.provisioned_throughput.write_capacity_units",
                "global_secondary_index.write_capacity",
            ),
        ],
    ),
    pair(
        "ec2_security_group",
        "aws_security_group",
        &[("security_group_ingress", "ingress"), ("security_group_egress", "egress")],
    ),
    pair("ec2_security_group_egress", "aws_vpc_security_group_egress_rule", &[("group_id", "security_group_id")]),
    pair("ec2_security_group_ingress", "aws_vpc_security_group_ingress_rule", &[("group_id", "security_group_id")]),
    pair("ecs_capacity_provider", "aws_ecs_capacity_provider", &[]),
    pair("ecs_service", "aws_ecs_service", &[("service_name", "name")]),
    pair("elasticache_replication_group", "aws_elasticache_replication_group", &[]),
    pair("iam_group", "aws_iam_group", &[("group_name", "name"), ("policies", "inline_policy")]),
    pair("iam_group_policy", "aws_iam_group_policy", &[("group_name", "group"), ("policy_name", "name")]),
    pair("iam_managed_policy", "aws_iam_policy_attachment", &[]),
    pair("iam_role", "aws_iam_role", &[("role_name", "name"), ("role_id", "unique_id"), ("policies", "inline_policy")]),
    pair("iam_role_policy", "aws_iam_role_policy", &[("role_name", "role"), ("policy_name", "name")]),
    pair("iam_user", "aws_iam_user", &[("user_name", "name"), ("policies", "inline_policy")]),
    pair("iam_user_policy", "aws_iam_user_policy", &[("user_name", "user"), ("policy_name", "name")]),
    pair("kms_alias", "aws_kms_alias", &[("alias_name", "name")]),
    pair("memorydb_cluster", "aws_memorydb_cluster", &[]),
    pair("neptune_db_cluster", "aws_neptune_cluster", &[CLUSTER]),
    pair(
        "rds_db_cluster",
        "aws_rds_cluster",
        &[CLUSTER, ("serverless_v2_scaling_configuration", "serverlessv2_scaling_configuration")],
    ),
    pair(
        "rds_db_instance",
        "aws_db_instance",
        &[CLUSTER, ("db_instance_identifier", "identifier"), ("db_instance_class", "instance_class")],
    ),
    pair("wafv2_web_acl", "aws_wafv2_web_acl", &[("rules", "rule"), ("web_acl_id", "id")]),
];

fn counterpart(type_name: &str) -> Option<&'static Counterpart> {
    let name = type_name.strip_prefix("awscc_")?;
    COUNTERPARTS.iter().find(|counterpart| counterpart.awscc == name)
}

fn renamed(type_name: &str) -> &'static [(&'static str, &'static str)] {
    counterpart(type_name).map_or(&[], |counterpart| counterpart.renamed)
}

pub(crate) fn aws_type(type_name: &str) -> &str {
    counterpart(type_name).map_or(type_name, |counterpart| counterpart.aws)
}

pub(crate) fn aws_attribute(type_name: &str, spelled: &str) -> String {
    match renamed(type_name).iter().find(|(own, _)| is_within(spelled, own)) {
        Some((own, aws)) => format!("{aws}{}", &spelled[own.len()..]),
        None => spelled.to_owned(),
    }
}

/// A top-level attribute of a resource of `type_name`, asked for by its `aws_*` name.
pub(crate) fn get<'a>(type_name: &str, attributes: &'a Attributes, name: &str) -> Option<&'a Value> {
    let own = renamed(type_name).iter().find(|(_, aws)| *aws == name).map_or(name, |(own, _)| own);
    attributes.get(own)
}

/// The values at a dotted name, through any lists on the way.
pub(crate) fn values<'a>(type_name: &str, attributes: &'a Attributes, name: &str) -> Vec<&'a Value> {
    let (top, inner) = name.split_once('.').unwrap_or((name, ""));
    get(type_name, attributes, top).map(|top| value::below(top, inner)).unwrap_or_default()
}

pub(crate) fn texts(type_name: &str, attributes: &Attributes, name: &str) -> Vec<String> {
    values(type_name, attributes, name).into_iter().filter_map(value::text).collect()
}
