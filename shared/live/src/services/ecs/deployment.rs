//! The blocks of a service that say how it is deployed, and those that ECS keeps on its primary deployment.

use aws_sdk_ecs::types::{
    Deployment, DeploymentConfiguration, ServiceConnectClientAlias, ServiceConnectService,
    ServiceManagedEbsVolumeConfiguration,
};

use super::tags;
use crate::reader::*;

pub fn alarms(configuration: &DeploymentConfiguration) -> Value {
    block(configuration.alarms(), |alarms| {
        object! { "alarm_names" => alarms.alarm_names(), "enable" => alarms.enable(), "rollback" => alarms.rollback() }
    })
}

pub fn circuit_breaker(configuration: &DeploymentConfiguration) -> Value {
    block(configuration.deployment_circuit_breaker(), |breaker| {
        object! { "enable" => breaker.enable(), "rollback" => breaker.rollback() }
    })
}

pub fn strategy(configuration: &DeploymentConfiguration) -> Value {
    object! {
        "bake_time_in_minutes" => as_text(configuration.bake_time_in_minutes()),
        "canary_configuration" => block(configuration.canary_configuration(), |canary| object! {
            "canary_bake_time_in_minutes" => as_text(canary.canary_bake_time_in_minutes()),
            "canary_percent" => canary.canary_percent(),
        }),
        "lifecycle_hook" => blocks(configuration.lifecycle_hooks(), |hook| object! {
            "hook_target_arn" => hook.hook_target_arn(),
            "lifecycle_stages" => hook.lifecycle_stages(),
            "role_arn" => hook.role_arn(),
        }),
        "linear_configuration" => block(configuration.linear_configuration(), |linear| object! {
            "step_bake_time_in_minutes" => as_text(linear.step_bake_time_in_minutes()),
            "step_percent" => linear.step_percent(),
        }),
        "strategy" => configuration.strategy(),
    }
}

pub fn service_connect(deployment: &Deployment) -> Value {
    block(deployment.service_connect_configuration(), |connect| {
        object! {
            "access_log_configuration" => block(connect.access_log_configuration(), |logs| object! {
                "format" => logs.format(),
                "include_query_parameters" => logs.include_query_parameters(),
            }),
            "enabled" => connect.enabled(),
            "log_configuration" => block(connect.log_configuration(), |logs| object! {
                "log_driver" => logs.log_driver(),
                "options" => logs.options(),
                "secret_option" => blocks(logs.secret_options(), |secret| object! {
                    "name" => secret.name(),
                    "value_from" => secret.value_from(),
                }),
            }),
            "namespace" => connect.namespace(),
            "service" => blocks(connect.services(), connected_service),
        }
    })
}

fn connected_service(service: &ServiceConnectService) -> Value {
    object! {
        "client_alias" => blocks(service.client_aliases(), client_alias),
        "discovery_name" => service.discovery_name(),
        "ingress_port_override" => service.ingress_port_override(),
        "port_name" => service.port_name(),
        "timeout" => block(service.timeout(), |timeout| object! {
            "idle_timeout_seconds" => timeout.idle_timeout_seconds(),
            "per_request_timeout_seconds" => timeout.per_request_timeout_seconds(),
        }),
        "tls" => block(service.tls(), |tls| object! {
            "issuer_cert_authority" => block(tls.issuer_certificate_authority(), |authority| object! {
                "aws_pca_authority_arn" => authority.aws_pca_authority_arn(),
            }),
            "kms_key" => tls.kms_key(),
            "role_arn" => tls.role_arn(),
        }),
    }
}

fn client_alias(alias: &ServiceConnectClientAlias) -> Value {
    object! {
        "dns_name" => alias.dns_name(),
        "port" => alias.port(),
        "test_traffic_rules" => block(alias.test_traffic_rules(), |rules| object! {
            "header" => block(rules.header(), |header| object! {
                "name" => header.name(),
                "value" => block(header.value(), |value| object! { "exact" => value.exact() }),
            }),
        }),
    }
}

pub fn volumes(deployment: &Deployment) -> Value {
    blocks(deployment.volume_configurations(), |volume| {
        object! { "managed_ebs_volume" => block(volume.managed_ebs_volume(), ebs_volume), "name" => volume.name() }
    })
}

fn ebs_volume(volume: &ServiceManagedEbsVolumeConfiguration) -> Value {
    object! {
        "encrypted" => volume.encrypted(),
        "file_system_type" => volume.filesystem_type(),
        "iops" => volume.iops(),
        "kms_key_id" => volume.kms_key_id(),
        "role_arn" => volume.role_arn(),
        "size_in_gb" => volume.size_in_gib(),
        "snapshot_id" => volume.snapshot_id(),
        "tag_specifications" => blocks(volume.tag_specifications(), |specification| object! {
            "propagate_tags" => specification.propagate_tags(),
            "resource_type" => specification.resource_type(),
            "tags" => tags(specification.tags()),
        }),
        "throughput" => volume.throughput(),
        "volume_initialization_rate" => volume.volume_initialization_rate(),
        "volume_type" => volume.volume_type(),
    }
}

pub fn lattice(deployment: &Deployment) -> Value {
    blocks(deployment.vpc_lattice_configurations(), |lattice| {
        object! {
            "port_name" => lattice.port_name(),
            "role_arn" => lattice.role_arn(),
            "target_group_arn" => lattice.target_group_arn(),
        }
    })
}
