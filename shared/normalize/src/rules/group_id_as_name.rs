use serde_json::Value;

use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "group-id-as-name",
    summary: "the same security groups are read back under the sibling argument",
    cause: "`security_groups` on an instance takes names. Given ids, it attaches the groups all the same, and the \
        provider reads them back under `vpc_security_group_ids` only.",
    evidence: "The declared list holds exactly the ids that the instance has under `vpc_security_group_ids`.",
    cure: "Use `vpc_security_group_ids`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is("aws_instance|aws_spot_instance_request", "security_groups") {
        return None;
    }
    let ids = |list: &Value| list.as_array().filter(|ids| !ids.is_empty()).cloned().map(value::sorted);
    (ids(difference.declared)? == ids(difference.attribute("vpc_security_group_ids")?)?).then(|| Reason::new(RULE.summary))
}
