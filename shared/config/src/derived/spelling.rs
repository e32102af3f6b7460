//! Keys of Terraform files, as an ignore spells them.

/// `.key` or `["key"]`, as a finding spells it.
pub(super) fn key_step(key: &str) -> String {
    if hcl_edit::Ident::try_new(key).is_ok() {
        format!(".{key}")
    } else {
        format!("[{}]", serde_json::Value::from(key))
    }
}
