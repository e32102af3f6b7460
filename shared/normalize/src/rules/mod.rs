//! The catalogue. One rule is one file, and its text is what `truedrift explain` prints.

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

macro_rules! catalogue {
    ($($module:ident,)+) => {
        $(pub(crate) mod $module;)+

        /// Every rule, by id.
        pub static ALL: &[&Rule] = &[$(&$module::RULE),+];
    };
}

catalogue! {
    apply_method,
    automatic_minor_upgrade,
    autoscaled_capacity,
    aws_tags,
    blank_block,
    configuration_agrees,
    default_tags,
    dns_name,
    embedded_json,
    group_id_as_name,
    inactive_setting,
    key_alias,
    known_after_apply,
    leftover_serverless_range,
    letter_case,
    local_resource,
    maintenance_window,
    masked_value,
    moves_by_itself,
    name_or_arn,
    network_address,
    never_returned,
    null_or_empty,
    number_form,
    owned_elsewhere,
    policy_meaning,
    principal_unique_id,
    protocol_number,
    read_only,
    same_change,
    secret_rotation,
    security_group_rules,
    service_default,
    shield_rule,
    storage_autoscaling,
    tag_never_reached_aws,
    time_form,
    unordered_list,
    unset_is_zero,
    version_prefix,
    whitespace,
    zones_filled_in,
}

pub fn find(id: &str) -> Option<&'static Rule> {
    ALL.iter().copied().find(|rule| rule.id == id)
}
