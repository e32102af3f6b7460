//! A plugin's answer to attributes. Whatever does not fit the schema is refused, since a gap would read as no change.

use rmpv::Value as Packed;
use serde_json::{Number, Value};
use truedrift_normalize::{Attributes, compose_accents};

use crate::fault::Fault;
use crate::schema::{Fields, Type};

/// The decoder counts two for each level, and a source may have 128.
const DEEPEST: usize = 256;
const NULL: u8 = 0xc0;

/// `None` is the null by which a plugin says that a resource is gone.
pub(crate) fn decode(fields: &Fields, mut bytes: &[u8]) -> Result<Option<Attributes>, Fault> {
    // The decoder would take the one byte that MessagePack never uses for a null too.
    if bytes == [NULL] {
        return Ok(None);
    }
    let packed = rmpv::decode::read_value_with_max_depth(&mut bytes, DEEPEST).or(Err(Fault::Nonsense))?;
    let mut attributes = match packed {
        _ if !bytes.is_empty() => return Err(Fault::Nonsense),
        Packed::Map(entries) => object(fields, entries).ok_or(Fault::Nonsense)?,
        _ => return Err(Fault::Nonsense),
    };
    compose_accents(&mut attributes);
    Ok(Some(attributes))
}

fn value(kind: &Type, packed: Packed) -> Option<Value> {
    Some(match (kind, packed) {
        (_, Packed::Nil) => Value::Null,
        (Type::Bool, Packed::Boolean(flag)) => flag.into(),
        // A file's bytes can stand in a string. A state has the same replacement characters for them.
        (Type::String, Packed::String(text)) => String::from_utf8_lossy(text.as_bytes()).into(),
        (Type::Number, packed) => number(&packed)?,
        (Type::List(element) | Type::Set(element), Packed::Array(members)) => {
            members.into_iter().map(|member| value(element, member)).collect::<Option<_>>()?
        }
        (Type::Tuple(kinds), Packed::Array(members)) if kinds.len() == members.len() => {
            kinds.iter().zip(members).map(|(kind, member)| value(kind, member)).collect::<Option<_>>()?
        }
        (Type::Map(element), Packed::Map(entries)) => named(entries, |_| Some(element))?.into(),
        (Type::Object(fields), Packed::Map(entries)) => object(fields, entries)?.into(),
        (Type::Dynamic, Packed::Array(pair)) => {
            let [kind, packed] = <[Packed; 2]>::try_from(pair).ok()?;
            value(&Type::parse(kind.as_slice()?)?, packed)?
        }
        _ => return None,
    })
}

fn object(fields: &Fields, entries: Vec<(Packed, Packed)>) -> Option<Attributes> {
    named(entries, |name| Some(&fields.get(name)?.kind)).filter(|attributes| attributes.len() == fields.len())
}

fn named<'a>(entries: Vec<(Packed, Packed)>, kind_of: impl Fn(&str) -> Option<&'a Type>) -> Option<Attributes> {
    let entry = |(name, packed): (Packed, Packed)| {
        let name = name.as_str()?;
        Some((name.to_owned(), value(kind_of(name)?, packed)?))
    };
    entries.into_iter().map(entry).collect()
}

fn number(packed: &Packed) -> Option<Value> {
    if let Some(decimal) = packed.as_str() {
        // One that JSON would round stays text, so that a change in its last digit still shows.
        let rounded = decimal.parse::<Number>().ok()?;
        return Some(if rounded.to_string() == decimal { rounded.into() } else { decimal.into() });
    }
    let whole = packed.as_i64().map(Number::from).or(packed.as_u64().map(Number::from));
    whole.or_else(|| Number::from_f64(packed.as_f64()?)).map(Value::Number)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::schema::Field;

    fn decoded(kind: &str, entries: &[(&str, Packed)]) -> Option<Value> {
        let fields = Fields::from([("a".to_owned(), Field::plain(Type::parse(kind.as_bytes()).unwrap()))]);
        let mut bytes = Vec::new();
        let packed = Packed::Map(entries.iter().map(|(name, value)| ((*name).into(), value.clone())).collect());
        rmpv::encode::write_value(&mut bytes, &packed).unwrap();
        decode(&fields, &bytes).ok().map(|attributes| attributes.unwrap()["a"].clone())
    }

    #[test]
    fn numbers_keep_every_digit_and_dynamic_values_lose_their_wrapping() {
        let numbers = [u64::MAX.into(), 0.5.into(), "0.1".into(), "18446744073709551617".into()];
        let numbers = decoded(r#"["list", "number"]"#, &[("a", Packed::Array(numbers.into()))]);
        assert_eq!(numbers, Some(json!([u64::MAX, 0.5, 0.1, "18446744073709551617"])));

        let dynamic = Packed::Array(vec![br#"["tuple", ["bool"]]"#[..].into(), Packed::Array(vec![true.into()])]);
        assert_eq!(decoded(r#""dynamic""#, &[("a", dynamic)]), Some(json!([true])));
    }

    #[test]
    fn what_does_not_fit_the_schema_is_neither_a_value_nor_gone() {
        let unknown = Packed::Ext(0, vec![0]);
        for entries in [&[][..], &[("a", 1.into())], &[("a", unknown)], &[("a", "".into()), ("b", "".into())]] {
            assert_eq!(decoded(r#""string""#, entries), None, "{entries:?}");
        }
        assert!(matches!(decode(&Fields::new(), &[0xc0]), Ok(None)));
        for bytes in [&[][..], &[0xc0, 0xc0], &[0xc1], &[0x91; 100_000], &[0xdd, 0xff, 0xff, 0xff, 0xff]] {
            assert!(decode(&Fields::new(), bytes).is_err(), "{:?}", bytes.first());
        }
    }
}
