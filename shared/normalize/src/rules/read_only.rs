use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::place::Table;

pub(crate) static RULE: Rule = Rule {
    id: "read-only",
    summary: "no configuration can set this attribute",
    cause: "Read-only attributes report on a resource: its status, its addresses, its latest restorable time. They \
        follow whatever else changes.",
    evidence: "The schema marks the attribute as read-only. Those that are the only trace of a change stay drift: a \
        function's code hash, a parameter's version, and the unique id of a resource that was made again under the \
        same name.",
    cure: "None is needed. A plan never changes it.",
    logic: Logic::Explanation(explain),
};

const ONLY_TRACE: Table = &[
    ("aws_lambda_function", "code_sha256"),
    ("aws_iam_role|aws_iam_user|aws_iam_group", "unique_id"),
    ("aws_rds_cluster|aws_rds_cluster_instance|aws_db_instance", "cluster_resource_id|dbi_resource_id|resource_id"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    // Terraform reads a parameter's value, and truedrift does not.
    let is_only_trace =
        place.is_in(ONLY_TRACE) || (place.is("aws_ssm_parameter", "version") && !place.resource.refreshed);
    let is_read_only = place.has_fact(|facts| !facts.is_configurable());
    // Against the configuration, a known value of such an attribute is the provider's forecast of an edit.
    (is_read_only && !is_only_trace && (difference.against == Side::Recorded || place.resource.refreshed))
        .then(|| Reason::new(RULE.summary))
}
