//! From the fields that a spec declares to the attributes of its `aws_*` type.

use serde_json::{Value, json};
use truedrift_normalize::facts::{self, Attribute, Kind as Shape};
use truedrift_normalize::{Attributes, Cause, Unread, compose_accents};

use super::kinds::{INSTANCE, Kind, MEMBER, NEVER_RETURNED};
use super::object::{Object, Objects};
use super::references::Reference;

#[derive(Default)]
pub struct Declared {
    pub attributes: Attributes,
    /// The fields that cannot be compared.
    pub unread: Vec<(String, Unread)>,
}

pub fn declared<'a>(kind: &Kind, spec: &'a Value, object: &Object<'a>, objects: &Objects<'a>) -> Declared {
    let mut declared = Declared::default();
    for (field, value) in spec.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        match Reference::named(field) {
            None => declared.add(kind, field, value),
            Some(reference) if !spec[reference.field].is_null() => {}
            Some(reference) => match reference.resolve(value, object, objects) {
                Some(value) => declared.add(kind, reference.field, &value),
                None => {
                    let why = format!("its {} is not in this source, or does not show its id", reference.kind());
                    declared.leave_unchecked(field, &why);
                }
            },
        }
    }
    compose_accents(&mut declared.attributes);
    declared
}

impl Declared {
    fn add(&mut self, kind: &Kind, field: &str, value: &Value) {
        let Some(attribute) = kind.attribute(field) else {
            if kind.type_name == MEMBER.type_name && INSTANCE.attribute(field).is_some() {
                self.leave_unchecked(field, "a member takes it from its cluster");
            } else if !NEVER_RETURNED.iter().any(|name| name.eq_ignore_ascii_case(field)) {
                self.leave_unchecked(field, "this field is not compared");
            }
            return;
        };
        let value = match attribute {
            "tags" => pairs(value, "key", "value").collect(),
            "parameter" => {
                let earlier = self.attributes.get(attribute).and_then(Value::as_array).cloned().unwrap_or_default();
                let parameters = pairs(value, "parameterName", "parameterValue");
                earlier
                    .into_iter()
                    .chain(parameters.map(|(name, value)| json!({"name": name, "value": value})))
                    .collect()
            }
            _ if attribute.ends_with("kms_key_id") && value.as_str().is_some_and(|key| key.contains("alias/")) => {
                return self.leave_unchecked(field, "it names its key by an alias, and RDS returns only the key");
            }
            _ => shaped(value, facts::of(kind.type_name).and_then(|facts| facts.child(attribute))),
        };
        self.attributes.insert(attribute.to_owned(), value);
    }

    fn leave_unchecked(&mut self, field: &str, why: &str) {
        self.unread.push((field.to_owned(), Unread::new(Cause::Unsupported, why)));
    }
}

/// The entries of a map, or of a list of objects that each hold a name and a value, as text.
fn pairs<'a>(value: &'a Value, name: &'a str, content: &'a str) -> impl Iterator<Item = (String, String)> + 'a {
    let mapped = value.as_object().into_iter().flatten().map(|(name, content)| (name.clone(), as_text(content)));
    let listed = value.as_array().into_iter().flatten();
    mapped.chain(listed.map(move |pair| (as_text(&pair[name]), as_text(&pair[content]))))
}

fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

/// YAML guesses a type from the spelling, and templates quote what they like. The schema knows.
fn shaped(value: &Value, facts: Option<&Attribute>) -> Value {
    let Some(facts) = facts else { return value.clone() };
    match (value, facts.kind()) {
        (Value::Object(fields), Shape::List) => {
            let field = |(field, value): (&String, &Value)| {
                let (name, facts) = facts.children().find(|(name, _)| camel_case(name).eq_ignore_ascii_case(field))?;
                (!value.is_null()).then(|| (name.to_owned(), shaped(value, Some(facts))))
            };
            json!([fields.iter().filter_map(field).collect::<Attributes>()])
        }
        (Value::Number(_) | Value::Bool(_), Shape::String) => as_text(value).into(),
        (Value::String(text), Shape::Number) => text.parse().map_or_else(|_| value.clone(), Value::Number),
        (Value::String(text), Shape::Bool) => match text.to_lowercase().as_str() {
            "true" | "yes" | "y" | "on" => true.into(),
            "false" | "no" | "n" | "off" => false.into(),
            _ => value.clone(),
        },
        _ => value.clone(),
    }
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |mut camel, word| {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|initial| initial.to_ascii_uppercase()).into_iter().chain(letters));
        camel
    })
}
