use super::rule::{Logic, Rule};
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "known-after-apply",
    summary: "the provider recomputes it on any update; the configuration does not set it",
    cause: "Once anything in a resource changes, many providers mark every unset or computed attribute as known after \
        apply.",
    evidence: "The live value is the recorded one, and the configuration does not write the argument.",
    cure: "Remove the difference that causes the update.",
    logic: Logic::Procedure,
};

/// A plan does not list `dynamic` blocks, but what no provider computes can only be unknown because it is written.
pub(crate) fn is_written(place: &Place) -> bool {
    let is_never_computed = place.resource.type_name.starts_with("aws_")
        && place.has_fact(|facts| facts.is_block() && !facts.is_computed());
    place.is_written() || (is_never_computed && !place.is_replaced())
}
