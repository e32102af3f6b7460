use serde_json::Value;

use super::{Logic, Rule};
use crate::value;
use crate::facts::Kind;
use crate::place::{Place};

pub(crate) static RULE: Rule = Rule {
    id: "embedded-json",
    summary: "the JSON documents differ only in layout and the order of keys",
    cause: "Services parse the JSON that they are given and print it again in their own way.",
    evidence: "Both strings parse to the same document. Tags, variables, file contents and user data are compared as \
        text, since they are delivered byte for byte.",
    cure: "Build the document with `jsonencode`.",
    logic: Logic::Procedure,
};

const VERBATIM: &str = "content|content_base64|user_data|custom_data|message_body|description";

/// The document that a string holds, where only the document matters.
pub(crate) fn open(place: &Place, value: &Value) -> Option<Value> {
    let is_parsed = place.has_fact(|facts| facts.kind() == Kind::Json) || place.is("*_policy|*_ssm_document", "content");
    let is_verbatim = (place.is_named(VERBATIM) && !is_parsed) || place.is("*", "tags.*|*variables.*|*.environment.value");
    value::document(value).filter(|_| !is_verbatim)
}
