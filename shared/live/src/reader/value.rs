//! From what the SDK's getters return to the values of a state.

use std::collections::{BTreeMap, HashMap};

use aws_smithy_types::DateTime;
use aws_smithy_types::date_time::Format;
use serde_json::Value;

/// Anything that a getter returns: text, the SDK's enums, numbers, booleans, and options, slices and maps of them.
///
/// `Kind` is always inferred. It only keeps the implementations apart.
pub trait IntoValue<Kind> {
    /// `None` leaves the attribute out, so that it is not compared.
    fn into_value(self) -> Option<Value>;
}

pub struct Text;
pub struct Plain;

impl<T: AsRef<str>> IntoValue<Text> for T {
    fn into_value(self) -> Option<Value> {
        Some(self.as_ref().into())
    }
}

macro_rules! plain {
    ($($type:ty),*) => {$(
        impl IntoValue<Plain> for $type {
            fn into_value(self) -> Option<Value> {
                Some(self.into())
            }
        }

        impl IntoValue<Plain> for &$type {
            fn into_value(self) -> Option<Value> {
                self.to_owned().into_value()
            }
        }
    )*};
}
plain!(bool, i32, i64, u32, u64, usize, Value);

impl IntoValue<Plain> for f64 {
    /// Terraform writes a whole number without a fraction.
    fn into_value(self) -> Option<Value> {
        let whole = self as i64;
        Some(if whole as f64 == self { whole.into() } else { self.into() })
    }
}

impl IntoValue<Plain> for &DateTime {
    /// RFC 3339, in UTC.
    fn into_value(self) -> Option<Value> {
        self.fmt(Format::DateTime).ok().map(Value::from)
    }
}

impl<K, T: IntoValue<K>> IntoValue<Option<K>> for Option<T> {
    fn into_value(self) -> Option<Value> {
        self.map_or(Some(Value::Null), T::into_value)
    }
}

impl<K, T: IntoValue<K>> IntoValue<Vec<K>> for Vec<T> {
    fn into_value(self) -> Option<Value> {
        Some(list(self))
    }
}

impl<K, T: IntoValue<K> + Clone> IntoValue<Vec<K>> for &[T] {
    fn into_value(self) -> Option<Value> {
        Some(list(self.iter().cloned()))
    }
}

impl<K, N: AsRef<str>, T: IntoValue<K> + Clone> IntoValue<Vec<K>> for &HashMap<N, T> {
    fn into_value(self) -> Option<Value> {
        Some(map(self.iter().map(|(name, value)| (name, value.clone()))))
    }
}

impl<K, N: AsRef<str>, T: IntoValue<K>> IntoValue<Vec<K>> for BTreeMap<N, T> {
    fn into_value(self) -> Option<Value> {
        Some(map(self))
    }
}

/// A value that may be left out.
pub struct Maybe(Option<Value>);

impl IntoValue<Plain> for Maybe {
    fn into_value(self) -> Option<Value> {
        self.0
    }
}

/// Compared only on a condition, where the provider would otherwise keep what the state has.
pub fn when<K>(condition: bool, value: impl IntoValue<K>) -> Maybe {
    Maybe(value.into_value().filter(|_| condition))
}

/// Compared only if AWS returned it. A bare `None` is compared, as Terraform's zero value.
pub fn returned<K>(value: Option<impl IntoValue<K>>) -> Maybe {
    Maybe(value.and_then(IntoValue::into_value))
}

/// Terraform has no number or flag that can be unset, so the provider keeps those that can as text.
pub fn as_text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

/// A list or set.
pub fn list<K>(items: impl IntoIterator<Item = impl IntoValue<K>>) -> Value {
    items.into_iter().filter_map(IntoValue::into_value).collect()
}

/// A map, such as tags: `map(tags.iter().map(|tag| (tag.key(), tag.value())))`. A missing value is empty.
pub fn map<N, K>(entries: impl IntoIterator<Item = (impl IntoValue<N>, impl IntoValue<K>)>) -> Value {
    let entries = entries.into_iter().filter_map(|(name, value)| match (name.into_value()?, value.into_value()?) {
        (Value::String(name), Value::Null) => Some((name, "".into())),
        (Value::String(name), value) => Some((name, value)),
        _ => None,
    });
    Value::Object(entries.collect())
}

/// A block that occurs at most once, which a state holds as a list.
pub fn block<T>(item: Option<T>, fields: impl FnMut(T) -> Value) -> Value {
    blocks(item, fields)
}

/// A repeated block.
pub fn blocks<T>(items: impl IntoIterator<Item = T>, fields: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(fields).collect()
}

/// The fields of one block: `object! { "name" => rule.name() }`.
macro_rules! object {
    ($($name:expr => $value:expr),* $(,)?) => {
        $crate::reader::fields([$(($name, $crate::reader::IntoValue::into_value($value))),*].into())
    };
}
pub(crate) use object;

pub fn fields(fields: Vec<(&str, Option<Value>)>) -> Value {
    Value::Object(fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect())
}
