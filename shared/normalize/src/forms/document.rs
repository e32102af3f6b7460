//! Documents that a string holds.

use serde_json::Value;

use crate::model::value;
use crate::place::Place;
use crate::schema::facts::Kind;
use crate::tables::row::Fact;

/// The id of the rule under which documents are opened.
pub(crate) const RULE_ID: &str = "embedded-json";

/// Each document inside another doubles its backslashes when it is printed again, so deeper ones stay text.
pub(crate) const DEEPEST: usize = 4;

const VERBATIM: &str = "content|content_base64|user_data|custom_data|message_body|description";

/// The document that a string holds, where only the document matters.
pub(crate) fn open(place: &Place, value: &Value) -> Option<Value> {
    let document = parse(place, value)?;
    let is_parsed = place.has_fact(|facts| facts.kind() == Kind::Json) || place.is_known(Fact::Json);
    let is_verbatim =
        (place.is_named(VERBATIM) && !is_parsed) || place.is("*", "tags.*|*variables.*|*.environment.value");
    (!is_verbatim).then_some(document)
}

pub(crate) fn parse(place: &Place, value: &Value) -> Option<Value> {
    (place.documents < DEEPEST).then(|| value::document(value).or_else(|| yaml(place, value)))?
}

fn yaml(place: &Place, value: &Value) -> Option<Value> {
    // Parsing would drop a tag such as CloudFormation's !Ref.
    let text = value
        .as_str()
        .filter(|text| text.contains([' ', '\n']) && !text.contains('!') && place.is_known(Fact::Yaml))?;
    serde_saphyr::from_str(text).ok().filter(|document: &Value| document.is_object() || document.is_array())
}
