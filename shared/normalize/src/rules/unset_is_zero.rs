use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::defaults;
use crate::model::finding::Side;
use crate::model::value;
use crate::place::{Document, Role};
use crate::stakes::guard;

pub(crate) static RULE: Rule = Rule {
    id: "unset-is-zero",
    summary: "unset means the same as false or zero here",
    cause: "The AWS provider cannot tell an unset number or flag from 0 or `false`, and records whichever it met \
        last. Other providers plan `false` for a flag that their service does not report.",
    evidence: "One side is unset, the other is `false` or 0, and no other default is known for the attribute. Outside \
        the AWS provider this holds only for what the plan would write, and for a `false` that went \
        unreported and guards nothing.",
    cure: "Write the value out.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let zero = match (difference.live, difference.declared) {
        (zero, Value::Null) | (Value::Null, zero) if value::is_zero(zero) => zero,
        _ => return None,
    };
    let is_declared_on_both =
        difference.node.sides.live.is_some() && difference.node.sides.declared(difference.against).is_some();
    let is_attribute = place.role == Role::Field || (place.role == Role::Entry && is_declared_on_both);
    let is_sound = match place.document {
        Some(document) => document == Document::Containers && zero == false,
        None if place.resource.type_name.starts_with("aws_") => true,
        // Unset may well mean allowed.
        None if difference.live.is_null() => {
            zero == false && !(difference.against == Side::Recorded && guard::is_guard(place))
        }
        // A replacement that something else forces drops the zero values that were only filled in.
        None => {
            (place.is_replaced() && !place.forces_replacement())
                || (difference.against == Side::Desired && zero == false)
        }
    };
    (is_attribute && is_sound && !defaults::is_set_by_default(place)).then(|| Reason::new(RULE.summary))
}
