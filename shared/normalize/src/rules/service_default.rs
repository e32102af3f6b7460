use serde_json::Value;

use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::{Place, Role};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "service-default",
    summary: "the service fills in its default",
    cause: "An argument that the configuration leaves out reads back as the service's default, or one that is set to \
        its default reads back as unset.",
    evidence: "One side is unset and the other holds exactly the default, as a schema or the table of known defaults \
        has it. For a block, that holds for each field that is set.",
    cure: "Write the default into the configuration.",
    logic: Logic::Explanation(explain),
};

mod table;

fn explain(difference: &Difference) -> Option<Reason> {
    let set = match (difference.live, difference.declared) {
        (set, unset) | (unset, set) if value::is_blank(unset) => set,
        _ => return None,
    };
    let is_member_among_others = difference.place.role == Role::Member;
    (!is_member_among_others && is_default(difference.place, set) || follows_a_neighbour(difference, set))
        .then(|| Reason::new(RULE.summary))
}

fn is_default(place: &Place, set: &Value) -> bool {
    let is_one_of =
        |default: &Value| default == set || value::text(default).is_some_and(|text| value::text(set) == Some(text));
    defaults(place).any(|default| is_one_of(&default))
        || match value::members(set) {
            [Value::Object(fields)] if !place.presence_is_meaning() && !place.is("*", "tags|labels") => {
                let inside = if set.is_array() { place.member() } else { place.clone() };
                let fields = || {
                    fields
                        .iter()
                        .filter(|(_, field)| !value::is_blank(field))
                        .map(|(name, field)| (inside.key(name), field))
                };
                let is_off = |place: &Place, field: &Value| value::is_zero(field) && !is_set_by_default(place);
                fields().any(|(place, field)| is_default(&place, field))
                    && fields().all(|(place, field)| is_default(&place, field) || is_off(&place, field))
            }
            _ => false,
        }
}

/// With `awsvpc` networking, ECS repeats the container's port as the host's.
fn follows_a_neighbour(difference: &Difference, set: &Value) -> bool {
    difference.place.is("aws*_ecs_task_definition", "*.hostPort|*.host_port")
        && difference.attribute("network_mode").is_some_and(|mode| mode == "awsvpc" || mode == "host")
        && difference.nearest("containerPort").or_else(|| difference.nearest("container_port")) == Some(set)
}

fn defaults<'a>(place: &'a Place) -> impl Iterator<Item = Value> + 'a {
    let rows = table::DEFAULTS.iter().filter(|(types, attributes, _)| place.is(types, attributes));
    let listed = rows.map(|(_, _, default)| serde_json::from_str(default).unwrap_or_else(|_| Value::from(*default)));
    listed.chain(place.facts.and_then(|facts| facts.default_value()))
}

/// Whether leaving it out means something else than `false` or 0.
pub(super) fn is_set_by_default(place: &Place) -> bool {
    defaults(place).any(|default| !value::is_zero(&default))
}
