use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::defaults;
use crate::model::pattern::matches;
use crate::model::value;
use crate::place::{Place, Role};
use crate::stakes::guard;

pub(crate) static RULE: Rule = Rule {
    id: "blank-block",
    summary: "the block sets nothing",
    cause: "Some providers store a block with every field blank when the service returns an empty structure, and then \
        plan to remove it on every run.",
    evidence: "One side lacks the block. On the other it has at least one text or switch, and all that it has is \
        blank or off. Blocks whose presence is their meaning, such as `allow {}`, an `ingress {}` rule or one of \
        several alternatives, never count. Nor, where no schema is known, does a block that guards \
        something and went away.",
    cure: "Declare the empty block, or add it to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let block = match (difference.live, difference.declared) {
        (block, missing) | (missing, block) if value::is_blank(missing) && !missing.is_object() => block,
        _ => return None,
    };
    // Next to other members, a blank one may well be a rule that matches everything.
    let stands_alone = match place.role {
        Role::Field => value::members(block).len() == 1 && (block.is_array() || !place.may_be_map()),
        Role::Member => place.is("aws_iam_role", "inline_policy"),
        Role::Root | Role::Entry => false,
    };
    let is_noise = stands_alone
        && place.document.is_none()
        && !(value::is_blank(difference.live) && !place.has_schema && guard::is_guard(place))
        && is_blank(place, value::block(block)?)
        && !is_an_alternative(difference);
    is_noise.then(|| Reason::new("every field of the block is blank"))
}

fn is_blank(place: &Place, block: &Value) -> bool {
    let Some(fields) = block.as_object().filter(|_| !place.presence_is_meaning()) else { return false };
    let inside = place.member();
    let is_unset = |(name, field): (&String, &Value)| match field {
        Value::Array(blocks) if blocks.len() == 1 => is_blank(&inside.key(name), &blocks[0]),
        _ => value::is_blank(field) || (value::is_zero(field) && !defaults::is_set_by_default(&inside.key(name))),
    };
    let says_nothing = |(name, field): (&String, &Value)| match field {
        Value::Array(members) => members.len() == 1 || name.ends_with("_ids"),
        _ => field.is_null() || field == "" || (field == false && matches("enabled|enable|*_enabled|enable_*", name)),
    };
    fields.iter().all(is_unset) && fields.iter().any(says_nothing)
}

/// Whether another block goes where this one comes, or comes where it goes.
fn is_an_alternative(difference: &Difference) -> bool {
    let (live, declared) = difference.surroundings();
    let (has, lacks) = if value::is_blank(difference.live) { (live, declared) } else { (declared, live) };
    let is_block = |field: &Value| value::block(field).is_some_and(Value::is_object) && !value::is_blank(field);
    !difference.place.is_top_level()
        && has
            .as_object()
            .is_some_and(|fields| fields.iter().any(|(name, field)| is_block(field) && value::is_blank(&lacks[name])))
}
