//! Which values are secret, and how a value is shown without them.

use serde_json::Value;

use crate::forms::document;
use crate::model::path::dotted;
use crate::model::pattern::{is_within, matches};
use crate::model::value;
use crate::place::{Document, Place};
use crate::schema::facts::Attribute;
use crate::tables::row::Fact;

/// Lists and maps of variables. A plain string under such a name, like the tag `Environment`, is none.
const VARIABLES: &str = "environment.variables|*.environment|*.Environment|*.environment_variable|\
    *environment_variables|env|*.env|*env_vars";

/// Names, without case or separators, whose text is a secret wherever they stand.
const SECRET_NAMES: &str = "*password|*passwd|*passphrase|*secret|*secretstring|*secretkey|*secretaccesskey|*token|\
    *apikey|*privatekey|*privatekeypem|*presharedkey|*credential|*credentials|*connectionstring|*webhookurl";

/// Whether all that stands here is secret, keys included.
pub(crate) fn is_secret(place: &Place, value: &Value) -> bool {
    let holds_variables = (value.is_array() || value.is_object()) && matches(VARIABLES, &place.attribute);
    is_marked(place)
        || place.has_fact(Attribute::is_sensitive)
        || place.is_known(Fact::Secret)
        || holds_variables
        || reads_like_one(place, value)
}

pub(crate) fn is_marked(place: &Place) -> bool {
    place
        .resource
        .sensitive
        .iter()
        .map(|path| dotted(path))
        .any(|mark| mark.is_empty() || is_within(&place.spelled, &mark))
}

pub(crate) fn has_secret_name(place: &Place) -> bool {
    let name: String = place.name().chars().filter(char::is_ascii_alphanumeric).collect();
    matches(SECRET_NAMES, &name.to_ascii_lowercase())
}

fn reads_like_one(place: &Place, value: &Value) -> bool {
    let Some(text) = value.as_str().filter(|text| !text.starts_with("arn:")) else { return false };
    let authority = text.split_once("://").and_then(|(_, rest)| rest.split(['/', '"', ' ']).next());
    let has_login =
        authority.and_then(|authority| authority.split_once('@')).is_some_and(|(login, _)| login.contains(':'));
    let is_unsearched = place.documents >= document::DEEPEST && text.trim_start().starts_with(['{', '[']);
    has_login
        || is_unsearched
        || text.contains("PRIVATE KEY-----")
        || (place.document != Some(Document::Policy) && has_secret_name(place))
}

/// The value as a finding may hold it.
pub(crate) fn redact(place: &Place, value: &Value) -> Value {
    match value {
        _ if value::is_unknown(value) => value::KNOWN_AFTER_APPLY.into(),
        _ if value::is_blank(value) => value.clone(),
        _ if is_secret(place, value) => value::SENSITIVE.into(),
        Value::Array(members) => {
            let place = place.member();
            members.iter().map(|member| redact(&place, member)).collect()
        }
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), redact(&place.key(key), field))).collect()
        }
        _ => match document::parse(place, value) {
            Some(parsed) => {
                let redacted = redact(&place.inside(&parsed), &parsed);
                if redacted == parsed { value.clone() } else { redacted.to_string().into() }
            }
            // What should be a document and is none cannot be searched for secrets.
            None if place.is_top_level() && place.is_named("container_definitions|container_properties") => {
                value::SENSITIVE.into()
            }
            None => value.clone(),
        },
    }
}
