//! ECS, EKS, ECR, Batch and App Runner.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_ecs_task_definition|aws_batch_job_definition", &[
            at("container_*.essential|*_properties.*.essential", Default("true")),
            at("container_definitions.cpu|container_*.portMappings.hostPort|container_*.healthCheck.startPeriod", Default("0")),
            at("container_*.healthCheck.interval", Default("30")),
            at("container_*.healthCheck.retries", Default("3")),
            at("container_*.healthCheck.timeout", Default("5")),
            at("container_*.portMappings.protocol", Default("tcp")),
            at("container_*.versionConsistency", Default("enabled")),
            at("container_*.restartPolicy.restartAttemptPeriod", Default("300")),
            at("*_properties*.fargatePlatformConfiguration.platformVersion", Default("LATEST")),
            at("*_properties*.networkConfiguration.assignPublicIp", Default("DISABLED")),
            at("runtime_platform.cpu_architecture", Default("X86_64")),
            at("runtime_platform.operating_system_family", Default("LINUX")),
            at("track_latest", ProviderOnly),
        ]),
        about("awscc_ecs_task_definition", &[
            at("container_definitions.essential", Default("true")),
            at("*.health_check.interval", Default("30")),
            at("*.health_check.retries", Default("3")),
            at("*.health_check.timeout", Default("5")),
            at("*.port_mappings.protocol", Default("tcp")),
        ]),
        about("aws_ecs_service", &[
            at("deployment_controller.type", Default("ECS")),
            at("deployment_configuration.strategy", Default("ROLLING")),
            at("deployment_configuration.bake_time_in_minutes", Default("0")),
            at("deployment_maximum_percent", Default("200")),
            at("deployment_minimum_healthy_percent", Default("100")),
            at("propagate_tags", Default("NONE")),
            at("scheduling_strategy", Default("REPLICA")),
            at("sigint_rollback", ProviderOnly),
            // The newest for Windows, and for Linux.
            at("platform_version", Latest("1.0.0|1.4.*")),
            at("desired_count", MovesWhen { attribute: "scheduling_strategy", is: "DAEMON" }),
            at("desired_count", Scaled { dimension: "ecs:service:DesiredCount", resource_id: "service/{cluster}/{name}" }),
        ]).judged_by("aws_appautoscaling_target"),
        about("aws_ecs_cluster", &[at("configuration.execute_command_configuration.logging", Default("DEFAULT"))]),
        about("aws_batch_*", &[at("type|state|compute_resources.type|compute_resources.allocation_strategy", Caseless)]),
        about("aws_batch_compute_environment", &[
            at("compute_resources.desired_vcpus", ScalesItself { switch: "type", min: "min_vcpus", max: "max_vcpus" }),
        ]),
        about("aws_eks_*", &[at("resolve_conflicts*|preserve", ProviderOnly)]),
        about("aws_eks_cluster", &[
            at("vpc_config.endpoint_public_access", Default("true")),
            at("upgrade_policy.support_type", Default("EXTENDED")),
            at("bootstrap_self_managed_addons|access_config.bootstrap_cluster_creator_admin_permissions", NeverReturned),
        ]),
        about("aws_eks_node_group", &[
            at("scaling_config.desired_size", ScaledIfTagged {
                tags: "k8s.io/cluster-autoscaler/enabled",
                min: "min_size",
                max: "max_size",
            }),
        ]),
        about("aws_apprunner_service", &[at("status", StoppedAs("PAUSED"))]),
        about("*_ecr_repository", &[
            at("encryption_configuration.encryption_type", Default("AES256")),
            at("image_tag_mutability", Default("MUTABLE")),
        ]),
        about("*ecr_lifecycle_policy", &[at("policy.rules|policy.rules.selection.tag*List", OrderFree)]),
    ],
    families: &[
        Parent { types: "aws_ecs_*|aws_dynamodb_table", key: "arn" }.members("tags", Member::MapKey, &[
            adds("aws_ecs_tag", "resource_arn", &["key"]).holding(&[held("*", &["value"])]),
            adds("aws_dynamodb_tag", "resource_arn", &["key"]).holding(&[held("*", &["value"])]),
        ]),
        Parent { types: "aws_ecs_cluster", key: "name" }.mirror("capacity_providers|default_capacity_provider_strategy", &[
            sets("aws_ecs_cluster_capacity_providers", "cluster_name"),
        ]),
    ],
};
