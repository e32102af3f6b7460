//! Settings as a plugin takes them: every field is there, and values are converted as Terraform would.

use rmpv::Value as Packed;
use serde_json::{Value, json};
use truedrift_normalize::Attributes;

use crate::schema::{Field, Fields, Form, Type};

/// Each has the dotted name of a setting, and never its value.
#[derive(Debug, PartialEq)]
pub(crate) enum Mistake {
    Missing(String),
    Unknown(String),
    WrongType(String, &'static str),
}

pub(crate) fn encode(fields: &Fields, settings: &Attributes) -> Result<Vec<u8>, Mistake> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, &object(fields, settings, "")?).expect("a vector takes any bytes");
    Ok(bytes)
}

fn object(fields: &Fields, given: &Attributes, above: &str) -> Result<Packed, Mistake> {
    let path = |name: &str| if above.is_empty() { name.to_owned() } else { format!("{above}.{name}") };
    if let Some(name) = given.keys().find(|name| !fields.contains_key(*name)) {
        return Err(Mistake::Unknown(path(name)));
    }
    let entry = |(name, field): (&String, &Field)| {
        let packed = match given.get(name).filter(|value| !value.is_null()) {
            Some(given) => value(&field.kind, given, &path(name))?,
            None if field.required => return Err(Mistake::Missing(path(name))),
            None => absent(field),
        };
        Ok((name.as_str().into(), packed))
    };
    fields.iter().map(entry).collect::<Result<_, _>>().map(Packed::Map)
}

fn absent(field: &Field) -> Packed {
    match (field.form, &field.kind) {
        (Form::Block, Type::List(_) | Type::Set(_)) => Packed::Array(Vec::new()),
        (Form::Block, Type::Map(_)) => Packed::Map(Vec::new()),
        (Form::Group, Type::Object(fields)) => {
            Packed::Map(fields.iter().map(|(name, field)| (name.as_str().into(), absent(field))).collect())
        }
        _ => Packed::Nil,
    }
}

fn value(kind: &Type, given: &Value, path: &str) -> Result<Packed, Mistake> {
    let wrong = |wanted| Mistake::WrongType(path.to_owned(), wanted);
    let text = || given.as_str().map_or_else(|| given.to_string(), str::to_owned);
    Ok(match (kind, given) {
        (Type::String, Value::String(_) | Value::Number(_) | Value::Bool(_)) => text().into(),
        (Type::String, _) => return Err(wrong("a string")),
        (Type::Bool, _) => text().parse::<bool>().or(Err(wrong("true or false")))?.into(),
        (Type::Number, _) => {
            let whole = text().parse::<i64>().map(Packed::from);
            whole.or(text().parse::<f64>().map(Packed::from)).or(Err(wrong("a number")))?
        }
        (Type::List(element) | Type::Set(element), Value::Array(members)) => {
            Packed::Array(members.iter().map(|member| value(element, member, path)).collect::<Result<_, _>>()?)
        }
        // A block that stands once is written as one table.
        (Type::List(element) | Type::Set(element), Value::Object(_)) => {
            Packed::Array(vec![value(element, given, path)?])
        }
        (Type::Tuple(kinds), Value::Array(members)) if kinds.len() == members.len() => {
            let members = kinds.iter().zip(members).map(|(kind, member)| value(kind, member, path));
            Packed::Array(members.collect::<Result<_, _>>()?)
        }
        (Type::List(_) | Type::Set(_) | Type::Tuple(_), _) => return Err(wrong("a list")),
        (Type::Map(element), Value::Object(entries)) => {
            let entry = |(key, entry): (&String, _)| Ok((key.as_str().into(), value(element, entry, path)?));
            Packed::Map(entries.iter().map(entry).collect::<Result<_, _>>()?)
        }
        (Type::Object(fields), Value::Object(given)) => object(fields, given, path)?,
        (Type::Map(_) | Type::Object(_), _) => return Err(wrong("a table")),
        (Type::Dynamic, _) => {
            let notation = type_of(given).to_string().into_bytes();
            let packed = value(&Type::parse(&notation).ok_or(wrong("a flatter value"))?, given, path)?;
            Packed::Array(vec![notation.into(), packed])
        }
    })
}

fn type_of(value: &Value) -> Value {
    match value {
        Value::Bool(_) => json!("bool"),
        Value::Number(_) => json!("number"),
        Value::String(_) | Value::Null => json!("string"),
        Value::Array(members) => json!(["tuple", Vec::from_iter(members.iter().map(type_of))]),
        Value::Object(fields) => {
            json!(["object", Attributes::from_iter(fields.iter().map(|(name, field)| (name.clone(), type_of(field))))])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(given: Value) -> Result<Value, Mistake> {
        let login = Fields::from([("role".to_owned(), Field { required: true, ..Field::plain(Type::String) })]);
        let fields = Fields::from([
            ("extra".to_owned(), Field::plain(Type::Dynamic)),
            ("port".to_owned(), Field::plain(Type::Number)),
            ("login".to_owned(), Field { form: Form::Block, ..Field::plain(Type::List(Type::Object(login).into())) }),
        ]);
        let bytes = encode(&fields, given.as_object().unwrap())?;
        Ok(crate::wire::decode(&fields, &bytes).ok().unwrap().unwrap().into())
    }

    #[test]
    fn what_is_not_given_is_null_or_no_block() {
        assert_eq!(sent(json!({})), Ok(json!({"extra": null, "port": null, "login": []})));
        assert_eq!(
            sent(json!({"extra": {"a": [1, "b"]}, "port": "5432", "login": {"role": 7}})),
            Ok(json!({"extra": {"a": [1, "b"]}, "port": 5432, "login": [{"role": "7"}]}))
        );
    }

    #[test]
    fn a_mistake_names_its_setting() {
        assert_eq!(sent(json!({"login": [{}]})), Err(Mistake::Missing("login.role".to_owned())));
        assert_eq!(sent(json!({"prot": 1})), Err(Mistake::Unknown("prot".to_owned())));
        assert_eq!(sent(json!({"port": "hunter2"})), Err(Mistake::WrongType("port".to_owned(), "a number")));
    }
}
