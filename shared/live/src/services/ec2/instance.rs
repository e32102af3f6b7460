use aws_sdk_ec2::types::{Instance, InstanceNetworkInterface, InstanceStateName, MonitoringState};

use super::instance_disks::Disks;
use super::instance_settings::Settings;
use super::launch_options::{capacity_reservation, metadata_options, private_dns_name_options};
use super::{describe, exists, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_instance"],
    actions: &[
        "ec2:DescribeInstanceAttribute",
        "ec2:DescribeInstanceCreditSpecifications",
        "ec2:DescribeInstances",
        "ec2:DescribeVolumes",
    ],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (PROVIDER_ONLY, &["get_password_data", "user_data_replace_on_change"]),
        (CREATION_ONLY, &["instance_market_options", "launch_template", "secondary_network_interface"]),
        (NEVER_RETURNED, &["ephemeral_block_device"]),
        ("repeats `ipv6_addresses`", &["ipv6_address_count"]),
        ("repeats `placement_group`", &["placement_group_id"]),
        ("repeats `vpc_security_group_ids`", &["security_groups"]),
    ],
    note: Some("Stopping an instance is no drift. A terminated one is gone."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let instance = describe::instance(aws, resource.id()?).await?;
    let state = instance.state().and_then(|state| state.name());
    exists(state, &["shutting-down", "terminated"])?;
    settled(state, &["pending", "stopping"])?;
    let (settings, disks) = futures::join!(Settings::read(aws, &instance), Disks::read(aws, &instance, resource));
    let primary = instance.network_interfaces().iter().find(|interface| device_index(interface) == Some(0));
    Ok(attributes(&instance, primary, settings, disks.as_ref(), resource))
}

fn device_index(interface: &InstanceNetworkInterface) -> Option<i32> {
    interface.attachment()?.device_index()
}

/// An Elastic IP counts, as it does for the provider. A stopped instance gives up an address of its own, so there the
/// lack of one says nothing.
fn has_public_address(instance: &Instance, primary: Option<&InstanceNetworkInterface>) -> Option<bool> {
    let is_associated = primary?.association().is_some();
    (is_associated || instance.state()?.name() == Some(&InstanceStateName::Running)).then_some(is_associated)
}

/// Only the slots that the configuration fills: other resources attach interfaces too.
fn configured_interfaces(instance: &Instance, recorded: &[Value]) -> Value {
    let is_configured = |index: i32| recorded.iter().any(|block| block["device_index"] == index);
    blocks(instance.network_interfaces().iter().filter(|it| device_index(it).is_some_and(is_configured)), |interface| {
        object! {
            "delete_on_termination" => interface.attachment().map(|it| it.delete_on_termination()),
            "device_index" => device_index(interface),
            "network_card_index" => interface.attachment().map(|it| it.network_card_index()),
            "network_interface_id" => interface.network_interface_id(),
        }
    })
}

fn secondary_addresses(interface: &InstanceNetworkInterface) -> Value {
    let secondary = interface.private_ip_addresses().iter().filter(|address| address.primary() != Some(true));
    list(secondary.map(|address| address.private_ip_address()))
}

table! {
    const COMPARED = fn attributes(
        instance: &Instance,
        primary: Option<&InstanceNetworkInterface>,
        settings: Settings,
        disks: Result<&Disks, &Error>,
        resource: &Resource,
    ) {
        "ami" => instance.image_id(),
        "associate_public_ip_address" => returned(has_public_address(instance, primary)),
        "availability_zone" => instance.placement().map(|it| it.availability_zone()),
        "capacity_reservation_specification" => block(instance.capacity_reservation_specification(), |it| {
            capacity_reservation(it.capacity_reservation_preference(), it.capacity_reservation_target())
        }),
        "cpu_options" => block(instance.cpu_options(), |cpu| {
            // Each type of instance has its own numbers, so a new type would be reported again here.
            let same_type = instance.instance_type().map(|it| it.as_str()) == resource.recorded_str("instance_type");
            object! {
                "amd_sev_snp" => cpu.amd_sev_snp(),
                "core_count" => when(same_type, cpu.core_count()),
                "nested_virtualization" => cpu.nested_virtualization(),
                "threads_per_core" => when(same_type, cpu.threads_per_core()),
            }
        }),
        "credit_specification" => settings.cpu_credits.map(|credits| {
            returned(credits.map(|credits| vec![object! { "cpu_credits" => credits }]))
        }),
        "disable_api_stop" => settings.stop_protection.map(returned),
        "disable_api_termination" => settings.termination_protection,
        "ebs_block_device" => disks.map(Disks::others),
        "ebs_optimized" => instance.ebs_optimized(),
        "enable_primary_ipv6" => returned(primary.and_then(|it| it.ipv6_addresses().first()?.is_primary_ipv6())),
        "enclave_options" => block(instance.enclave_options(), |options| object! { "enabled" => options.enabled() }),
        "hibernation" => returned(instance.hibernation_options().map(|options| options.configured())),
        "host_id" => instance.placement().map(|it| it.host_id()),
        "host_resource_group_arn" => returned(instance.placement().and_then(|it| it.host_resource_group_arn())),
        "iam_instance_profile" => instance.iam_instance_profile().and_then(|profile| profile.arn()?.rsplit('/').next()),
        "instance_initiated_shutdown_behavior" => settings.shutdown_behavior,
        "instance_state" => instance.state().map(|state| state.name()),
        "instance_type" => instance.instance_type(),
        "ipv6_addresses" => list(primary.iter().flat_map(|it| it.ipv6_addresses()).map(|it| it.ipv6_address())),
        "key_name" => instance.key_name(),
        "maintenance_options" =>
            block(instance.maintenance_options(), |options| object! { "auto_recovery" => options.auto_recovery() }),
        "metadata_options" => block(instance.metadata_options(), |options| metadata_options!(options)),
        "monitoring" => returned(instance.monitoring().and_then(|it| it.state()).map(|state| {
            matches!(state, MonitoringState::Enabled | MonitoringState::Pending)
        })),
        "network_interface" => configured_interfaces(instance, resource.recorded_list("network_interface")),
        "placement_group" => instance.placement().map(|it| it.group_name()),
        "placement_partition_number" => instance.placement().map(|it| it.partition_number()),
        "primary_network_interface" =>
            block(primary, |primary| object! { "network_interface_id" => primary.network_interface_id() }),
        "private_dns_name_options" =>
            block(instance.private_dns_name_options(), |options| private_dns_name_options!(options)),
        "private_ip" => instance.private_ip_address(),
        "root_block_device" => disks.map(|disks| returned(disks.root())),
        "secondary_private_ips" => primary.map(secondary_addresses),
        "source_dest_check" => returned(instance.source_dest_check()),
        "subnet_id" => primary.and_then(|it| it.subnet_id()).or(instance.subnet_id()),
        "tags" => tags(instance.tags()),
        "tenancy" => instance.placement().map(|it| it.tenancy()),
        "user_data" => settings.user_data.as_ref().map(|data| returned(data.as_text(resource))),
        "user_data_base64" => settings.user_data.as_ref().map(|data| returned(data.as_base64(resource))),
        "volume_tags" => disks.map(|disks| returned(disks.shared_tags())),
        "vpc_security_group_ids" => list(instance.security_groups().iter().map(|group| group.group_id())),
    }
}
