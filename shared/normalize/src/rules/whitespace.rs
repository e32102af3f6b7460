use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::model::value;
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "whitespace",
    summary: "the texts differ only in line ends or the space around them",
    cause: "Services trim certificates, public keys and queries, and store their line ends as LF.",
    evidence: "The value is a PEM block or an SSH public key, or the attribute holds a query, a template or markup. \
        Space inside the text counts, except between the tokens of a policy in HCL.",
    cure: "Pass the value through `trimspace`.",
    logic: Logic::Equivalence(rewrite),
};

const TRIMMED: &str = "query|query_string|*_query|sql|statement|expression|*_expression|template_body|*_template|\
    xml_content|saml_metadata_document|buildspec|*_yaml|yaml_body|server_properties|message";

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    if place.is_known(Fact::Hcl) && value::document(value).is_none() {
        return hcl_tokens(value.as_str()?).map(|tokens| tokens.join(" ").into());
    }
    let text = value.as_str().filter(|text| text.contains('\r') || text.trim().len() < text.len())?;
    let is_key = ["-----BEGIN ", "ssh-rsa ", "ssh-ed25519 ", "ecdsa-sha2-"]
        .iter()
        .any(|start| text.trim_start().starts_with(start));
    let is_trimmed = !place.is_free_text() && place.document.is_none() && (is_key || place.is_named(TRIMMED));
    // The first line's indentation is part of a YAML text.
    is_trimmed.then(|| text.replace("\r\n", "\n").trim_end().trim_start_matches('\n').into())
}

/// A comment keeps the line's end that closes it. `None` for a heredoc and a block comment.
fn hcl_tokens(text: &str) -> Option<Vec<String>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || "_-.".contains(c);
        let is_comment = first == '#' || rest.starts_with("//");
        let length = match first {
            _ if is_comment => rest.find('\n').unwrap_or(rest.len()),
            '/' | '<' => return None,
            '"' => {
                let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
                quoted.next()?.ok().map(|_| quoted.byte_offset())?
            }
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.push(rest[..length].trim_end().to_owned() + if is_comment { "\n" } else { "" });
        rest = rest[length..].trim_start();
    }
    Some(tokens)
}
