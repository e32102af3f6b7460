use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "apply-method",
    summary: "the service does not keep a parameter's apply method",
    cause: "`apply_method` says when a change takes effect. RDS, DocumentDB and Neptune report a method of their own \
        for each parameter, and ignore a new one while the value stays the same.",
    evidence: "The attribute is the `apply_method` of a parameter that both sides have. The parameter's value is \
        judged separately.",
    cure: "Write the method that the plan shows as the current one.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    difference.place.is_known(Fact::ApplyMethod).then(|| Reason::new(RULE.summary))
}
