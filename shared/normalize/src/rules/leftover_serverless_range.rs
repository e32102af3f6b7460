use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::finding::Side;
use crate::model::value;
use crate::relations;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "leftover-serverless-range",
    summary: "no instance uses the cluster's Serverless v2 range",
    cause: "RDS keeps a Serverless v2 capacity range for good, also after the last serverless instance is gone. The \
        provider plans to remove it on every run, and cannot.",
    evidence: "Every member of the cluster is known, and none is or is about to be `db.serverless`. `engine_mode` \
        proves nothing: Serverless v2 clusters are `provisioned` too.",
    cure: "Write the leftover range into the configuration, or add it to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    // A range that the configuration asks for is an edit like any other.
    let is_asked_for = difference.against == Side::Desired
        && !value::is_blank(difference.declared)
        && !value::is_zero(difference.declared);
    if !difference.place.is_known(Fact::ServerlessRange) || is_asked_for {
        return None;
    }
    let is_provisioned = |member: &Evidence| {
        member.live("instance_class").is_some_and(|class| class != "db.serverless")
            && (difference.against == Side::Recorded
                || member.desired("instance_class").is_none_or(|class| class != "db.serverless"))
    };
    relations::cluster_members(difference)?
        .iter()
        .all(is_provisioned)
        .then(|| Reason::new("no member is db.serverless"))
}
