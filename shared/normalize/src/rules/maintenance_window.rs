use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::version;

pub(crate) static RULE: Rule = Rule {
    id: "maintenance-window",
    summary: "the change waits for the maintenance window",
    cause: "Without `apply_immediately`, the service queues a change and goes on reporting the old value until the \
        window.",
    evidence: "The service lists the declared value among the resource's pending changes. Most plans do not show that \
        list, so there the change stays pending.",
    cure: "Wait for the window, or set `apply_immediately`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !place.is_top_level() {
        return None;
    }
    let queued = [place.attribute.as_str(), place.name()].into_iter().find_map(|name| place.resource.queued.get(name));
    let queued = queued
        .or_else(|| difference.attribute(&format!("pending_{}", place.name())))
        .filter(|queued| *queued != "" && !queued.is_null())?;
    let is_prefix = || place.is_named("*version") && version::is_prefix(difference.declared, queued);
    (difference.are_equivalent(queued, difference.declared) || is_prefix()).then(|| Reason::new(RULE.summary))
}
