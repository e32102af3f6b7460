use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::defaults;
use crate::model::finding::Side;
use crate::model::value;
use crate::place::{Place, Role};
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "service-default",
    summary: "the service fills in its default",
    cause: "An argument that the configuration leaves out reads back as the service's default, or one that is set to \
        its default reads back as unset.",
    evidence: "One side is unset and the other holds exactly the default, as a schema or the table of known defaults \
        has it. For a block, that holds for each field that is set. A default that the service took up later counts \
        only where it appears. A flag that was on and went away never counts, nor does a block with a flag that is on.",
    cure: "Write the default into the configuration.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let set = match (difference.live, difference.declared) {
        (set, unset) | (unset, set) if value::is_blank(unset) => set,
        _ => return None,
    };
    // Some services report a flag only while it is on.
    if difference.against == Side::Recorded && *difference.declared == true {
        return None;
    }
    let is_member_among_others = difference.place.role == Role::Member;
    let mut new_defaults =
        difference.place.known(|fact| if let Fact::NewDefault(default) = fact { Some(default) } else { None });
    let is_filled_in = new_defaults.any(|default| defaults::parse(default) == *difference.live);
    (!is_member_among_others && (is_default(difference.place, set) || is_filled_in)
        || follows_a_neighbour(difference, set)
        || logs_as_usual(difference, set))
    .then(|| Reason::new(RULE.summary))
}

fn is_default(place: &Place, set: &Value) -> bool {
    let is_one_of =
        |default: &Value| default == set || value::text(default).is_some_and(|text| value::text(set) == Some(text));
    defaults::of(place).any(|default| is_one_of(&default))
        || match value::members(set) {
            [Value::Object(fields)] if !place.presence_is_meaning() && !place.is("*", "tags|labels") => {
                let inside = if set.is_array() { place.member() } else { place.clone() };
                let fields = || {
                    fields
                        .iter()
                        .filter(|(_, field)| !value::is_blank(field))
                        .map(|(name, field)| (inside.key(name), field))
                };
                let is_off =
                    |place: &Place, field: &Value| value::is_zero(field) && !defaults::is_set_by_default(place);
                // A flag may be on by default only once its block is there.
                fields().any(|(place, field)| is_default(&place, field))
                    && fields().all(|(_, field)| *field != true)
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

/// A function logs as text to the group of its own name.
fn logs_as_usual(difference: &Difference, set: &Value) -> bool {
    let own_group = difference.text("function_name").map(|name| format!("/aws/lambda/{name}"));
    let is_usual = |(name, field): (&String, &Value)| match name.as_str() {
        "log_format" => field == "Text",
        "log_group" => field.as_str() == own_group.as_deref(),
        _ => value::is_blank(field),
    };
    difference.place.is("aws_lambda_function", "logging_config")
        && value::block(set).and_then(Value::as_object).is_some_and(|block| block.iter().all(is_usual))
}
