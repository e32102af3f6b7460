//! Terraform composes the accents of every string and key that it handles (NFC), whatever AWS has stored.

use serde_json::Value;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::resource::Attributes;

/// Gives values that never passed through Terraform the form that a state would have.
pub fn compose_accents(attributes: &mut Attributes) {
    attributes.values_mut().for_each(compose);
    let decomposed: Vec<_> = attributes.keys().filter(|key| !is_nfc(key)).cloned().collect();
    for key in decomposed {
        let composed: String = key.nfc().collect();
        // Beside its twin it is another entry, which must not be lost.
        if !attributes.contains_key(&composed)
            && let Some(value) = attributes.remove(&key)
        {
            attributes.insert(composed, value);
        }
    }
}

fn compose(value: &mut Value) {
    match value {
        Value::String(text) if !is_nfc(text) => *text = text.nfc().collect(),
        Value::Array(members) => members.iter_mut().for_each(compose),
        Value::Object(fields) => compose_accents(fields),
        _ => {}
    }
}
