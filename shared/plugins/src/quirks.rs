//! What is known of single providers, and that no schema says. A provider without a row needs none.

use serde_json::{Value, json};
use truedrift_config::Pattern;
use truedrift_normalize::{Attributes, Resource};

/// Types that are not handed to their plugin, and why.
const NEVER_READ: &[(&[&str], &str)] = &[
    (&["vault_*_login", "vault_pki_secret_backend_acme_eab", "vault_terraform_cloud_secret_creds"], RENEWS),
    (&["shell_script"], "its plugin reads it by running a command that the state holds"),
    (&["vault_pki_secret_backend_config_ca"], ASKS_NOTHING),
];

const RENEWS: &str = "its plugin can renew or make a credential when it reads it";
const ASKS_NOTHING: &str = "its plugin gives the state back without looking";

/// The plugin, or the API behind it, says "gone" of what it may not see.
const DENIAL_READS_AS_GONE: &[&str] = &["vault_generic_secret", "vault_token", "github_*", "gitlab_*"];

/// The plugin reads a missing one as present, with this attribute empty. The server would refuse such a one.
const GONE_WHEN_EMPTY: &[(&str, &str)] =
    &[("vault_policy", "policy"), ("vault_egp_policy", "policy"), ("vault_rgp_policy", "policy")];

/// Parts of another object, and settings that every server has.
const FOUND_ANYWHERE: &[&str] = &[
    "kubernetes_annotations",
    "kubernetes_env",
    "kubernetes_labels",
    "kubernetes_node_taint",
    "kubernetes_*_data",
    "postgresql_default_privileges",
    "postgresql_extension",
    "postgresql_grant",
    "vault_identity_oidc",
    "vault_*config*",
];

/// Without any of these settings and variables, the plugin would call a server that nobody named, such as localhost.
pub(crate) struct Whereabouts {
    pub settings: &'static [&'static str],
    pub variables: &'static [&'static str],
}

pub(crate) fn why_never_read(resource: &Resource) -> Option<&'static str> {
    let recorded = |name| resource.recorded.as_ref().and_then(|recorded| recorded.get(name)).unwrap_or(&Value::Null);
    match resource.type_name.as_str() {
        _ if recorded("disable_read") == true => Some(ASKS_NOTHING),
        "vault_token" if !recorded("renew_min_lease").is_null() && recorded("renew_min_lease") != 0 => Some(RENEWS),
        name => NEVER_READ.iter().find(|(types, _)| is_among(name, types)).map(|(_, why)| *why),
    }
}

/// From any other plugin, a reply with nothing in it is a broken one.
pub(crate) fn says_gone_by_an_empty_reply(type_name: &str) -> bool {
    type_name == "kubernetes_manifest"
}

pub(crate) fn denial_reads_as_gone(type_name: &str) -> bool {
    is_among(type_name, DENIAL_READS_AS_GONE)
}

/// Whether a state that the plugin gave, with these `warnings`, stands for one that is gone.
pub(crate) fn means_gone(type_name: &str, live: &Attributes, warnings: &[String]) -> bool {
    let is_emptied =
        |&(listed, name): &(&str, &str)| listed == type_name && live.get(name).is_some_and(|text| text == "");
    // Kubernetes' types that edit another object keep their state when that object goes.
    let tells_of_deletion = |warning: &String| {
        matches!(
            warning.as_str(),
            "Resource deleted" | "ConfigMap deleted" | "Secret deleted" | "Node has been deleted"
        )
    };
    GONE_WHEN_EMPTY.iter().any(is_emptied) || warnings.iter().any(tells_of_deletion)
}

/// Whether finding one says nothing of which server was asked.
pub(crate) fn is_found_anywhere(resource: &Resource) -> bool {
    let is_built_in = resource.type_name == "postgresql_schema" && resource.recorded_str("name") == Some("public");
    is_built_in || is_among(&resource.type_name, FOUND_ANYWHERE)
}

fn is_among(type_name: &str, types: &[&str]) -> bool {
    types.iter().any(|pattern| Pattern::new(pattern).matches(type_name))
}

pub(crate) fn whereabouts(provider: &str) -> Option<Whereabouts> {
    match provider {
        "kubernetes" => Some(Whereabouts {
            settings: &["host", "config_path", "config_paths"],
            variables: &["KUBE_HOST", "KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS", "KUBERNETES_SERVICE_HOST"],
        }),
        "vault" => Some(Whereabouts { settings: &["address"], variables: &["VAULT_ADDR"] }),
        _ => None,
    }
}

/// Settings for where the user gives none.
pub(crate) fn defaults(provider: &str) -> Vec<(&'static str, Value)> {
    match provider {
        // Its own 25 attempts outlast any timeout, and the error would be lost.
        "aws" | "awscc" => vec![("max_retries", 4.into())],
        "azurerm" => vec![("features", json!({}))],
        _ => Vec::new(),
    }
}

/// Settings that keep a provider from writing while it is configured, whatever the user gives. `has` asks its schema.
pub(crate) fn overrides(has: impl Fn(&str) -> bool) -> Vec<(&'static str, Value)> {
    // azurerm 4 has both the old and the new way to register nothing, and refuses them together.
    let skips_registration = if has("resource_provider_registrations") { Value::Null } else { true.into() };
    vec![
        ("skip_child_token", true.into()),
        ("resource_provider_registrations", "none".into()),
        ("resource_providers_to_register", Value::Null),
        ("skip_provider_registration", skips_registration),
    ]
}
