//! Whether an owner holds what its parent shows. The two spell one setting in different shapes, so they are compared
//! by their leaves: each value must be on the other side, and under the same name where both sides have that name.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::forms::{network, policy};
use crate::model::pattern::matches;
use crate::model::resource::Attributes;
use crate::model::value;

/// What `true` and `Enabled` both come to. It says nothing without its name.
const ON: &str = "enabled";

/// The values that are set, by the name that they stand under.
#[derive(Default, PartialEq)]
struct Leaves(BTreeMap<String, BTreeSet<String>>);

impl Leaves {
    fn of<'a>(fields: impl IntoIterator<Item = (&'a String, &'a Value)>) -> Self {
        let mut leaves = Self::default();
        fields.into_iter().for_each(|(name, field)| leaves.add(name, field));
        leaves
    }

    fn add(&mut self, name: &str, value: &Value) {
        match value {
            Value::Array(members) if !members.is_empty() => members.iter().for_each(|member| self.add(name, member)),
            Value::Object(fields) => fields.iter().for_each(|(name, field)| self.add(name, field)),
            _ if value::is_unknown(value) => {}
            _ => {
                let name = name.rsplit('.').next().unwrap_or(name);
                self.0.entry(name.to_owned()).or_default().extend(spellings(name, value));
            }
        }
    }

    fn has(&self, text: &str) -> bool {
        self.0.values().any(|values| values.contains(text))
    }

    fn is_empty(&self) -> bool {
        self.0.values().all(BTreeSet::is_empty)
    }

    /// Whether `other` has each value that stands under a name which both have.
    fn fits(&self, other: &Self) -> bool {
        self.0.iter().all(|(name, values)| {
            let is_there = |own: &BTreeSet<String>, text: &String| own.contains(text) || text != ON && other.has(text);
            other.0.get(name).is_none_or(|own| values.iter().all(|text| is_there(own, text)))
        })
    }

    fn is_among(&self, other: &Self) -> bool {
        self.0.values().flatten().all(|text| other.has(text))
    }
}

/// None for what is unset, and two for a redirect, which one side spells as a protocol and a host.
fn spellings(name: &str, value: &Value) -> Vec<String> {
    if let Some(document) = value::document(value) {
        let document = if value::is_policy(&document) { policy::meaning(&document) } else { document };
        return Vec::from_iter((!value::is_blank(&document)).then(|| document.to_string()));
    }
    let Some(text) = value::text(value).map(|text| text.to_lowercase()) else { return Vec::new() };
    match text.split_once("://") {
        _ if matches("false|0|disabled|suspended", &text) => Vec::new(),
        _ if text == "true" => vec![ON.to_owned()],
        _ if name.ends_with("protocol") => vec![network::protocol(&text)],
        Some((protocol, host)) if name.starts_with("redirect") => vec![protocol.to_owned(), host.to_owned()],
        _ => vec![network::range(&text).unwrap_or_else(|| text.trim_end_matches("t00:00:00z").to_owned())],
    }
}

/// For an owner that is compared itself: whether it has nothing against what the parent shows.
pub(crate) fn admits(held: &Attributes, shown: &Attributes) -> bool {
    let (own, leaves) = (Leaves::of(held), Leaves::of(shown));
    let is_one_value =
        |side: &Attributes| side.len() == 1 && side.values().all(|one| !one.is_array() && !one.is_object());
    if is_one_value(held) && is_one_value(shown) { holds(held, shown) } else { leaves.fits(&own) }
}

/// For any other owner: whether the parent shows what it has, and nothing else.
pub(crate) fn holds(held: &Attributes, shown: &Attributes) -> bool {
    let (own, leaves) = (Leaves::of(held), Leaves::of(shown));
    let is_whole =
        leaves.is_among(&own) && leaves.fits(&own) && own.fits(&leaves) && own.is_empty() == leaves.is_empty();
    let (own_items, shown_items) = (items(held), items(shown));
    // A parent may gather several of its owner's items into one, as a bucket does the grants to one grantee.
    let is_held = |item: &Leaves| {
        let alike: Vec<_> = own_items.iter().filter(|own| item.fits(own) && own.fits(item)).collect();
        item.0.values().flatten().all(|text| alike.iter().any(|own| own.has(text)))
    };
    is_whole && (own_items.is_empty() || shown_items.iter().all(is_held))
}

/// Whether two sides of one owner have the same values.
pub(super) fn is_alike(a: &Attributes, b: &Attributes) -> bool {
    let (a, b) = (Leaves::of(a), Leaves::of(b));
    a.fits(&b) && b.fits(&a) && a.is_empty() == b.is_empty()
}

/// The blocks of the first list that has several.
fn items(fields: &Attributes) -> Vec<Leaves> {
    let within = |field: &Value| match value::members(field) {
        [Value::Object(only)] => items(only),
        several => several.iter().filter_map(Value::as_object).map(Leaves::of).collect(),
    };
    fields.values().map(within).find(|items| !items.is_empty()).unwrap_or_default()
}
