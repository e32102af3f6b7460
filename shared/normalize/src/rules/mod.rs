//! The catalogue. One rule is one file, and its text is what `truedrift explain` prints.

mod all_privileges;
mod apply_method;
mod assigned_later;
mod automatic_minor_upgrade;
mod autoscaled_capacity;
mod aws_tags;
mod blank_block;
mod blue_green;
pub(crate) mod configuration_agrees;
mod default_acl;
pub(crate) mod default_tags;
mod dns_name;
mod embedded_json;
mod inactive_setting;
mod key_alias;
pub(crate) mod known_after_apply;
mod leftover_serverless_range;
mod letter_case;
pub(crate) mod local_resource;
mod log_delivery;
mod maintenance_window;
mod masked_value;
mod moves_by_itself;
mod name_or_arn;
mod network_address;
mod never_returned;
mod next_run;
pub(crate) mod null_or_empty;
mod number_form;
pub(crate) mod owned_elsewhere;
mod platform_labels;
pub(crate) mod policy_meaning;
mod principal_unique_id;
mod protocol_number;
pub(crate) mod put_back;
mod rank_number;
mod read_only;
pub(crate) mod rule;
mod same_change;
mod secret_rotation;
pub(crate) mod security_group_rules;
mod service_default;
mod shield_rule;
mod sibling_argument;
mod storage_autoscaling;
mod synonym;
pub(crate) mod tag_never_reached_aws;
mod time_form;
mod unordered_list;
mod unset_is_zero;
mod version_prefix;
mod whitespace;
mod zone_suffix;
mod zones_filled_in;

pub(crate) use self::rule::Logic;
pub use self::rule::Rule;

/// Every rule, by id.
pub static ALL: &[&Rule] = &[
    &all_privileges::RULE,
    &apply_method::RULE,
    &assigned_later::RULE,
    &automatic_minor_upgrade::RULE,
    &autoscaled_capacity::RULE,
    &aws_tags::RULE,
    &blank_block::RULE,
    &blue_green::RULE,
    &configuration_agrees::RULE,
    &default_acl::RULE,
    &default_tags::RULE,
    &dns_name::RULE,
    &embedded_json::RULE,
    &inactive_setting::RULE,
    &key_alias::RULE,
    &known_after_apply::RULE,
    &leftover_serverless_range::RULE,
    &letter_case::RULE,
    &local_resource::RULE,
    &log_delivery::RULE,
    &maintenance_window::RULE,
    &masked_value::RULE,
    &moves_by_itself::RULE,
    &name_or_arn::RULE,
    &network_address::RULE,
    &never_returned::RULE,
    &next_run::RULE,
    &null_or_empty::RULE,
    &number_form::RULE,
    &owned_elsewhere::RULE,
    &platform_labels::RULE,
    &policy_meaning::RULE,
    &principal_unique_id::RULE,
    &protocol_number::RULE,
    &put_back::RULE,
    &rank_number::RULE,
    &read_only::RULE,
    &same_change::RULE,
    &secret_rotation::RULE,
    &security_group_rules::RULE,
    &service_default::RULE,
    &shield_rule::RULE,
    &sibling_argument::RULE,
    &storage_autoscaling::RULE,
    &synonym::RULE,
    &tag_never_reached_aws::RULE,
    &time_form::RULE,
    &unordered_list::RULE,
    &unset_is_zero::RULE,
    &version_prefix::RULE,
    &whitespace::RULE,
    &zone_suffix::RULE,
    &zones_filled_in::RULE,
];

/// The rule with this id.
pub fn find(id: &str) -> Option<&'static Rule> {
    ALL.iter().copied().find(|rule| rule.id == id)
}

#[cfg(test)]
mod tests;
