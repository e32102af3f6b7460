//! Which values are secret, and how a value is shown without them.

mod signs;

use serde_json::Value;

use crate::forms::document;
use crate::model::path::dotted;
use crate::model::pattern::{is_within, matches};
use crate::model::value;
use crate::place::{Document, Place, Role};
use crate::schema::facts::Attribute;
use crate::tables::row::Fact;

/// Lists and maps of variables. A plain string under such a name, like the tag `Environment`, is none.
const VARIABLES: &str = "environment.variables|*.environment|*.Environment|*.environment_variable|\
    *environment_variables|env|*.env|*env_vars";

/// The fields of a pair such as `{name = "DB_PASSWORD", value = "..."}`.
const PAIR_NAMES: &str = "*name|*Name|*key|*Key";
const PAIR_VALUES: &str = "*value|*Value|*values|*Values";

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
    let below = &place.spelled[place.spelled.find('.').unwrap_or(place.spelled.len())..];
    let originals = || place.known(|fact| if let Fact::CopyOf(name) = fact { Some(name) } else { None });
    place.resource.sensitive.iter().map(|path| dotted(path)).any(|mark| {
        mark.is_empty()
            || is_within(&place.spelled, &mark)
            || originals().any(|name| is_within(&format!("{name}{below}"), &mark))
    })
}

/// Whether the last name is plainly that of a credential.
pub(crate) fn has_secret_name(place: &Place) -> bool {
    signs::is_credential_name(place.name())
}

/// Whether `field` holds the value of a pair whose name is that of a secret.
pub(crate) fn is_value_of_secret_pair(pair: &Value, field: &str) -> bool {
    let is_secret_name =
        |(key, name): (&String, &Value)| matches(PAIR_NAMES, key) && name.as_str().is_some_and(signs::is_secret_name);
    matches(PAIR_VALUES, field) && pair.as_object().is_some_and(|fields| fields.iter().any(is_secret_name))
}

fn reads_like_one(place: &Place, value: &Value) -> bool {
    let Some(text) = value.as_str() else { return false };
    if text.starts_with("arn:") && !text.contains(char::is_whitespace) {
        return false;
    }
    let is_unsearched = place.documents >= document::DEEPEST && text.trim_start().starts_with(['{', '[']);
    signs::has_login(text)
        || signs::has_sql_password(text)
        || is_unsearched
        || text.contains("PRIVATE KEY-----")
        || (place.document != Some(Document::Policy) && is_under_secret_name(place))
        // A document is searched part by part.
        || (signs::has_assignment(text) && document::parse(place, value).is_none())
}

/// The keys of `passwords = { alice = "..." }` say nothing, so there the map's name counts.
fn is_under_secret_name(place: &Place) -> bool {
    let above = place.spelled.strip_suffix(place.name()).and_then(|above| above.rsplit('.').nth(1));
    let is_collection = |name: &str| name.ends_with('s') && signs::is_secret_name(name);
    let is_keyed = place.role == Role::Entry || place.document == Some(Document::Other);
    signs::is_secret_name(place.name()) || is_keyed && above.is_some_and(is_collection)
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
            let shown = |key: &str, field: &Value| {
                let is_hidden = is_value_of_secret_pair(value, key) && !value::is_blank(field);
                if is_hidden { value::SENSITIVE.into() } else { redact(&place.key(key), field) }
            };
            fields.iter().map(|(key, field)| (key.clone(), shown(key, field))).collect()
        }
        _ => match document::parse(place, value) {
            Some(parsed) => {
                let redacted = redact(&place.inside(&parsed), &parsed);
                // YAML has comments, which only the text shows.
                let is_commented =
                    value::document(value).is_none() && value.as_str().is_some_and(signs::has_assignment);
                if redacted == parsed && !is_commented { value.clone() } else { redacted.to_string().into() }
            }
            // What should be a document and is none cannot be searched for secrets.
            None if place.is_top_level() && place.is_named("container_definitions|container_properties") => {
                value::SENSITIVE.into()
            }
            None => value.clone(),
        },
    }
}
