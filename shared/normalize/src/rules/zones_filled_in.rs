use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "zones-filled-in",
    summary: "the service filled the list of zones up to three",
    cause: "An Aurora, DocumentDB or Neptune cluster keeps its storage in three zones. Given fewer, the service picks \
        the rest, and the list can never be changed.",
    evidence: "Every declared zone is among the live ones, of which there are at most three.",
    cure: "List all three zones, leave the argument out, or add it to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is_known(Fact::FilledUpToThree) {
        return None;
    }
    let (live, declared) = (difference.live.as_array()?, value::members(difference.declared));
    (live.len() <= 3 && declared.iter().all(|zone| live.contains(zone))).then(|| Reason::new(RULE.summary))
}
