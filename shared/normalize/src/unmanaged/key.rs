//! The text by which a live object and its holder are matched. Both sides go through the same parts.

use serde_json::Value;

use crate::forms::{group_rule, network};
use crate::model::resource::Attributes;
use crate::model::value;

/// Each names attributes, which may be dotted, with `|` between them. It stands for every value that any of them has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Text(&'static str),
    /// A name, given that or an ARN or path that ends in it.
    Last(&'static str),
    /// The same, or this where there is none.
    LastOr(&'static str, &'static str),
    Range(&'static str),
    Domain(&'static str),
    /// A function's name, given that or an ARN.
    Function(&'static str),
    /// Its version or alias, from `qualifier` or from the end of these.
    Qualifier(&'static str),
    /// The rules of a security group in this list of blocks or, for no name, the rule that the resource is.
    Rules(&'static str),
    /// Anything but a URL, which can hold a secret.
    Address(&'static str),
    Fixed(&'static str),
    /// No text, and no key unless the attribute is set.
    IfSet(&'static str),
    /// No text, and no key unless the attribute has this value.
    If(&'static str, &'static str),
}

/// The pieces of each key that `parts` make of `attributes`.
pub(super) fn keys(parts: &[Part], attributes: &Attributes) -> Vec<Vec<String>> {
    parts.iter().fold(vec![Vec::new()], |starts, part| {
        let pieces = part.pieces(attributes);
        let extended = |start: &Vec<String>| {
            let with = |piece: &String| start.iter().chain([piece]).filter(|one| !one.is_empty()).cloned().collect();
            Vec::from_iter(pieces.iter().map(with))
        };
        starts.iter().flat_map(extended).collect()
    })
}

impl Part {
    fn pieces(self, attributes: &Attributes) -> Vec<String> {
        let each = |names, form: &dyn Fn(&str) -> String| Vec::from_iter(texts(attributes, names).map(|it| form(&it)));
        let last = |text: &str| value::last_segment(text).to_owned();
        let or = |pieces: Vec<String>, default: &str| if pieces.is_empty() { vec![default.to_owned()] } else { pieces };
        let only_if = |holds: bool| Vec::from_iter(holds.then(String::new));
        match self {
            Self::Text(names) => each(names, &str::to_owned),
            Self::Last(names) => each(names, &last),
            Self::LastOr(names, default) => or(each(names, &last), default),
            Self::Range(names) => each(names, &|text| network::range(text).unwrap_or_else(|| text.to_owned())),
            Self::Domain(names) => each(names, &|name| name.trim_end_matches('.').replace("\\052", "*")),
            Self::Function(names) => each(names, &|text| function(text).0.to_owned()),
            Self::Qualifier(names) => {
                let in_name = texts(attributes, names).map(|text| function(&text).1.to_owned());
                let mut all = texts(attributes, "qualifier").chain(in_name);
                vec![all.find(|one| !one.is_empty() && one != "$LATEST").unwrap_or_default()]
            }
            Self::Rules(list) => {
                let group = texts(attributes, "security_group_id|group_id|id").next().unwrap_or_default();
                let rules = if list.is_empty() {
                    vec![attributes]
                } else {
                    values(attributes, list).filter_map(Value::as_object).collect()
                };
                rules.into_iter().flat_map(|rule| group_rule::keys(rule, &group)).collect()
            }
            Self::Address(names) => texts(attributes, names).filter(|text| !text.contains("://")).collect(),
            Self::Fixed(text) => vec![text.to_owned()],
            Self::IfSet(names) => only_if(values(attributes, names).any(|value| !value::is_blank(value))),
            Self::If(name, wanted) => only_if(texts(attributes, name).any(|text| text == wanted)),
        }
    }
}

fn values<'a>(attributes: &'a Attributes, names: &'a str) -> impl Iterator<Item = &'a Value> {
    names.split('|').flat_map(|name| {
        let (top, inner) = name.split_once('.').unwrap_or((name, ""));
        attributes.get(top).map(|top| value::below(top, inner)).unwrap_or_default()
    })
}

fn texts<'a>(attributes: &'a Attributes, names: &'a str) -> impl Iterator<Item = String> {
    values(attributes, names).filter_map(value::text)
}

/// The name and the qualifier.
fn function(name_or_arn: &str) -> (&str, &str) {
    let name = name_or_arn.split_once(":function:").map_or(name_or_arn, |(_, name)| name);
    name.split_once(':').unwrap_or((name, ""))
}
