use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "rank-number",
    summary: "the number only repeats the member's place in its list",
    cause: "A listener's actions run in the order of their numbers. A tool that saves them numbers them anew, or \
        leaves the only one without a number.",
    evidence: "On both sides the list stands in the order of its numbers. An action that runs sooner or later than \
        it did is then in another place, and is reported there.",
    cure: "Leave `order` out of the configuration.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is_known(Fact::Rank) {
        return None;
    }
    let list = difference.node.parent?.parent?.sides;
    let is_sorted = |members| {
        let ranks = value::members(members).iter().map(|member| member[difference.place.name()].as_u64());
        ranks.is_sorted_by(|a, b| a < b)
    };
    (is_sorted(list.live?) && is_sorted(list.declared(difference.against)?)).then(|| Reason::new(RULE.summary))
}
