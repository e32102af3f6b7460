//! Every kind that is listed natively.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::key::Part::{self, *};
use super::kind::Kind;
use super::kind::Way::{Declared, Inline, Separately};

pub(super) static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    [networks(), firewalls(), compute(), identities(), serverless(), data()].into_iter().flatten().collect()
});

pub(super) fn of(type_name: &str) -> Option<&'static Kind> {
    static BY_TYPE: LazyLock<HashMap<&str, &Kind>> =
        LazyLock::new(|| KINDS.iter().flat_map(|kind| kind.types.split('|').map(move |name| (name, kind))).collect());
    BY_TYPE.get(type_name).copied()
}

fn networks() -> Vec<Kind> {
    let ec2 = |types| Kind::keyed("ec2", types, &[Text("id")]);
    let balancing = |types| Kind::keyed("elasticloadbalancing", types, &[Text("id")]);
    let destination = Range(
        "destination_cidr_block|destination_ipv6_cidr_block|destination_ipv_6_cidr_block|destination_prefix_list_id",
    );
    let inline_destination = Range("route.cidr_block|route.ipv6_cidr_block|route.destination_prefix_list_id");
    let zone = Last("zone_id|hosted_zone_id");
    let record = [zone, Domain("fqdn|name"), Text("type"), LastOr("set_identifier", "")];
    vec![
        ec2("aws_vpc|aws_default_vpc|awscc_ec2_vpc|VPC.ec2"),
        ec2("aws_subnet|aws_default_subnet|awscc_ec2_subnet|Subnet.ec2"),
        ec2("aws_internet_gateway|awscc_ec2_internet_gateway|InternetGateway.ec2").high(),
        ec2("aws_nat_gateway|awscc_ec2_nat_gateway|NATGateway.ec2"),
        Kind::whole("ec2", "aws_eip|awscc_ec2_eip|ElasticIPAddress.ec2", "allocation_id|public_ip").high(),
        ec2("aws_vpc_endpoint|awscc_ec2_vpc_endpoint|VPCEndpoint.ec2"),
        ec2("aws_flow_log|awscc_ec2_flow_log|FlowLog.ec2"),
        ec2("aws_route_table|aws_default_route_table|awscc_ec2_route_table|RouteTable.ec2"),
        Kind::keyed("ec2", "aws_route|awscc_ec2_route", &[Text("route_table_id"), destination])
            .held(Inline, "aws_route_table|aws_default_route_table", &[Text("id"), inline_destination])
            .part_of("aws_route_table", &[Text("route_table_id")])
            .high(),
        ec2("aws_route_table_association|awscc_ec2_subnet_route_table_association")
            .held(Separately, "awscc_ec2_gateway_route_table_association", &[Text("association_id")])
            .part_of("aws_route_table", &[Text("route_table_id")]),
        balancing("aws_lb|aws_alb|awscc_elasticloadbalancingv2_load_balancer|LoadBalancer.elbv2").high_if("is_public"),
        balancing(
            "aws_lb_target_group|aws_alb_target_group|awscc_elasticloadbalancingv2_target_group|TargetGroup.elbv2",
        ),
        balancing("aws_lb_listener|aws_alb_listener|awscc_elasticloadbalancingv2_listener|Listener.elbv2")
            .part_of("aws_lb", &[Text("load_balancer_arn")])
            .high(),
        balancing("aws_lb_listener_rule|aws_alb_listener_rule|awscc_elasticloadbalancingv2_listener_rule|Rule.elbv2")
            .part_of("aws_lb_listener", &[Text("listener_arn")])
            .high(),
        Kind::keyed("route53", "aws_route53_zone|awscc_route53_hosted_zone|HostedZone.route53", &[Last("id")]),
        Kind::keyed("route53", "aws_route53_record|awscc_route53_record_set", &record)
            .part_of("aws_route53_zone", &[zone]),
    ]
}

fn firewalls() -> Vec<Kind> {
    macro_rules! group_rules {
        ($way:literal) => {
            Kind::keyed(
                "ec2",
                concat!("aws_vpc_security_group_", $way, "_rule|awscc_ec2_security_group_", $way),
                &[Text("security_group_id|group_id"), Rules("")],
            )
            .or(&[Text("id")])
            .held(Separately, "aws_security_group_rule", &[If("type", $way), Text("security_group_id"), Rules("")])
            .held(Declared, "aws_vpc_security_group_rules_exclusive", &[Text(concat!($way, "_rule_ids"))])
            .held(Inline, "aws_security_group|aws_default_security_group", &[Text("id"), Rules($way)])
            .held(Declared, "awscc_ec2_security_group", &[Text("group_id|id"), Rules(concat!("security_group_", $way))])
            .part_of("aws_security_group", &[Text("security_group_id")])
            .high()
        };
    }
    let (lists, entry) =
        ("aws_network_acl|aws_default_network_acl", "aws_network_acl_rule|awscc_ec2_network_acl_entry");
    let groups = "aws_security_group|aws_default_security_group|awscc_ec2_security_group|SecurityGroup.ec2";
    vec![
        Kind::whole("ec2", groups, "group_id"),
        group_rules!("ingress"),
        group_rules!("egress"),
        Kind::keyed(
            "ec2",
            "aws_network_acl|aws_default_network_acl|awscc_ec2_network_acl|NetworkACL.ec2",
            &[Text("id")],
        ),
        Kind::keyed("ec2", entry, &[Text("network_acl_id"), LastOr("egress", "false"), Text("rule_number")])
            .held(Inline, lists, &[Text("id"), Fixed("false"), Text("ingress.rule_no")])
            .held(Inline, lists, &[Text("id"), Fixed("true"), Text("egress.rule_no")])
            .part_of("aws_network_acl", &[Text("network_acl_id")])
            .high(),
    ]
}

fn compute() -> Vec<Kind> {
    let group = Text("autoscaling_group_name|auto_scaling_group_name");
    let target = [Text("resource_id"), Text("scalable_dimension")];
    let scaling = |types, key: &[Part]| Kind::keyed("application-autoscaling", types, key);
    vec![
        Kind::keyed("ec2", "aws_instance|awscc_ec2_instance|Instance.ec2", &[Text("id")])
            .held(Declared, "aws_spot_instance_request", &[Text("spot_instance_id")])
            .high_if("is_public"),
        Kind::keyed("ec2", "aws_ebs_volume|awscc_ec2_volume", &[Text("id")]).held(
            Declared,
            "aws_instance|aws_spot_instance_request",
            &[Text("root_block_device.volume_id|ebs_block_device.volume_id")],
        ),
        Kind::whole("ec2", "aws_key_pair|awscc_ec2_key_pair", "key_name").high(),
        Kind::keyed("ec2", "aws_launch_template|awscc_ec2_launch_template|LaunchTemplate.ec2", &[Text("id")]),
        Kind::whole("autoscaling", "aws_autoscaling_group|awscc_autoscaling_auto_scaling_group", "name"),
        Kind::keyed(
            "autoscaling",
            "aws_autoscaling_policy|awscc_autoscaling_scaling_policy",
            &[group, Text("name|policy_name")],
        )
        .part_of("aws_autoscaling_group", &[group]),
        scaling("aws_appautoscaling_target|awscc_applicationautoscaling_scalable_target", &target),
        scaling(
            "aws_appautoscaling_policy|awscc_applicationautoscaling_scaling_policy",
            &[target[0], target[1], Text("name|policy_name")],
        )
        .part_of("aws_appautoscaling_target", &target),
        Kind::whole("ecs", "aws_ecs_cluster|awscc_ecs_cluster|Cluster.ecs", "name|cluster_name"),
        Kind::keyed("ecs", "aws_ecs_service|awscc_ecs_service|Service.ecs", &[Text("id")]),
        // Deployments register revisions all day.
        Kind::keyed("ecs", "aws_ecs_task_definition|awscc_ecs_task_definition|TaskDefinition.ecs", &[Text("family")]),
        Kind::whole("ecs", "aws_ecs_capacity_provider|awscc_ecs_capacity_provider", "name"),
        Kind::whole("ecr", "aws_ecr_repository|awscc_ecr_repository|Repository.ecr", "name|repository_name"),
        Kind::keyed("ecr", "aws_ecr_repository_policy", &[Text("repository")])
            .held(Declared, "awscc_ecr_repository", &[IfSet("repository_policy_text"), Text("id")])
            .part_of("aws_ecr_repository", &[Text("repository")])
            .high(),
    ]
}

fn identities() -> Vec<Kind> {
    macro_rules! policies_of {
        ($who:literal) => {{
            let (name, own) = (Last(concat!($who, "|", $who, "_name")), concat!("aws_iam_", $who));
            let (all, awscc) = (Last(concat!($who, "s")), concat!("awscc_iam_", $who));
            let attached = concat!("aws_iam_", $who, "_policy_attachment");
            let inline = concat!("aws_iam_", $who, "_policy|awscc_iam_", $who, "_policy");
            [
                Kind::keyed("iam", attached, &[name, Text("policy_arn")])
                    .held(Separately, "aws_iam_policy_attachment|awscc_iam_managed_policy", &[all, Text("policy_arn")])
                    .held(
                        Separately,
                        concat!("aws_iam_", $who, "_policy_attachments_exclusive"),
                        &[name, Text("policy_arns")],
                    )
                    .held(Inline, own, &[Text("name"), Text("managed_policy_arns")])
                    .held(Declared, awscc, &[Text("id"), Text("managed_policy_arns")])
                    .part_of(own, &[name])
                    .high(),
                Kind::keyed("iam", inline, &[name, Text("name|policy_name")])
                    .held(Separately, "awscc_iam_policy", &[all, Text("policy_name")])
                    .held(Separately, concat!("aws_iam_", $who, "_policies_exclusive"), &[name, Text("policy_names")])
                    .held(Inline, own, &[Text("name"), Text("inline_policy.name")])
                    .held(Declared, awscc, &[Text("id"), Text("policies.policy_name")])
                    .part_of(own, &[name])
                    .high(),
            ]
        }};
    }
    let named = |types| Kind::whole("iam", types, "name").high();
    let by_id = |types| Kind::keyed("iam", types, &[Text("id")]).high();
    let mut kinds = vec![
        named("aws_iam_user|awscc_iam_user|User.iam"),
        named("aws_iam_role|aws_iam_service_linked_role|awscc_iam_role|Role.iam"),
        named("aws_iam_group|awscc_iam_group|Group.iam"),
        named("aws_iam_instance_profile|awscc_iam_instance_profile|InstanceProfile.iam"),
        named("aws_iam_policy|awscc_iam_managed_policy|Policy.iam"),
        by_id("aws_iam_openid_connect_provider|awscc_iam_oidc_provider|OpenIDConnectProvider.iam"),
        by_id("aws_iam_access_key|awscc_iam_access_key").part_of("aws_iam_user", &[Text("user")]),
        Kind::keyed("iam", "aws_iam_user_login_profile", &[Text("user")])
            .held(Declared, "awscc_iam_user", &[IfSet("login_profile"), Text("id")])
            .part_of("aws_iam_user", &[Text("user")])
            .high(),
        Kind::keyed("iam", "aws_iam_user_group_membership", &[Text("user"), Text("groups")])
            .held(Separately, "aws_iam_group_membership", &[Text("users"), Text("group")])
            .held(Separately, "awscc_iam_user_to_group_addition", &[Text("users"), Text("group_name")])
            .held(Declared, "awscc_iam_user", &[Text("id"), Text("groups")])
            .part_of("aws_iam_group", &[Text("groups")])
            .part_of("aws_iam_user", &[Text("user")])
            .high(),
    ];
    kinds.extend([policies_of!("role"), policies_of!("user"), policies_of!("group")].into_iter().flatten());
    kinds
}

fn serverless() -> Vec<Kind> {
    const NAME: &str = "function_name|target_function_arn";
    let on_a_function =
        |types, key: &[Part]| Kind::keyed("lambda", types, key).part_of("aws_lambda_function", &[Function(NAME)]);
    let bus = LastOr("event_bus_name", "default");
    vec![
        Kind::whole("lambda", "aws_lambda_function|awscc_lambda_function|Function.lambda", "function_name|name"),
        on_a_function(
            "aws_lambda_permission|awscc_lambda_permission",
            &[Function(NAME), Qualifier(NAME), Text("statement_id|permission_id")],
        )
        .high(),
        on_a_function("aws_lambda_function_url|awscc_lambda_url", &[Function(NAME), Qualifier(NAME)]).high(),
        on_a_function("aws_lambda_alias|awscc_lambda_alias|Alias.lambda", &[Function(NAME), Text("name")]),
        on_a_function(
            "aws_lambda_event_source_mapping|awscc_lambda_event_source_mapping|EventSourceMapping.lambda",
            &[Text("id")],
        ),
        Kind::keyed("events", "aws_cloudwatch_event_rule|awscc_events_rule|Rule.eventbridge", &[bus, Text("name")]),
        Kind::keyed("events", "aws_cloudwatch_event_target", &[bus, Text("rule"), Text("target_id")])
            .held(Declared, "awscc_events_rule", &[bus, Text("name"), Text("targets.id")])
            .part_of("aws_cloudwatch_event_rule", &[bus, Text("rule")])
            .high_if("leaves_the_account"),
        Kind::whole("sns", "aws_sns_topic|awscc_sns_topic|Topic.sns", "name"),
        Kind::keyed("sns", "aws_sns_topic_subscription|awscc_sns_subscription|Subscription.sns", &[Text("id")])
            .or(&[Text("topic_arn"), Address("endpoint")])
            .held(Declared, "awscc_sns_topic", &[Text("topic_arn"), Address("subscription.endpoint")])
            .part_of("aws_sns_topic", &[Text("topic_arn")])
            .high(),
        // The host in a queue's URL depends on the endpoint that was asked.
        Kind::keyed("sqs", "aws_sqs_queue|awscc_sqs_queue|Queue.sqs", &[Last("id|name")]),
        Kind::whole("cloudwatch", "aws_cloudwatch_metric_alarm|awscc_cloudwatch_alarm|MetricAlarm.cloudwatch", "name"),
        Kind::whole("logs", "aws_cloudwatch_log_group|awscc_logs_log_group|LogGroup.cloudwatchlogs", "name"),
        Kind::whole("cloudtrail", "aws_cloudtrail|awscc_cloudtrail_trail|Trail.cloudtrail", "name"),
    ]
}

fn data() -> Vec<Kind> {
    // DocumentDB and Neptune are listed with RDS.
    let instances = "aws_db_instance|aws_rds_cluster_instance|aws_docdb_cluster_instance|aws_neptune_cluster_instance|\
        awscc_rds_db_instance|awscc_docdb_db_instance|awscc_neptune_db_instance|DBInstance.documentdb";
    let clusters = "aws_rds_cluster|aws_docdb_cluster|aws_neptune_cluster|awscc_rds_db_cluster|awscc_docdb_db_cluster|\
        awscc_neptune_db_cluster|DBCluster.documentdb";
    let parameters =
        "aws_db_parameter_group|aws_neptune_parameter_group|awscc_rds_db_parameter_group|DBParameterGroup.rds";
    let cluster_parameters = "aws_rds_cluster_parameter_group|aws_docdb_cluster_parameter_group|\
        aws_neptune_cluster_parameter_group|awscc_rds_db_cluster_parameter_group|DBClusterParameterGroup.rds";
    let subnets = "aws_db_subnet_group|aws_docdb_subnet_group|aws_neptune_subnet_group|awscc_rds_db_subnet_group|\
        DBSubnetGroup.rds";
    let keys = "aws_kms_key|aws_kms_external_key|aws_kms_replica_key|aws_kms_replica_external_key|awscc_kms_key|\
        awscc_kms_replica_key|Key.kms";
    let tables = "aws_dynamodb_table|aws_dynamodb_table_replica|awscc_dynamodb_table|awscc_dynamodb_global_table|\
        Table.dynamodb";
    vec![
        Kind::whole("rds", clusters, "cluster_identifier"),
        Kind::whole("rds", instances, "identifier|db_instance_identifier")
            .part_of("aws_rds_cluster", &[Text("cluster_identifier")])
            .high_if("is_public"),
        Kind::whole("rds", parameters, "name"),
        Kind::whole("rds", cluster_parameters, "name"),
        Kind::whole("rds", subnets, "name"),
        Kind::whole("dynamodb", tables, "name").held(Declared, "aws_dynamodb_table", &[Text("replica.arn")]),
        Kind::whole("s3", "aws_s3_bucket|awscc_s3_bucket|Bucket.s3", "bucket|name"),
        Kind::keyed("s3", "aws_s3_bucket_policy|awscc_s3_bucket_policy", &[Text("bucket")])
            .held(Declared, "aws_s3_bucket", &[IfSet("policy"), Text("id")])
            .part_of("aws_s3_bucket", &[Text("bucket")])
            .high(),
        Kind::keyed("kms", keys, &[Text("id")]),
        Kind::whole("kms", "aws_kms_alias|awscc_kms_alias|Alias.kms", "name"),
        Kind::keyed("kms", "aws_kms_grant|Grant.kms", &[Text("grant_id|id")])
            .part_of("aws_kms_key", &[Text("key_id")])
            .high(),
        Kind::whole(
            "secretsmanager",
            "aws_secretsmanager_secret|awscc_secretsmanager_secret|Secret.secretsmanager",
            "name",
        ),
        Kind::whole("ssm", "aws_ssm_parameter|awscc_ssm_parameter|Parameter.ssm", "name"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::facts;

    #[test]
    fn every_type_and_parent_exists() {
        for kind in KINDS.iter() {
            let holders = kind.holders.iter().map(|(types, ..)| *types);
            for name in holders.chain([kind.types]).flat_map(|types| types.split('|')) {
                assert!(name.contains('.') || facts::of(name).is_some(), "{name}");
            }
            for (parent, _) in &kind.parents {
                assert!(of(parent).is_some_and(|found| found.name() == *parent && found.service == kind.service));
            }
        }
    }
}
