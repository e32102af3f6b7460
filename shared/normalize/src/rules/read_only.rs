use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::stakes::witness::Witness;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "read-only",
    summary: "no configuration can set this attribute",
    cause: "Read-only attributes report on a resource: its status, its addresses, its latest restorable time. They \
        follow whatever else changes.",
    evidence: "The schema marks the attribute as read-only, or the service is known to take no value for it. Those that \
        are the only witness of a change stay drift: a hash or a key's fingerprint, the unique id of a resource that \
        was made again under the same name, the version of a value that is not read, and a flag or status that went \
        off.",
    cure: "None is needed. A plan never changes it.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let is_listed = difference.against == Side::Recorded && place.is_known(Fact::ReadOnly);
    if !is_listed && !place.has_fact(|facts| !facts.is_configurable()) {
        return None;
    }
    let is_harmless = match difference.against {
        Side::Recorded => {
            Witness::of(place, difference.declared, difference.live).is_none()
                && !Witness::is_listed_within(place, difference.declared, difference.live)
        }
        // A known value of such an attribute is the provider's forecast of an edit.
        Side::Desired => place.resource.refreshed && !place.is_known(Fact::Guards),
    };
    is_harmless.then(|| Reason::new(RULE.summary))
}
