use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::place::{Document, Place, Role};

pub(crate) static RULE: Rule = Rule {
    id: "null-or-empty",
    summary: "null and empty both mean unset",
    cause: "A provider records an unset argument as null at creation and as an empty string, list or map after a \
        refresh.",
    evidence: "The value is null on one side and empty on the other. An empty tag, an empty member of a list, an \
        empty value in a policy and a block whose presence is its meaning all count as values.",
    cure: "Run `terraform apply -refresh-only` once, or write the empty value out.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let may_collapse = absent_is_null(place) && matches!(place.role, Role::Field | Role::Entry);
    match value {
        Value::Object(fields) if fields.is_empty() => {
            (may_collapse && place.may_be_map() && !place.presence_is_meaning()).then_some(Value::Null)
        }
        Value::Object(fields) if fields.values().any(Value::is_null) => {
            let is_set = |(name, field): &(&String, &Value)| !field.is_null() || !absent_is_null(&place.key(name));
            Some(fields.iter().filter(is_set).map(|(name, field)| (name.clone(), field.clone())).collect())
        }
        // In a map, the key of an empty string is still there.
        Value::String(text) if text.is_empty() => (may_collapse && place.role == Role::Field).then_some(Value::Null),
        Value::Array(members) if members.is_empty() => may_collapse.then_some(Value::Null),
        _ => None,
    }
}

/// In a document that nothing is known about, `null` and `[]` may say something.
pub(crate) fn absent_is_null(place: &Place) -> bool {
    matches!(place.document, None | Some(Document::Containers))
}
