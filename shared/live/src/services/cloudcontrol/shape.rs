//! Turns Cloud Control's properties into the attributes that the awscc provider would record.

use serde_json::{Map, Value};
use truedrift_normalize::facts::{Attribute, Kind};

use crate::reader::IntoValue;

type Object = Map<String, Value>;

/// The fields that can be both set and read. Those that the reply lacks are null.
pub fn fields(reply: &Object, facts: &Attribute, recorded: Option<&Object>) -> Object {
    let field = |(name, facts): (&str, &Attribute)| {
        let recorded = recorded.and_then(|recorded| recorded.get(name)).unwrap_or(&Value::Null);
        let live = match reply.get(facts.property_name()?) {
            Some(property) => value(property, Some(facts), recorded),
            None if is_never_returned(recorded, facts) => return None,
            None => Value::Null,
        };
        Some((name.to_owned(), live))
    };
    facts.children().filter(|(_, facts)| is_compared(facts)).filter_map(field).collect()
}

fn is_compared(facts: &Attribute) -> bool {
    facts.is_configurable() && !facts.is_write_only()
}

/// Whether all that is recorded here is write-only, such as a function's `code`. The reply then lacks the whole of it.
fn is_never_returned(recorded: &Value, facts: &Attribute) -> bool {
    let all = |mut parts: Box<dyn Iterator<Item = bool> + '_>| parts.next() == Some(true) && parts.all(|part| part);
    match recorded {
        _ if facts.is_write_only() => true,
        Value::Array(members) => all(Box::new(members.iter().map(|member| is_never_returned(member, facts)))),
        Value::Object(fields) => {
            let set = fields.iter().filter(|(_, field)| !field.is_null());
            all(Box::new(set.map(|(name, field)| facts.child(name).is_some_and(|it| is_never_returned(field, it)))))
        }
        _ => false,
    }
}

/// `recorded` is what the state has here, or in a list its first member. It shows what the state's provider version
/// made of a property that the schema allows in several forms.
pub fn value(reply: &Value, facts: Option<&Attribute>, recorded: &Value) -> Value {
    let kind = match recorded {
        Value::String(_) => Kind::String,
        Value::Number(_) => Kind::Number,
        Value::Bool(_) => Kind::Bool,
        _ => facts.map_or(Kind::Any, Attribute::kind),
    };
    let element = facts.map(|facts| facts.element().unwrap_or(facts));
    match (reply, kind) {
        (Value::Null, _) | (Value::String(_), Kind::String | Kind::Json | Kind::Any) => reply.clone(),
        (_, Kind::String | Kind::Json) => reply.to_string().into(),
        // Handlers often give numbers, flags and documents as text.
        (Value::String(text), _) => match serde_json::from_str::<Value>(text.trim()) {
            Ok(parsed) if !parsed.is_string() => value(&parsed, facts, recorded),
            _ => reply.clone(),
        },
        (Value::Number(number), _) if number.is_f64() => number.as_f64().into_value().unwrap_or_default(),
        (Value::Number(_) | Value::Bool(_), _) => reply.clone(),
        (Value::Array(members), _) => members.iter().map(|member| value(member, element, &recorded[0])).collect(),
        (Value::Object(entries), Kind::Map) => {
            entries.iter().map(|(key, entry)| (key.clone(), value(entry, element, &recorded[key]))).collect()
        }
        (Value::Object(object), _) => match facts.filter(|facts| facts.children().next().is_some()) {
            Some(facts) => fields(object, facts, recorded.as_object()).into(),
            None => unknown_fields(object, recorded).into(),
        },
    }
}

/// Where the facts end, as in a schema that refers to itself, the state's own names are matched to the properties.
fn unknown_fields(reply: &Object, recorded: &Value) -> Object {
    let squashed = |name: &str| name.replace('_', "").to_lowercase();
    let names = || recorded.as_object().into_iter().flat_map(Object::keys);
    let mut fields: Object = names().map(|name| (name.clone(), Value::Null)).collect();
    for (property, field) in reply {
        let name = names().find(|name| squashed(name) == squashed(property)).unwrap_or(property);
        fields.insert(name.clone(), value(field, None, &recorded[name]));
    }
    fields
}
