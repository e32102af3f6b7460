use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::value;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "platform-labels",
    summary: "the platform keeps its own records under this key",
    cause: "Platforms and their tools write bookkeeping into a resource: its labels, annotations and tags, a \
        table's parameters, the name of the tool that last deployed it.",
    evidence: "The key is one that the platform is known to write, and that configures nothing. One that went away \
        is a change.",
    cure: "List the key under the provider's setting for ignored labels or annotations, or under `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let is_stamp = match difference.against {
        Side::Recorded => !value::is_blank(difference.live),
        Side::Desired => value::is_blank(difference.declared),
    };
    (is_stamp && difference.place.is_known(Fact::Bookkeeping)).then(|| Reason::new(RULE.summary))
}
