//! A state keeps a KMS key as it was configured, perhaps by alias, while many services answer with the key's ARN.

use truedrift_normalize::facts::Attribute;

use crate::reader::*;
use crate::services::kms::has_alias;

pub const ACTION: &str = "kms:ListAliases";

/// Keys stand at the top or in a block such as `sse_specification`, and some schemas are too large to search whole.
const DEEPEST: usize = 3;

/// Whether a type has a place for a key, and so may need [`ACTION`].
pub fn may_name_a_key(facts: &Attribute) -> bool {
    fn search(facts: &Attribute, depth: usize) -> bool {
        depth <= DEEPEST && facts.children().any(|(name, child)| name.contains("kms") || search(child, depth + 1))
    }
    search(facts, 1)
}

/// Brings along each recorded alias that belongs to the live key in its place.
pub async fn bring(aws: &Aws, resource: &Resource, found: &mut Found) {
    let mut pairs = Vec::new();
    for (name, live) in &found.attributes {
        collect(name, resource.recorded_value(name), live, 1, &mut |alias, key| pairs.push((name.clone(), alias, key)));
    }
    for (attribute, alias, key) in pairs {
        let evidence = has_alias(aws, &key, &alias)
            .await
            .map(|has| Vec::from_iter(has.then(|| object! { "name" => &alias, "target_key_id" => &key })));
        found.relate("aws_kms_alias", &[&attribute], evidence);
    }
}

fn collect(name: &str, recorded: &Value, live: &Value, depth: usize, pair: &mut dyn FnMut(String, String)) {
    match (recorded, live) {
        (Value::String(recorded), Value::String(key)) if name.contains("kms") && key.contains(":key/") => {
            if let Some(start) = recorded.find("alias/") {
                pair(recorded[start..].to_owned(), key.clone());
            }
        }
        (Value::Array(recorded), Value::Array(live)) => {
            recorded.iter().zip(live).for_each(|(recorded, live)| collect(name, recorded, live, depth, pair));
        }
        (_, Value::Object(fields)) if depth < DEEPEST => {
            fields.iter().for_each(|(name, live)| collect(name, &recorded[name], live, depth + 1, pair));
        }
        _ => {}
    }
}
