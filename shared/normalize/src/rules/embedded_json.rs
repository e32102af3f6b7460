use serde_json::Value;

use super::{Logic, Rule};
use crate::facts::Kind;
use crate::place::{Place, Table};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "embedded-json",
    summary: "the documents differ only in layout and the order of keys",
    cause: "Services parse the JSON that they are given and print it again in their own way.",
    evidence: "Both strings parse to the same document, as JSON or, where the attribute takes it, as YAML \
        without tags. Tags, variables, file contents and user data are compared as \
        text, since they are delivered byte for byte.",
    cure: "Build the document with `jsonencode`.",
    logic: Logic::Procedure,
};

/// These take YAML as well.
const YAML: Table = &[
    ("*", "*template_body|*yaml_body|*buildspec|build_spec|configuration_values|data.mapRoles|data.mapUsers"),
    ("helm_release", "values"),
    ("aws_ssm_document|aws_imagebuilder_component|aws_prometheus_*", "content|data|definition"),
];

/// Each document inside another doubles its backslashes when it is printed again, so deeper ones stay text.
pub(crate) const DEEPEST: usize = 4;

const VERBATIM: &str = "content|content_base64|user_data|custom_data|message_body|description";

/// The document that a string holds, where only the document matters.
pub(crate) fn open(place: &Place, value: &Value) -> Option<Value> {
    let document = parse(place, value)?;
    let is_parsed =
        place.has_fact(|facts| facts.kind() == Kind::Json) || place.is("*_policy|*_ssm_document", "content");
    let is_verbatim =
        (place.is_named(VERBATIM) && !is_parsed) || place.is("*", "tags.*|*variables.*|*.environment.value");
    (!is_verbatim).then_some(document)
}

pub(crate) fn parse(place: &Place, value: &Value) -> Option<Value> {
    (place.documents < DEEPEST).then(|| value::document(value).or_else(|| yaml(place, value)))?
}

fn yaml(place: &Place, value: &Value) -> Option<Value> {
    // Parsing would drop a tag such as CloudFormation's !Ref.
    let text = value.as_str().filter(|text| text.contains([' ', '\n']) && !text.contains('!') && place.is_in(YAML))?;
    serde_saphyr::from_str(text).ok().filter(|document: &Value| document.is_object() || document.is_array())
}
