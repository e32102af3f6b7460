use serde_json::Value;

use super::{Logic, Rule};
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "whitespace",
    summary: "the texts differ only in line ends or the space around them",
    cause: "Services trim certificates, public keys and queries, and store their line ends as LF.",
    evidence: "The value is a PEM block or an SSH public key, or the attribute holds a query, a template or markup. \
        Space inside the text counts.",
    cure: "Pass the value through `trimspace`.",
    logic: Logic::Equivalence(rewrite),
};

const TRIMMED: &str = "query|query_string|*_query|sql|statement|expression|*_expression|template_body|*_template|\
    xml_content|saml_metadata_document|buildspec|*_yaml|yaml_body";

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let text = value.as_str().filter(|text| text.contains('\r') || text.trim().len() < text.len())?;
    let is_key = ["-----BEGIN ", "ssh-rsa ", "ssh-ed25519 ", "ecdsa-sha2-"]
        .iter()
        .any(|start| text.trim_start().starts_with(start));
    let is_trimmed = !place.is_free_text() && place.document.is_none() && (is_key || place.is_named(TRIMMED));
    // The first line's indentation is part of a YAML text.
    is_trimmed.then(|| text.replace("\r\n", "\n").trim_end().trim_start_matches('\n').into())
}
