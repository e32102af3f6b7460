use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::pattern::matches;
use crate::model::value;
use crate::place::Role;

pub(crate) static RULE: Rule = Rule {
    id: "sibling-argument",
    summary: "the same value is read back under a sibling argument",
    cause: "Some arguments accept what belongs in another: group ids under `security_groups`, a NAT gateway under \
        `gateway_id`. And a listener's only target group reads back both as `target_group_arn` and as a `forward` \
        block.",
    evidence: "The very same id, or set of ids, stands under the sibling argument on the other side. A `forward` \
        block must hold that one target group and no stickiness.",
    cure: "Use the argument under which the plan shows the current value.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let is_moved = difference.place.role == Role::Field
        && (names_groups_by_id(difference) || is_misplaced_id(difference) || is_only_target(difference));
    is_moved.then(|| Reason::new(RULE.summary))
}

fn names_groups_by_id(difference: &Difference) -> bool {
    let ids = |list: &Value| list.as_array().filter(|ids| !ids.is_empty()).cloned().map(value::sorted);
    difference.place.is("aws_instance|aws_spot_instance_request", "security_groups")
        && ids(difference.declared)
            .is_some_and(|declared| difference.attribute("vpc_security_group_ids").and_then(ids) == Some(declared))
}

/// A route's target says by its own prefix what it is, whichever argument carries it.
fn is_misplaced_id(difference: &Difference) -> bool {
    const TARGETS: &str = "*gateway_id|vpc_endpoint_id|vpc_peering_connection_id|network_interface_id";
    let (live, declared) = difference.surroundings();
    let (id, has, lacks) = match (value::is_blank(difference.live), value::is_blank(difference.declared)) {
        (false, true) => (difference.live, live, declared),
        (true, false) => (difference.declared, declared, live),
        _ => return false,
    };
    let holds_it =
        |(name, other): (&String, &Value)| matches(TARGETS, name) && other == id && value::is_blank(&has[name]);
    difference.place.is("aws_route|aws_*route_table", "*")
        && difference.place.is_named(TARGETS)
        && lacks.as_object().is_some_and(|fields| fields.iter().any(holds_it))
}

fn is_only_target(difference: &Difference) -> bool {
    let (live, declared) = difference.surroundings();
    difference.place.is("aws_lb_listener*|aws_alb_listener*", "*action.forward|*action.target_group_arn")
        && only_target(live).is_some_and(|target| only_target(declared) == Some(target))
}

/// The target group of an action that does nothing but forward to one.
fn only_target(action: &Value) -> Option<&str> {
    let named = action["target_group_arn"].as_str().filter(|arn| !arn.is_empty());
    let Some(forward) = value::block(&action["forward"]) else { return named };
    let [group] = value::members(&forward["target_group"]) else { return None };
    let is_sticky = value::block(&forward["stickiness"]).is_some_and(|stickiness| stickiness["enabled"] == true);
    group["arn"]
        .as_str()
        .filter(|arn| !is_sticky && !value::is_zero(&group["weight"]) && named.is_none_or(|named| named == *arn))
}
