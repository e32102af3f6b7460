use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::forms::order;
use crate::model::value;
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "unordered-list",
    summary: "the order of this list means nothing",
    cause: "A service returns the members of a list in an order of its own, and the provider keeps them in a list \
        rather than a set.",
    evidence: "The schema calls the list a set or order-free, it is on the list of those known to be, or every member \
        is the id of a subnet, security group or the like. Layers, commands, name servers and rules that are tried in \
        turn keep their order, whatever a schema says. That a name ends in `_ids` proves nothing.",
    cure: "Write the members in the order that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let members = value.as_array().filter(|members| members.len() > 1)?;
    order::is_order_free(place, &[members]).then(|| value::sorted(members.clone()).into())
}
