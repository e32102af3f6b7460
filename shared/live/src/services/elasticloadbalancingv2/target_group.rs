use aws_sdk_elasticloadbalancingv2::types::{TargetGroup, TargetTypeEnum};

use super::settings::Settings;
use super::{ARNS, tags_of};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lb_target_group", "aws_alb_target_group"],
    actions: &[
        "elasticloadbalancing:DescribeTags",
        "elasticloadbalancing:DescribeTargetGroupAttributes",
        "elasticloadbalancing:DescribeTargetGroups",
    ],
    gone: &["TargetGroupNotFound"],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let group = aws.batch(ARNS, describe).one(arn).await?;
    let (settings, tags) = futures::join!(settings(aws, arn, &group), tags_of(aws, arn));
    Ok(attributes(&group, group.protocol().map_or("", |it| it.as_str()), settings.as_ref(), tags))
}

async fn describe(aws: Aws, arns: Vec<String>) -> Result<Vec<(String, TargetGroup)>> {
    let request = aws.elasticloadbalancingv2().describe_target_groups().set_target_group_arns(Some(arns));
    let groups = paged!(request, target_groups, next_marker => set_marker).await?;
    keyed(groups, TargetGroup::target_group_arn)
}

/// Only those that apply to the group's kind of target. For the others a state holds the provider's defaults.
async fn settings(aws: &Aws, arn: &str, group: &TargetGroup) -> Result<Settings> {
    let reply = aws.elasticloadbalancingv2().describe_target_group_attributes().target_group_arn(arn).send().await?;
    let applies = |key: &str| match group.target_type() {
        Some(TargetTypeEnum::Lambda) => key.starts_with("lambda."),
        Some(TargetTypeEnum::Alb) => key.starts_with("stickiness."),
        _ => !key.starts_with("lambda."),
    };
    let pairs = reply.attributes().iter().map(|it| (it.key().filter(|key| applies(key)), it.value()));
    Ok(Settings::new(pairs))
}

fn health_check(group: &TargetGroup) -> Value {
    let is_grpc = group.protocol_version() == Some("GRPC");
    object! {
        "enabled" => group.health_check_enabled(),
        "healthy_threshold" => group.healthy_threshold_count(),
        "interval" => group.health_check_interval_seconds(),
        "matcher" => group.matcher().map(|it| if is_grpc { it.grpc_code() } else { it.http_code() }),
        "path" => group.health_check_path(),
        "port" => group.health_check_port(),
        "protocol" => group.health_check_protocol(),
        "timeout" => group.health_check_timeout_seconds(),
        "unhealthy_threshold" => group.unhealthy_threshold_count(),
    }
}

fn stickiness(settings: &Settings, protocol: &str) -> Maybe {
    let kind = settings.get("stickiness.type").unwrap_or_default();
    let has_cookies = protocol.starts_with("HTTP");
    let fields = object! {
        "cookie_duration" => when(has_cookies, settings.number(&format!("stickiness.{kind}.duration_seconds"))),
        "cookie_name" => when(has_cookies, settings.text(&format!("stickiness.{kind}.cookie_name"))),
        "enabled" => settings.switch("stickiness.enabled"),
        "type" => settings.text("stickiness.type"),
    };
    when(settings.get("stickiness.enabled").is_some(), vec![fields])
}

fn group_health(settings: &Settings) -> Maybe {
    let key = |rest| format!("target_group_health.{rest}");
    let failover = object! {
        "minimum_healthy_targets_count" => settings.text(&key("dns_failover.minimum_healthy_targets.count")),
        "minimum_healthy_targets_percentage" => settings.text(&key("dns_failover.minimum_healthy_targets.percentage")),
    };
    let routing = object! {
        "minimum_healthy_targets_count" =>
            settings.number(&key("unhealthy_state_routing.minimum_healthy_targets.count")),
        "minimum_healthy_targets_percentage" =>
            settings.text(&key("unhealthy_state_routing.minimum_healthy_targets.percentage")),
    };
    let fields = object! { "dns_failover" => vec![failover], "unhealthy_state_routing" => vec![routing] };
    when(settings.get(&key("dns_failover.minimum_healthy_targets.count")).is_some(), vec![fields])
}

table! {
    const COMPARED = fn attributes(
        group: &TargetGroup,
        protocol: &str,
        settings: Result<&Settings, &Error>,
        tags: Result<Value>,
    ) {
        "connection_termination" => settings.map(|it| it.switch("deregistration_delay.connection_termination.enabled")),
        "deregistration_delay" => settings.map(|it| it.text("deregistration_delay.timeout_seconds")),
        "health_check" => vec![health_check(group)],
        "ip_address_type" => group.ip_address_type(),
        "lambda_multi_value_headers_enabled" => settings.map(|it| it.switch("lambda.multi_value_headers.enabled")),
        "load_balancing_algorithm_type" => settings.map(|it| it.text("load_balancing.algorithm.type")),
        "load_balancing_anomaly_mitigation" =>
            settings.map(|it| it.text("load_balancing.algorithm.anomaly_mitigation")),
        "load_balancing_cross_zone_enabled" => settings.map(|it| it.text("load_balancing.cross_zone.enabled")),
        "name" => group.target_group_name(),
        // AWS discards these four for a function, and older providers keep what was configured.
        "port" => returned(group.port()),
        "protocol" => returned(group.protocol()),
        "protocol_version" => returned(group.protocol_version()),
        "vpc_id" => returned(group.vpc_id()),
        "preserve_client_ip" => settings.map(|it| it.text("preserve_client_ip.enabled")),
        "proxy_protocol_v2" => settings.map(|it| it.switch("proxy_protocol_v2.enabled")),
        "slow_start" => settings.map(|it| it.number("slow_start.duration_seconds")),
        "stickiness" => settings.map(|it| stickiness(it, protocol)),
        "tags" => tags,
        "target_control_port" => group.target_control_port(),
        "target_failover" => settings.map(|it| when(protocol == "GENEVE", vec![object! {
            "on_deregistration" => it.text("target_failover.on_deregistration"),
            "on_unhealthy" => it.text("target_failover.on_unhealthy"),
        }])),
        "target_group_health" => settings.map(|it| when(protocol != "GENEVE", group_health(it))),
        "target_health_state" => settings.map(|it| when(["TCP", "TLS"].contains(&protocol), vec![object! {
            "enable_unhealthy_connection_termination" =>
                it.switch("target_health_state.unhealthy.connection_termination.enabled"),
            "unhealthy_draining_interval" => it.number("target_health_state.unhealthy.draining_interval_seconds"),
        }])),
        "target_type" => group.target_type(),
    }
}
