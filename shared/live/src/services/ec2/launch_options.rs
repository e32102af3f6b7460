//! What instances and launch templates have in common. The macros are for blocks whose types differ in name only.

use aws_sdk_ec2::types::{CapacityReservationPreference, CapacityReservationTargetResponse, InstanceType};

use crate::reader::*;

/// Whether it is of a T family, such as `t4g` but not `trn1`. Only those have CPU credits.
pub fn is_burstable(instance_type: Option<&InstanceType>) -> bool {
    matches!(instance_type.map(|name| name.as_str().as_bytes()), Some([b't', b'2'..=b'9', ..]))
}

pub fn capacity_reservation(
    preference: Option<&CapacityReservationPreference>,
    target: Option<&CapacityReservationTargetResponse>,
) -> Value {
    object! {
        "capacity_reservation_preference" => preference,
        "capacity_reservation_target" => block(target, |target| object! {
            "capacity_reservation_id" => target.capacity_reservation_id(),
            "capacity_reservation_resource_group_arn" => target.capacity_reservation_resource_group_arn(),
        }),
    }
}

macro_rules! metadata_options {
    ($options:expr) => {
        object! {
            "http_endpoint" => $options.http_endpoint(),
            "http_protocol_ipv6" => $options.http_protocol_ipv6(),
            "http_put_response_hop_limit" => $options.http_put_response_hop_limit(),
            "http_tokens" => $options.http_tokens(),
            "instance_metadata_tags" => $options.instance_metadata_tags(),
        }
    };
}
pub(super) use metadata_options;

macro_rules! private_dns_name_options {
    ($options:expr) => {
        object! {
            "enable_resource_name_dns_a_record" => $options.enable_resource_name_dns_a_record(),
            "enable_resource_name_dns_aaaa_record" => $options.enable_resource_name_dns_aaaa_record(),
            "hostname_type" => $options.hostname_type(),
        }
    };
}
pub(super) use private_dns_name_options;
