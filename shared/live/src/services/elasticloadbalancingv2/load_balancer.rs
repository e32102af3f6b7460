use aws_sdk_elasticloadbalancingv2::types::{
    AvailabilityZone, LoadBalancer, LoadBalancerSchemeEnum, LoadBalancerTypeEnum,
};

use super::settings::Settings;
use super::{ARNS, tags_of};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lb", "aws_alb"],
    actions: &[
        "elasticloadbalancing:DescribeLoadBalancerAttributes",
        "elasticloadbalancing:DescribeLoadBalancers",
        "elasticloadbalancing:DescribeTags",
    ],
    gone: &["LoadBalancerNotFound"],
    compared: COMPARED,
    left_out: &[("seldom set, and takes a call of its own", &["minimum_load_balancer_capacity"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let balancer = aws.batch(ARNS, describe).one(arn).await?;
    let (settings, tags) = futures::join!(settings(aws, arn), tags_of(aws, arn));
    Ok(attributes(&balancer, settings.as_ref(), tags, resource))
}

async fn describe(aws: Aws, arns: Vec<String>) -> Result<Vec<(String, LoadBalancer)>> {
    let request = aws.elasticloadbalancingv2().describe_load_balancers().set_load_balancer_arns(Some(arns));
    let balancers = paged!(request, load_balancers, next_marker => set_marker).await?;
    keyed(balancers, LoadBalancer::load_balancer_arn)
}

async fn settings(aws: &Aws, arn: &str) -> Result<Settings> {
    let reply = aws.elasticloadbalancingv2().describe_load_balancer_attributes().load_balancer_arn(arn).send().await?;
    Ok(Settings::new(reply.attributes().iter().map(|it| (it.key(), it.value()))))
}

fn logs(settings: &Settings, name: &str) -> Maybe {
    let key = |field| format!("{name}.s3.{field}");
    let fields = object! {
        "bucket" => settings.text(&key("bucket")),
        "enabled" => settings.switch(&key("enabled")),
        "prefix" => settings.text(&key("prefix")),
    };
    when(settings.get(&key("enabled")).is_some(), vec![fields])
}

fn is_application(balancer: &LoadBalancer) -> bool {
    balancer.r#type() == Some(&LoadBalancerTypeEnum::Application)
}

/// The mappings of the recorded subnets. A subnet that came or went shows in `subnets`, and that is one change.
fn subnet_mappings(zones: &[AvailabilityZone], recorded: &[Value]) -> Maybe {
    let is_recorded = |zone: &AvailabilityZone| recorded.iter().any(|subnet| subnet.as_str() == zone.subnet_id());
    let mappings = blocks(zones, |zone| {
        let address = zone.load_balancer_addresses().last();
        object! {
            "allocation_id" => address.map(|it| it.allocation_id()),
            "ipv6_address" => address.map(|it| it.ipv6_address()),
            "private_ipv4_address" => address.map(|it| it.private_ipv4_address()),
            "subnet_id" => zone.subnet_id(),
        }
    });
    when(zones.len() == recorded.len() && zones.iter().all(is_recorded), mappings)
}

table! {
    const COMPARED = fn attributes(
        balancer: &LoadBalancer,
        settings: Result<&Settings, &Error>,
        tags: Result<Value>,
        resource: &Resource,
    ) {
        "access_logs" => settings.map(|it| logs(it, "access_logs")),
        "client_keep_alive" => settings.map(|it| it.number("client_keep_alive.seconds")),
        "connection_logs" => settings.map(|it| when(is_application(balancer), logs(it, "connection_logs"))),
        "customer_owned_ipv4_pool" => balancer.customer_owned_ipv4_pool(),
        "desync_mitigation_mode" => settings.map(|it| it.text("routing.http.desync_mitigation_mode")),
        "dns_record_client_routing_policy" => settings.map(|it| it.text("dns_record.client_routing_policy")),
        "drop_invalid_header_fields" => settings.map(|it| it.switch("routing.http.drop_invalid_header_fields.enabled")),
        // It is always on for an application load balancer, whatever the state says.
        "enable_cross_zone_load_balancing" =>
            settings.map(|it| when(!is_application(balancer), it.switch("load_balancing.cross_zone.enabled"))),
        "enable_deletion_protection" => settings.map(|it| it.switch("deletion_protection.enabled")),
        "enable_http2" => settings.map(|it| it.switch("routing.http2.enabled")),
        "enable_tls_version_and_cipher_suite_headers" =>
            settings.map(|it| it.switch("routing.http.x_amzn_tls_version_and_cipher_suite.enabled")),
        "enable_waf_fail_open" => settings.map(|it| it.switch("waf.fail_open.enabled")),
        "enable_xff_client_port" => settings.map(|it| it.switch("routing.http.xff_client_port.enabled")),
        "enable_zonal_shift" => settings.map(|it| it.switch("zonal_shift.config.enabled")),
        "enforce_security_group_inbound_rules_on_private_link_traffic" =>
            balancer.enforce_security_group_inbound_rules_on_private_link_traffic(),
        "health_check_logs" => settings.map(|it| when(is_application(balancer), logs(it, "health_check_logs"))),
        "idle_timeout" => settings.map(|it| it.number("idle_timeout.timeout_seconds")),
        "internal" => balancer.scheme() == Some(&LoadBalancerSchemeEnum::Internal),
        "ip_address_type" => balancer.ip_address_type(),
        "ipam_pools" => block(balancer.ipam_pools(), |it| object! { "ipv4_ipam_pool_id" => it.ipv4_ipam_pool_id() }),
        "load_balancer_type" => balancer.r#type(),
        "name" => balancer.load_balancer_name(),
        "preserve_host_header" => settings.map(|it| it.switch("routing.http.preserve_host_header.enabled")),
        "secondary_ips_auto_assigned_per_subnet" =>
            settings.map(|it| it.number("secondary_ips.auto_assigned.per_subnet")),
        "security_groups" => balancer.security_groups(),
        "subnet_mapping" => subnet_mappings(balancer.availability_zones(), resource.recorded_list("subnets")),
        "subnets" => list(balancer.availability_zones().iter().map(|zone| zone.subnet_id())),
        "tags" => tags,
        "xff_header_processing_mode" => settings.map(|it| it.text("routing.http.xff_header_processing.mode")),
    }
}
