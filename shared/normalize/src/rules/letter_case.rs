use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::model::value;
use crate::place::{Document, Place, Role};
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "letter-case",
    summary: "the service ignores the case of this value",
    cause: "Services store many names and keywords in a case of their own.",
    evidence: "The value is an Azure resource id, a UUID or a MAC address, its schema says that the service changes \
        its case, or the attribute is one that is known to. Tags, variables and object keys keep their case.",
    cure: "Write the value as the service returns it.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let text = value.as_str()?;
    if place.is_known(Fact::Location) && place.role != Role::Entry {
        return Some(text.to_lowercase().replace(' ', "").into());
    }
    if !text.contains(char::is_uppercase)
        || value::document(value).is_some()
        || place.document == Some(Document::Policy)
    {
        return None;
    }
    let is_data = place.is_free_text()
        && (place.document.is_some() || place.is("*", "*tags.*|*labels.*|*variables.*|*.value|value"));
    let by_schema = place.has_fact(|facts| facts.is_lower_cased() || facts.is_upper_cased());
    let by_shape = || {
        text.to_ascii_lowercase().starts_with("/subscriptions/")
            || (is_hexadecimal_id(text) && place.is_named("*id|*ids|*address"))
    };
    (by_schema || !is_data && (by_shape() || !place.is_free_text() && place.is_known(Fact::Caseless)))
        .then(|| text.to_lowercase().into())
}

fn is_hexadecimal_id(text: &str) -> bool {
    let lengths: Vec<_> = text.split(['-', ':']).map(str::len).collect();
    (lengths == [8, 4, 4, 4, 12] || lengths == [2; 6])
        && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-' || c == ':')
}
