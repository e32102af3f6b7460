use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::forms::group_rule;
use crate::model::value;
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "security-group-rules",
    summary: "the same rules are grouped into other blocks",
    cause: "EC2 keeps one rule for each peer. The provider groups them into blocks by port and description, which \
        need not be how they were written.",
    evidence: "Both sides have the same rules once each is reduced to a protocol, ports and one peer.",
    cure: "Use `aws_vpc_security_group_ingress_rule` and its egress twin.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let mut rules = value::sorted(
        value::members(&group_rule::is_inline(place).then(|| group_rule::flatten(place, value))??).to_vec(),
    );
    rules.dedup();
    Some(rules.into())
}
