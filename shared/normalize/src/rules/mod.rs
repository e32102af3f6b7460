//! The catalogue. One rule is one file, and its text is what `truedrift explain` prints.

mod apply_method;
mod automatic_minor_upgrade;
mod autoscaled_capacity;
mod aws_tags;
mod blank_block;
pub(crate) mod configuration_agrees;
pub(crate) mod default_tags;
mod dns_name;
pub(crate) mod embedded_json;
mod inactive_setting;
mod key_alias;
pub(crate) mod known_after_apply;
mod leftover_serverless_range;
mod letter_case;
pub(crate) mod local_resource;
mod maintenance_window;
mod masked_value;
mod moves_by_itself;
mod name_or_arn;
pub(crate) mod network_address;
mod never_returned;
pub(crate) mod null_or_empty;
mod number_form;
mod owned_elsewhere;
mod platform_labels;
pub(crate) mod policy_meaning;
mod principal_unique_id;
pub(crate) mod protocol_number;
mod read_only;
mod same_change;
mod secret_rotation;
pub(crate) mod security_group_rules;
mod service_default;
mod shield_rule;
mod sibling_argument;
mod storage_autoscaling;
pub(crate) mod tag_never_reached_aws;
mod time_form;
pub(crate) mod unordered_list;
mod unset_is_zero;
mod version_prefix;
mod whitespace;
mod zones_filled_in;

use serde_json::Value;

use crate::difference::{Difference, Reason};
use crate::place::Place;

pub struct Rule {
    pub id: &'static str,
    /// One line. It is also the reason given where a rule has no more to say, or may not say more.
    pub summary: &'static str,
    /// Why the difference appears.
    pub cause: &'static str,
    /// What must hold for it to be suppressed.
    pub evidence: &'static str,
    /// How to make it leave the plan.
    pub cure: &'static str,
    pub(crate) logic: Logic,
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

/// The canonical form of one value whose parts are already canonical, or `None` to leave it as it is.
pub(crate) type Rewrite = fn(&Place, &Value) -> Option<Value>;

#[derive(Clone, Copy)]
pub(crate) enum Logic {
    /// Two spellings of one value.
    Equivalence(Rewrite),
    /// A real difference that evidence shows to be harmless.
    Explanation(fn(&Difference) -> Option<Reason>),
    /// A step of the judge's own, named so that it can be explained and switched off.
    Procedure,
}

/// Every rule, by id.
pub static ALL: &[&Rule] = &[
    &apply_method::RULE,
    &automatic_minor_upgrade::RULE,
    &autoscaled_capacity::RULE,
    &aws_tags::RULE,
    &blank_block::RULE,
    &configuration_agrees::RULE,
    &default_tags::RULE,
    &dns_name::RULE,
    &embedded_json::RULE,
    &inactive_setting::RULE,
    &key_alias::RULE,
    &known_after_apply::RULE,
    &leftover_serverless_range::RULE,
    &letter_case::RULE,
    &local_resource::RULE,
    &maintenance_window::RULE,
    &masked_value::RULE,
    &moves_by_itself::RULE,
    &name_or_arn::RULE,
    &network_address::RULE,
    &never_returned::RULE,
    &null_or_empty::RULE,
    &number_form::RULE,
    &owned_elsewhere::RULE,
    &platform_labels::RULE,
    &policy_meaning::RULE,
    &principal_unique_id::RULE,
    &protocol_number::RULE,
    &read_only::RULE,
    &same_change::RULE,
    &secret_rotation::RULE,
    &security_group_rules::RULE,
    &service_default::RULE,
    &shield_rule::RULE,
    &sibling_argument::RULE,
    &storage_autoscaling::RULE,
    &tag_never_reached_aws::RULE,
    &time_form::RULE,
    &unordered_list::RULE,
    &unset_is_zero::RULE,
    &version_prefix::RULE,
    &whitespace::RULE,
    &zones_filled_in::RULE,
];

pub fn find(id: &str) -> Option<&'static Rule> {
    ALL.iter().copied().find(|rule| rule.id == id)
}
