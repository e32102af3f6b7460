use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::Document;

pub(crate) static RULE: Rule = Rule {
    id: "principal-unique-id",
    summary: "the principal is shown by its unique id",
    cause: "For a short while after a role or user is made, a resource policy shows its unique id in place of its \
        ARN. It also does so for good once that principal is deleted.",
    evidence: "A live role or user in the same source has exactly that unique id, and the ARN on the other side. A \
        dead id is drift: a role made again under the same name has lost its access.",
    cure: "None. The service goes back to the ARN by itself.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if difference.place.document != Some(Document::Policy) || !difference.place.is("*", "*Principal.AWS") {
        return None;
    }
    let is_id_of = |id: &str, arn: &str| {
        let mut principals =
            ["aws_iam_role", "aws_iam_user"].into_iter().flat_map(|kind| difference.find(kind, "unique_id", id));
        principals.any(|principal| principal.fixed("arn") == Some(arn))
    };
    difference.spellings().into_iter().any(|(a, b)| is_id_of(a, b) || is_id_of(b, a)).then(|| Reason::new(RULE.summary))
}
