use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value::{self, Arn};

pub(crate) static RULE: Rule = Rule {
    id: "shield-rule",
    summary: "Shield Advanced manages this rule",
    cause: "With automatic mitigation on, Shield Advanced adds a rule group of its own to the web ACL.",
    evidence: "The rule has Shield's name for this very account and web ACL, stands at its reserved priority, and \
        only refers to a rule group of the same name in another account.",
    cure: "Add `rule` to `ignore_changes`, or upgrade to a provider that leaves this rule out.",
    logic: Logic::Explanation(explain),
};

const RESERVED_PRIORITY: f64 = 10_000_000.0;

fn explain(difference: &Difference) -> Option<Reason> {
    let rule = difference.added_member().filter(|_| difference.place.is("aws_wafv2_web_acl", "rule"))?;
    let account = Arn::parse(difference.text("arn")?)?.account;
    let name = rule["name"].as_str()?;
    let statement = value::block(&rule["statement"])?;
    let group = Arn::parse(value::block(&statement["rule_group_reference_statement"])?["arn"].as_str()?)?;
    let is_shields = name.starts_with(&format!("ShieldMitigationRuleGroup_{account}_{}_", difference.text("id")?))
        && value::number(&rule["priority"]) == Some(RESERVED_PRIORITY)
        && group.account != account
        && group.resource.contains(name);
    is_shields.then(|| Reason::new(RULE.summary).with_warning("the apply will remove Shield's mitigation"))
}
