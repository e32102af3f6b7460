//! What a service fills in where an argument is left out.

use serde_json::Value;

use crate::model::value;
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) fn of<'a>(place: &'a Place) -> impl Iterator<Item = Value> + 'a {
    let listed = place.known(|fact| if let Fact::Default(default) = fact { Some(default) } else { None });
    listed.map(parse).chain(place.facts.and_then(|facts| facts.default_value()))
}

/// A table has a default as JSON, or as a bare string.
pub(crate) fn parse(default: &str) -> Value {
    serde_json::from_str(default).unwrap_or_else(|_| default.into())
}

/// Whether leaving it out means something else than `false` or 0.
pub(crate) fn is_set_by_default(place: &Place) -> bool {
    of(place).any(|default| !value::is_zero(&default))
}
