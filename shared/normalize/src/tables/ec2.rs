//! EC2's machines, volumes and addresses.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const INSTANCE: Parent = Parent { types: "aws_instance", key: "id" };
const INTERFACE: Parent = Parent { types: "aws_network_interface", key: "id" };
const TAGGED: &str = "aws_vpc*|aws_subnet|aws_*security_group|aws_instance|aws_*route_table|aws_*_gateway|aws_eip|\
    aws_ebs_*|aws_network_*|aws_ec2_*|aws_ami*|aws_vpn_*|aws_default_*";
const GROUPS: &[Owner] = &[adds("aws_network_interface_sg_attachment", "network_interface_id", &["security_group_id"])];
const NAT_INTERFACE: &[Held] = &[held("network_interface", &["network_interface_id"])];
const THIS_INSTANCE: &[Held] = &[held("instance_id", &["id"])];
const SOME_INTERFACE: &[Held] = &[implied("network_interface")];

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_instance|aws_spot_instance_request", &[
            at("source_dest_check|*_block_device.delete_on_termination", Default("true")),
            at("tenancy|maintenance_options.auto_recovery", Default("default")),
            at("instance_initiated_shutdown_behavior", Default("stop")),
            at("capacity_reservation_specification.capacity_reservation_preference", Default("open")),
            at("user_data_replace_on_change|get_password_data", ProviderOnly),
        ]),
        about("aws_instance", &[
            at("associate_public_ip_address", MovesWhen { attribute: "instance_state", is: "stopped|stopping" }),
            at("*throughput", OffWhen { switch: "volume_type", is: "gp2|io1|io2|standard" }),
            at("security_groups", Follows(&["vpc_security_group_ids"])),
        ]),
        about("aws_instance|aws_launch_template", &[
            at("metadata_options.http_endpoint", Default("enabled")),
            at("metadata_options.http_protocol_ipv6|metadata_options.instance_metadata_tags", Default("disabled")),
        ]),
        about("aws_launch_template", &[at("update_default_version", ProviderOnly)]),
        about("aws_ebs_volume", &[
            at("throughput", OffWhen { switch: "type", is: "gp2|io1|io2|standard" }),
            at("final_snapshot", ProviderOnly),
        ]),
        about("aws_volume_attachment", &[at("stop_instance_before_detaching", ProviderOnly)]),
        about("aws_efs_file_system", &[
            at("provisioned_throughput_in_mibps", OffWhen { switch: "throughput_mode", is: "bursting|elastic" }),
        ]),
        about("aws_key_pair", &[at("public_key", NeverReturned), at("key_pair_id", Identity), at("fingerprint", Guards)]),
        about("aws_eip", &[at("network_interface", Follows(&["instance"])), at("instance|network_interface", Guards)]),
        about("aws_eip_association", &[at("instance_id|network_interface_id", Guards)]),
        about("aws_network_interface", &[at("private_ip_list|private_ips_count", Follows(&["private_ips"]))]),
        about("aws_ec2_fleet", &[at("fleet_instance_set*|fleet_state|fulfilled_*", ReadOnly)]),
        about("aws_spot_fleet_request", &[
            at("target_capacity", Scaled {
                dimension: "ec2:spot-fleet-request:TargetCapacity",
                resource_id: "spot-fleet-request/{id}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
    ],
    families: &[
        Parent { types: "aws_instance", key: "primary_network_interface_id" }.list("vpc_security_group_ids", GROUPS).mixed(),
        INTERFACE.list("security_groups", GROUPS).mixed(),
        INTERFACE.mirror("attachment", &[
            sets("aws_network_interface_attachment", "network_interface_id")
                .holding(&[held("attachment", &["attachment_id", "device_index", "instance_id", "network_card_index"])]),
        ]),
        INTERFACE.members("attachment", Member::Field(&["instance"]), &[
            adds("aws_instance", "primary_network_interface.network_interface_id", &["id"]),
            adds("aws_instance", "network_interface.network_interface_id", &["id"]),
        ]).mixed(),
        INSTANCE.members("ebs_block_device", Member::Field(&["device_name"]), &[
            adds("aws_volume_attachment", "instance_id", &["device_name"]).holding(&[same("volume_id")]),
        ]),
        INSTANCE.mirror("associate_public_ip_address", &[
            sets("aws_eip", "instance").holding(&[implied("*")]),
            sets("aws_eip_association", "instance_id").holding(&[implied("*")]),
        ]),
        Parent { types: "aws_eip", key: "id" }.mirror("instance|network_interface|associate_with_private_ip", &[
            sets("aws_eip_association", "allocation_id").holding(&[
                held("instance", &["instance_id"]),
                held("network_interface", &["network_interface_id"]),
                held("associate_with_private_ip", &["private_ip_address"]),
            ]),
            sets("aws_nat_gateway", "allocation_id").holding(NAT_INTERFACE),
            sets("aws_nat_gateway", "secondary_allocation_ids").holding(NAT_INTERFACE),
            sets("aws_nat_gateway", "availability_zone_address.allocation_ids").holding(SOME_INTERFACE),
            sets("aws_lb", "subnet_mapping.allocation_id").holding(SOME_INTERFACE),
        ]),
        // An interface may get its address first, and its instance later in the same apply.
        Parent { types: "aws_eip_association", key: "network_interface_id" }.mirror("instance_id", &[
            sets("aws_network_interface_attachment", "network_interface_id"),
            sets("aws_instance", "network_interface.network_interface_id").holding(THIS_INSTANCE),
            sets("aws_instance", "primary_network_interface.network_interface_id").holding(THIS_INSTANCE),
        ]),
        Parent { types: TAGGED, key: "id" }.members("tags", Member::MapKey, &[
            adds("aws_ec2_tag", "resource_id", &["key"]).holding(&[held("*", &["value"])]),
        ]),
    ],
};
