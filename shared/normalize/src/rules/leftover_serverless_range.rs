use serde_json::Value;

use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::value;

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

const RANGES: &str =
    "serverlessv2_scaling_configuration*|serverless_v2_scaling_configuration*|serverless_scaling_configuration*";

/// Each type of cluster with that of its members.
const CLUSTERS: [(&str, &str); 3] = [
    ("aws_rds_cluster", "aws_rds_cluster_instance"),
    ("aws_docdb_cluster", "aws_docdb_cluster_instance"),
    ("aws_neptune_cluster", "aws_neptune_cluster_instance"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    // A range that the configuration asks for is an edit like any other.
    let is_asked_for = difference.against == Side::Desired
        && !value::is_blank(difference.declared)
        && !value::is_zero(difference.declared);
    if !difference.place.is("*_cluster", RANGES) || is_asked_for {
        return None;
    }
    let is_provisioned = |member: &Evidence| {
        member.live("instance_class").is_some_and(|class| class != "db.serverless")
            && (difference.against == Side::Recorded
                || member.desired("instance_class").is_none_or(|class| class != "db.serverless"))
    };
    members(difference)?.iter().all(is_provisioned).then(|| Reason::new("no member is db.serverless"))
}

/// `None` unless every member of the cluster is known.
pub(super) fn members<'a>(cluster: &Difference<'a>) -> Option<Vec<Evidence<'a>>> {
    let (_, member_type) = CLUSTERS.iter().find(|(type_name, _)| *type_name == cluster.place.type_name)?;
    let names = cluster.place.resource.live_attributes()?.get("cluster_members")?.as_array()?;
    let find =
        |name: &Value| cluster.find(member_type, "identifier", name.as_str()?).into_iter().find(Evidence::exists);
    names.iter().map(find).collect()
}
