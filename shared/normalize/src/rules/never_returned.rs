use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::value;
use crate::place::Role;
use crate::schema::facts::Attribute;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "never-returned",
    summary: "the service never returns this argument",
    cause: "Some arguments steer only the provider, or are taken by the service and never shown again. They read back \
        as unset, after an import above all.",
    evidence: "The live side has no value, and the schema or a table says of this very type that the service does not \
        return it. A name proves nothing. The first value that a configuration gives is an edit, unless the argument \
        steers only the provider and forces no replacement.",
    cure: "Apply once, so that the state records the argument.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !value::is_blank(difference.live) || place.document.is_some() || place.role == Role::Member {
        return None;
    }
    let is_unreturned = place.has_fact(Attribute::is_write_only) || place.is_known(Fact::NeverReturned);
    let is_harmless = match difference.against {
        Side::Recorded => is_unreturned,
        Side::Desired => {
            let was_applied = difference.node.sides.recorded == difference.node.sides.desired;
            is_unreturned && was_applied || place.is_known(Fact::ProviderOnly) && !place.forces_replacement()
        }
    };
    is_harmless.then(|| Reason::new(RULE.summary))
}
