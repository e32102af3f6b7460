use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};

pub(crate) static RULE: Rule = Rule {
    id: "default-acl",
    summary: "EC2 puts every subnet that no other ACL has into the default one",
    cause: "A subnet always has a network ACL. A new one joins the default ACL, which the plan then tries to take it \
        out of, and cannot.",
    evidence: "The added subnet is in the same source and the same VPC, and no other ACL or association there has it or \
        had it.",
    cure: "Add `subnet_ids` to the default ACL's `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let subnet =
        difference.added_member().filter(|_| difference.place.is("aws_default_network_acl", "subnet_ids"))?.as_str()?;
    let vpc = difference.text("vpc_id")?;
    let is_managed = difference.find("aws_subnet", "id", subnet).iter().any(|found| found.fixed("vpc_id") == Some(vpc));
    let is_listed =
        difference.find("aws_network_acl", "vpc_id", vpc).iter().any(|acl| acl.ever_lists("subnet_ids", subnet));
    let is_associated = !difference.find("aws_network_acl_association", "subnet_id", subnet).is_empty();
    (is_managed && !is_listed && !is_associated).then(|| Reason::new(RULE.summary))
}
