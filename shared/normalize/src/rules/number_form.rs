use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::model::value;
use crate::place::{Document, Place, Role};
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "number-form",
    summary: "the same number is written in another way",
    cause: "A number comes back quoted or unquoted, with trailing zeros, or in another unit.",
    evidence: "Both values are the same number. Quotes are ignored only where the service is known to ignore them, so \
        not in an event pattern or a filter policy; and never the zeros of a version.",
    cure: "Write the form that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

/// Strings that hold a decimal.
const DECIMALS: &str = "*price|limit_amount|amount|*_bound|threshold|*_percentage|*_weight|weighted_capacity";

const UNITS: [(&str, f64); 9] = [
    ("m", 1e-3),
    ("k", 1e3),
    ("M", 1e6),
    ("G", 1e9),
    ("T", 1e12),
    ("Ki", 1024.0),
    ("Mi", 1048576.0),
    ("Gi", 1073741824.0),
    ("Ti", 1099511627776.0),
];

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let is_loose = || {
        place.is_known(Fact::LooseNumbers)
            || place.document == Some(Document::Containers)
            || (place.document.is_none() && place.resource.type_name.starts_with("awscc_"))
    };
    match value {
        Value::Number(number) if number.is_f64() && !is_loose() => {
            let float = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 1e15)?;
            Some((float as i64).into())
        }
        Value::Number(_) if is_loose() || place.is_known(Fact::Quantity) => value::text(value).map(Value::from),
        Value::String(text) if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
            if place.is_known(Fact::Quantity) {
                return quantity(text).map(|amount| amount.to_string().into());
            }
            let decimal = text
                .parse::<f64>()
                .ok()
                .filter(|_| place.role == Role::Field && place.is_named(DECIMALS) && text.len() < 16)?;
            Some(decimal.to_string().into())
        }
        _ => None,
    }
}

/// A Kubernetes quantity such as `500m` or `1Gi`.
fn quantity(text: &str) -> Option<f64> {
    let (digits, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let factor = if unit.is_empty() { 1.0 } else { UNITS.iter().find(|(name, _)| *name == unit)?.1 };
    Some((digits.parse::<f64>().ok()? * factor * 1000.0).round() / 1000.0)
}
