//! What gives away a secret that nothing marks: its name, or the text around it.

use crate::model::pattern::{matches, words};

/// Names, without case or separators, whose text is a credential wherever they stand.
const CREDENTIALS: &str = "*password|*passwd|*passphrase|*secret|*secretstring|*secretkey|*secretaccesskey|*primaryaccesskey|*secondaryaccesskey|*token|\
    *apikey|*privatekey|*privatekeypem|*presharedkey|*credential|*credentials|*connectionstring|*webhookurl";

/// Patterns for the [`words`] of a name, in which the telling word may be plural or stand anywhere.
const TELLING_WORDS: &str = "*password*|*passwd*|*passphrase*|*_pwd_*|*_pass_|*_secret_*|*secrets_|*_token_*|*tokens_|\
    *_credential_*|*_credentials_*|*_apikey*|*_api_key*|*_private_key*|*_shared_key_|*_shared_keys_|*_psk_|\
    *_connection_string*|*_webhook_urls_|*_account_key_|*_shared_access_key_|*_shared_access_signature_|\
    *_signing_key_|*_master_key_|*_license_key_|*_auth_key_";

/// A name with one of these says something about a secret, or where it is kept.
const ABOUT: &str = "*_id_|*_ids_|*_arn_|*_arns_|*_ar_ns_|*_name_|*_names_|*_prefix_|*_path_|*_file_|*_ref_|*_url_|\
    *_uri_|*_endpoint_|*_location_|*_source_|*_sources_|*_provider_|*_providers_|*_type_|*_types_|*_kind_|*_format_|\
    *_mode_|*_method_|*_algorithm_|*_encryption_|*_policy_|*_strategy_|*_status_|*_state_|*_version_|*_stage_|\
    *_length_|*_size_|*_count_|*_age_|*_ttl_|*_time_|*_date_|*_at_|*_days_|*_seconds_|*_period_|*_duration_|\
    *_lifetime_|*_timeout_|*_validity_|*_expir*|*_enabled_|*_required_|*_role_|*_scope_|*_scopes_|*_issuer_|\
    *_audience_|*_domains_|*_description_|*_history_|*_units_|_http_tokens_|*_max_*tokens_|_validate_*|_require_*|\
    *_json_key_|*_identifier_|*_expression_|*_generation_|*_encoding_|*_alias_|*_reference_|*_host_|*_stages_|\
    *_arn_list_|*_public_keys_|_dkim_*|*_policies_|*_cidrs_";

/// In a URL's query, these are credentials too.
const IN_A_QUERY: &str = "key|code|sig|*signature|auth|jwt";

pub(super) fn is_credential_name(name: &str) -> bool {
    let name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    matches(CREDENTIALS, &name.to_ascii_lowercase())
}

pub(super) fn is_secret_name(name: &str) -> bool {
    let words = words(name);
    is_credential_name(name)
        || matches(TELLING_WORDS, &words) && (!matches(ABOUT, &words) || words.contains("_webhook_"))
}

/// Whether any URL in `text` has a password, or a token in the place of a user.
pub(super) fn has_login(text: &str) -> bool {
    text.match_indices("://").any(|(at, mark)| {
        let rest = &text[at + mark.len()..];
        let url = rest.split(|c: char| c == '"' || c.is_whitespace()).next().unwrap_or_default();
        let authority = url.split('/').next().unwrap_or_default();
        match authority.rsplit_once('@') {
            Some((login, _)) => login.contains(':') || text[..at].ends_with("https") && !login.contains('?'),
            // A password may hold a slash, and what stands before that is then no port.
            None => authority.rsplit_once(':').is_some_and(|(_, port)| {
                !port.bytes().all(|byte| byte.is_ascii_digit() || byte == b']') && url.contains('@')
            }),
        }
    })
}

/// Whether `text` is a statement such as `CREATE ROLE app PASSWORD '...'`, and no template for one.
pub(super) fn has_sql_password(text: &str) -> bool {
    text.match_indices('\'').any(|(at, _)| {
        let before = text[..at].trim_end().as_bytes();
        let is_last =
            |words: &&str| before[before.len().saturating_sub(words.len())..].eq_ignore_ascii_case(words.as_bytes());
        before.len() < at && ["password", "identified by"].iter().any(is_last) && !text[at + 1..].starts_with("{{")
    })
}

/// Whether `text` gives a secret name a value, as a query, a connection string, a command or a settings file does.
pub(super) fn has_assignment(text: &str) -> bool {
    text.match_indices(['=', ':']).any(|(at, sign)| {
        let (before, after) = (text[..at].trim_end_matches([' ', '"', '\'']), &text[at + 1..]);
        let outside = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c));
        let name = &before[outside.len()..];
        let value = after.trim_start_matches([' ', '"', '\'']);
        // The parts of an ARN or an action stand close to their colons.
        let is_assigned = sign == "=" || value.len() < after.len();
        let is_literal = !value.is_empty()
            && !value.starts_with(['&', ';', '=', '\n', '\r'])
            && !["${", "{{", "arn:", "true", "false", "null"].iter().any(|start| value.starts_with(start));
        let is_in_query = || outside.ends_with(['?', '&']) && matches(IN_A_QUERY, &name.to_ascii_lowercase());
        let is_header = || name.eq_ignore_ascii_case("authorization");
        is_assigned && is_literal && (is_secret_name(name) || is_in_query() || is_header())
    })
}
