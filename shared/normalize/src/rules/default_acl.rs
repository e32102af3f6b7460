use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::finding::Side;
use crate::model::value;
use crate::place::Role;

pub(crate) static RULE: Rule = Rule {
    id: "default-acl",
    summary: "EC2 puts every subnet that no other ACL has into the default one",
    cause: "A subnet always has a network ACL. A new one joins the default ACL, which the plan then tries to take it \
        out of, and cannot. It leaves that ACL once another takes it.",
    evidence: "The added subnet is in the same source and the same VPC, and no other ACL or association there has it or \
        had it. A subnet that left is live in an ACL or an association of the same source, which answers for it.",
    cure: "Add `subnet_ids` to the default ACL's `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is("aws_default_network_acl", "subnet_ids") || difference.place.role != Role::Member {
        return None;
    }
    let vpc = difference.text("vpc_id")?;
    match difference.added_member() {
        Some(subnet) => has_no_other_acl(difference, vpc, subnet.as_str()?),
        None => difference.against == Side::Recorded && has_moved(difference, vpc, difference.declared.as_str()?),
    }
    .then(|| Reason::new(RULE.summary))
}

fn has_moved(difference: &Difference, vpc: &str, subnet: &str) -> bool {
    let lists = |acl: &Evidence| acl.live("subnet_ids").is_some_and(|ids| value::members(ids).contains(&subnet.into()));
    let elsewhere = |association: &Evidence| {
        association.live("network_acl_id").is_some_and(|acl| acl.as_str() != difference.text("id"))
    };
    difference.find("aws_network_acl", "vpc_id", vpc).iter().any(lists)
        || difference.find("aws_network_acl_association", "subnet_id", subnet).iter().any(elsewhere)
}

fn has_no_other_acl(difference: &Difference, vpc: &str, subnet: &str) -> bool {
    let is_managed = difference.find("aws_subnet", "id", subnet).iter().any(|found| found.fixed("vpc_id") == Some(vpc));
    let is_listed =
        difference.find("aws_network_acl", "vpc_id", vpc).iter().any(|acl| acl.ever_lists("subnet_ids", subnet));
    let is_associated = !difference.find("aws_network_acl_association", "subnet_id", subnet).is_empty();
    is_managed && !is_listed && !is_associated
}
