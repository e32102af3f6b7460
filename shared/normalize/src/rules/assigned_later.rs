use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::value;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "assigned-later",
    summary: "the platform assigned it after the apply",
    cause: "Kubernetes binds a claim to a volume, schedules a pod and adds finalizers in its own time, which may be \
        after Terraform has recorded the resource.",
    evidence: "The platform is known to assign this attribute, and the state recorded no value for it, or lacks this \
        member. A value that was recorded and then changed or went away is drift.",
    cure: "Run `terraform apply -refresh-only` once.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let is_first = value::is_unset(difference.declared) && !value::is_unset(difference.live);
    (difference.against == Side::Recorded && is_first && difference.place.is_known(Fact::Assigned))
        .then(|| Reason::new(RULE.summary))
}
