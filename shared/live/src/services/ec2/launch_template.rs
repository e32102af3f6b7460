use aws_sdk_ec2::types::{
    LaunchTemplate, LaunchTemplateBlockDeviceMapping, LaunchTemplateInstanceNetworkInterfaceSpecification,
    ResponseLaunchTemplateData,
};

use super::launch_options::{capacity_reservation, is_burstable, metadata_options, private_dns_name_options};
use super::tags;
use crate::reader::*;
use crate::services::instance_requirements::instance_requirements;

pub const READER: Reader = Reader {
    names: &["aws_launch_template"],
    actions: &["ec2:DescribeLaunchTemplateVersions", "ec2:DescribeLaunchTemplates"],
    gone: &["InvalidLaunchTemplateId.NotFound"],
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["update_default_version"]), ("seldom set", &["secondary_interfaces"])],
    note: Some("The latest version is compared, as it is by Terraform."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    let template = aws.batch(200, describe).one(id).await?;
    let number = template.latest_version_number().unwrap_or(1).to_string();
    let reply = aws.ec2().describe_launch_template_versions().launch_template_id(id).versions(number).send().await?;
    let latest = reply.launch_template_versions().first();
    let data = latest.and_then(|version| version.launch_template_data());
    let data = data.ok_or_else(|| Error::failed("AWS did not return the latest version"))?;
    Ok(attributes(&template, latest.and_then(|version| version.version_description()), data))
}

/// There is no filter on the id.
async fn describe(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, LaunchTemplate)>> {
    let request = aws.ec2().describe_launch_templates().set_launch_template_ids(Some(ids));
    keyed(paged!(request, launch_templates).await?, LaunchTemplate::launch_template_id)
}

fn block_device(mapping: &LaunchTemplateBlockDeviceMapping) -> Value {
    object! {
        "device_name" => mapping.device_name(),
        "ebs" => block(mapping.ebs(), |ebs| object! {
            "delete_on_termination" => as_text(ebs.delete_on_termination()),
            "encrypted" => as_text(ebs.encrypted()),
            "iops" => ebs.iops(),
            "kms_key_id" => ebs.kms_key_id(),
            "snapshot_id" => ebs.snapshot_id(),
            "throughput" => ebs.throughput(),
            "volume_initialization_rate" => ebs.volume_initialization_rate(),
            "volume_size" => ebs.volume_size(),
            "volume_type" => ebs.volume_type(),
        }),
        "no_device" => mapping.no_device(),
        "virtual_name" => mapping.virtual_name(),
    }
}

fn network_interface(interface: &LaunchTemplateInstanceNetworkInterfaceSpecification) -> Value {
    object! {
        "associate_carrier_ip_address" => as_text(interface.associate_carrier_ip_address()),
        "associate_public_ip_address" => as_text(interface.associate_public_ip_address()),
        "connection_tracking_specification" => block(interface.connection_tracking_specification(), |tracking| object! {
            "tcp_established_timeout" => tracking.tcp_established_timeout(),
            "udp_stream_timeout" => tracking.udp_stream_timeout(),
            "udp_timeout" => tracking.udp_timeout(),
        }),
        "delete_on_termination" => as_text(interface.delete_on_termination()),
        "description" => interface.description(),
        "device_index" => interface.device_index(),
        "ena_srd_specification" => block(interface.ena_srd_specification(), |express| object! {
            "ena_srd_enabled" => express.ena_srd_enabled(),
            "ena_srd_udp_specification" => block(express.ena_srd_udp_specification(), |udp| object! {
                "ena_srd_udp_enabled" => udp.ena_srd_udp_enabled(),
            }),
        }),
        "interface_type" => interface.interface_type(),
        "ipv4_address_count" => interface.secondary_private_ip_address_count(),
        "ipv4_addresses" => list(interface.private_ip_addresses().iter().map(|it| it.private_ip_address())),
        "ipv4_prefix_count" => interface.ipv4_prefix_count(),
        "ipv4_prefixes" => list(interface.ipv4_prefixes().iter().map(|it| it.ipv4_prefix())),
        "ipv6_address_count" => interface.ipv6_address_count(),
        "ipv6_addresses" => list(interface.ipv6_addresses().iter().map(|it| it.ipv6_address())),
        "ipv6_prefix_count" => interface.ipv6_prefix_count(),
        "ipv6_prefixes" => list(interface.ipv6_prefixes().iter().map(|it| it.ipv6_prefix())),
        "network_card_index" => interface.network_card_index(),
        "network_interface_id" => interface.network_interface_id(),
        "primary_ipv6" => as_text(interface.primary_ipv6()),
        "private_ip_address" => interface.private_ip_address(),
        "security_groups" => interface.groups(),
        "subnet_id" => interface.subnet_id(),
    }
}

table! {
    const COMPARED = fn attributes(
        template: &LaunchTemplate,
        description: Option<&str>,
        data: &ResponseLaunchTemplateData,
    ) {
        "block_device_mappings" => blocks(data.block_device_mappings(), block_device),
        "capacity_reservation_specification" => block(data.capacity_reservation_specification(), |it| {
            capacity_reservation(it.capacity_reservation_preference(), it.capacity_reservation_target())
        }),
        "cpu_options" => block(data.cpu_options(), |cpu| object! {
            "amd_sev_snp" => cpu.amd_sev_snp(),
            "core_count" => cpu.core_count(),
            "nested_virtualization" => cpu.nested_virtualization(),
            "threads_per_core" => cpu.threads_per_core(),
        }),
        // For any other type the provider neither sends nor reads it, and the state keeps what was configured.
        "credit_specification" => when(
            is_burstable(data.instance_type()),
            block(data.credit_specification(), |credits| object! { "cpu_credits" => credits.cpu_credits() }),
        ),
        "default_version" => template.default_version_number(),
        "description" => description,
        "disable_api_stop" => data.disable_api_stop(),
        "disable_api_termination" => data.disable_api_termination(),
        "ebs_optimized" => as_text(data.ebs_optimized()),
        "enclave_options" => block(data.enclave_options(), |options| object! { "enabled" => options.enabled() }),
        "hibernation_options" => block(data.hibernation_options(), |it| object! { "configured" => it.configured() }),
        "iam_instance_profile" =>
            block(data.iam_instance_profile(), |profile| object! { "arn" => profile.arn(), "name" => profile.name() }),
        "image_id" => data.image_id(),
        "instance_initiated_shutdown_behavior" => data.instance_initiated_shutdown_behavior(),
        "instance_market_options" => block(data.instance_market_options(), |market| object! {
            "market_type" => market.market_type(),
            "spot_options" => block(market.spot_options(), |spot| object! {
                "block_duration_minutes" => spot.block_duration_minutes(),
                "instance_interruption_behavior" => spot.instance_interruption_behavior(),
                "max_price" => spot.max_price(),
                "spot_instance_type" => spot.spot_instance_type(),
                "valid_until" => spot.valid_until().map(ToString::to_string),
            }),
        }),
        "instance_requirements" => instance_requirements!(data.instance_requirements()),
        "instance_type" => data.instance_type(),
        "kernel_id" => data.kernel_id(),
        "key_name" => data.key_name(),
        "license_specification" => blocks(data.license_specifications(), |license| object! {
            "license_configuration_arn" => license.license_configuration_arn(),
        }),
        "maintenance_options" =>
            block(data.maintenance_options(), |options| object! { "auto_recovery" => options.auto_recovery() }),
        "metadata_options" => block(data.metadata_options(), |options| metadata_options!(options)),
        "monitoring" => block(data.monitoring(), |monitoring| object! { "enabled" => monitoring.enabled() }),
        "name" => template.launch_template_name(),
        "network_interfaces" => blocks(data.network_interfaces(), network_interface),
        "network_performance_options" => block(data.network_performance_options(), |options| object! {
            "bandwidth_weighting" => options.bandwidth_weighting(),
        }),
        "placement" => block(data.placement(), |placement| object! {
            "affinity" => placement.affinity(),
            "availability_zone" => placement.availability_zone(),
            "group_id" => placement.group_id(),
            "group_name" => placement.group_name(),
            "host_id" => placement.host_id(),
            "host_resource_group_arn" => placement.host_resource_group_arn(),
            "partition_number" => placement.partition_number(),
            "spread_domain" => placement.spread_domain(),
            "tenancy" => placement.tenancy(),
        }),
        "private_dns_name_options" => block(data.private_dns_name_options(), |it| private_dns_name_options!(it)),
        "ram_disk_id" => data.ram_disk_id(),
        "security_group_names" => data.security_groups(),
        "tag_specifications" => blocks(data.tag_specifications(), |specification| object! {
            "resource_type" => specification.resource_type(),
            "tags" => tags(specification.tags()),
        }),
        "tags" => tags(template.tags()),
        "user_data" => data.user_data(),
        "vpc_security_group_ids" => data.security_group_ids(),
    }
}
