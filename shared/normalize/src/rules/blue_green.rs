use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::finding::Side;
use crate::model::value;

pub(crate) static RULE: Rule = Rule {
    id: "blue-green",
    summary: "ECS moved the traffic between the service's two target groups",
    cause: "A blue/green, linear or canary deployment shifts the weights of a listener rule, and leaves them on \
        whichever target group runs the new tasks.",
    evidence: "A live service with such a strategy names this very rule, and the rule sends to no target group but that \
        service's two. Only the weights differ, and some traffic still flows.",
    cure: "Add the rule's `action` to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let is_weight =
        difference.place.is("aws_lb_listener_rule|aws_alb_listener_rule", "action.forward.target_group.weight");
    if !is_weight || difference.against != Side::Recorded {
        return None;
    }
    let groups = value::members(difference.nearest("target_group")?);
    let rule = difference.text("arn")?;
    let services = RULES.into_iter().flat_map(|key| difference.find("aws_ecs_service", key, rule));
    let shifts_them = |service: Evidence| {
        let strategy = value::block(service.live("deployment_configuration")?)?["strategy"].as_str()?;
        let is_own = |balancer: &Value| {
            let advanced = value::block(&balancer["advanced_configuration"]).unwrap_or(&Value::Null);
            let pair = [&balancer["target_group_arn"], &advanced["alternate_target_group_arn"]];
            (advanced["production_listener_rule"] == rule || advanced["test_listener_rule"] == rule)
                && groups.iter().all(|group| pair.contains(&&group["arn"]))
        };
        (strategy != "ROLLING" && value::members(service.live("load_balancer")?).iter().any(is_own)).then_some(())
    };
    services.filter(|_| groups.iter().any(|group| !value::is_unset(&group["weight"]))).find_map(shifts_them)?;
    Some(Reason::new(RULE.summary).with_warning("the apply will send the traffic back to the other target group"))
}

const RULES: [&str; 2] = [
    "load_balancer.advanced_configuration.production_listener_rule",
    "load_balancer.advanced_configuration.test_listener_rule",
];
