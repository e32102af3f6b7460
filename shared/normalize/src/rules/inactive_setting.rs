use serde_json::Value;

use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::place::{Role, matches};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "inactive-setting",
    summary: "the service does not report the settings of a feature that is off",
    cause: "A service drops the details of a feature that is switched off, such as the duration of stickiness, so \
        they read back as blank or zero.",
    evidence: "The live value is blank or zero, and the switch that it belongs to is off. The switch itself is judged \
        separately.",
    cure: "Leave the details out while the feature is off.",
    logic: Logic::Explanation(explain),
};

/// Types, the dependent attributes, their switch in the same block or above, and the values that turn it off.
const SWITCHED: &[(&str, &str, &str, &str)] = &[
    ("*", "performance_insights_*", "performance_insights_enabled", "false"),
    ("*", "monitoring_role_arn", "monitoring_interval", "0"),
    ("aws_dynamodb_table", "*read_capacity|*write_capacity", "billing_mode", "PAY_PER_REQUEST"),
    ("aws_kms_key", "rotation_period_in_days", "enable_key_rotation", "false"),
    ("aws_efs_file_system", "provisioned_throughput_in_mibps", "throughput_mode", "bursting|elastic"),
    ("aws_kinesis_stream", "shard_count", "stream_mode", "ON_DEMAND"),
    ("aws_elasticache_*", "snapshot_window", "snapshot_retention_limit", "0"),
    ("aws_lb_target_group|aws_alb_target_group", "stickiness.cookie_name", "type", "lb_cookie|source_ip*"),
    ("aws_lb_target_group|aws_alb_target_group", "health_check.path|health_check.matcher", "protocol", "TCP"),
    ("aws_ebs_volume|aws_instance", "*throughput", "volume_type", "gp2|io1|io2|standard"),
    ("aws_cognito_user_pool", "software_token_mfa_configuration", "mfa_configuration", "OFF"),
    ("*", "*.*", "enabled", "false"),
    ("*", "*.*", "enable", "false"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if place.role != Role::Field || !(value::is_blank(difference.live) || value::is_zero(difference.live)) {
        return None;
    }
    let (live_block, declared_block) = difference.surroundings();
    let (_, _, switch, _) = SWITCHED.iter().find(|(types, attributes, switch, off)| {
        let is_off = |switch: Option<&Value>| switch.and_then(value::text).is_some_and(|text| matches(off, &text));
        // The rows for any block take only that block's own switch.
        let live = if *attributes == "*.*" { live_block.get(switch) } else { difference.nearest(switch) };
        let is_turned_on =
            difference.against == Side::Desired && declared_block.get(switch).is_some_and(|own| !is_off(Some(own)));
        place.is(types, attributes) && place.name() != *switch && is_off(live) && !is_turned_on
    })?;
    Some(Reason::new(format!("{switch} switches it off, so the service does not report it")))
}
