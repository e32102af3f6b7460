//! What touches access, exposure, encryption, protection, backups or logging, in any provider's names.

use serde_json::Value;

use crate::model::finding::Severity;
use crate::model::pattern::{matches, words};
use crate::model::value;
use crate::place::{Document, Place};
use crate::tables::row::Fact;

/// Types of which every setting guards something.
const GUARDING_TYPES: &str = "*security_group*|*secgroup*|*network_acl*|*firewall*|*network_policy*|*_waf*|aws_iam_*|\
    awscc_iam_*|*_iam_member|*_iam_binding|*_iam_policy|*role_assignment|*role_binding*|*_permission|*_permissions|\
    aws_route|*route_table*|*internet_gateway*|*_kms_*|*public_access_block|*encryption*|*_versioning|\
    *ownership_controls|*_acl|*_backup_*|*object_lock*|*_flow_log|*cloudtrail*|*_logging*|*_protection*|\
    *_security_rule|*_access_policy|*_diagnostic_setting|*_grant";

/// Patterns for the [`words`] of a dotted name.
const GUARDING_WORDS: [&str; 6] = [
    // Access
    "_policy_|_policy_data_*|*_policy_document_*|*_policy_text_*|*_resource_policy_*|*_bucket_policy_*|*_key_policy_*|\
        *_access_*|*principal*|*_role_*|*_roles_*|*iam_*|*permission*|*_acl_*|*_acls_*|*_grant_*|*_grants_*|*_auth_*|\
        *authenticat*|*authoriz*|*_oauth*|*_oidc_*|*_saml_*|*_sso_*|*_mfa_*|*_rbac_*|*password*|*_trusted_*|\
        _key_name_|*_ssh_*|*_oslogin_*|*_metadata_options_*|*privilege*|*_service_account*|*_identity_*|*_scopes_*|\
        *_admin_*|*_admins_*|*_administrator*|*_superuser_*|*_owners_*|_members_|_users_|_groups_|*_policies_*|\
        *_capabilities_*|*_run_as_*|*_anonymous*|*_sharing_*|*_shared_with_*|\
        _callbacks_|*_callback_url*|*_redirect_uri*|*_parameter_group_name_|*_option_group_name_|*_reviewers_*|\
        *_token_ttl_|*_token_max_ttl_|*_startup_script_*|*_serial_port_*",
    // Exposure
    "*public*|*security_group*|*_security_*|*ingress*|*egress*|*cidr*|_internal_|*subnet*|_vpc_config*|\
        *_source_dest_check_*|*_ip_forward*|*_http_endpoint_*|_visibility_|_visibility_level_|*_firewall*|*_network_rule*|*_ip_rules_*|\
        *_ip_restriction*|*_ip_range*|*_ip_filter*|*_source_ranges_*|*_allowed_*|*_allowlist*|*_whitelist*|*_deny_*|\
        *_denied_*|*_default_action_*|*_bypass*|*_route_table*|*_cors_*|_website_*|*_waf_*|*_external_ip*|\
        *_private_endpoint_*|*_private_cluster_*|*_host_network_*|*_host_pid_*|*_host_path_*|*_load_balancer_type_*|\
        *_dns_servers_*|*_web_origins_*|*_push_endpoint_*",
    // Encryption
    "*encrypt*|*kms*|*ssl*|*tls*|*_https_*|*certificate*|*_sse_*|*protocol_policy_*|*_cmek_*|*_cipher*|\
        *_managed_key*|*_key_vault_key*|*_rotation_*|*_dnssec*|*_ftps_*",
    // Protection
    "*protect*|*_termination_|*_disable_api_*|*_lock_*|*_locked_*|*_immutab*|*_mutability_*|*_soft_delete*|*_purge_*|\
        *_shielded_*|*_secure_*|*_scan*|*_threat_*|*_defender_*|*_prevent*|*_high_availability_*",
    // Backups
    "*backup*|*_snapshot_retention*|*point_in_time*|*_pitr_*|*_versioning*|*_backtrack_*|*_replication_configuration*|\
        *_replication_type_*|*_retention_policy_*|*_retention_in_days_*|*_retention_days_*|*_data_retention_*",
    // Logging
    "*logging*|*_log_*|*_logs_*|*_audit*|*_diagnostic*",
];

/// What has such a word in its name, and guards nothing.
const FALSE_FRIENDS: &str = "*_backup_window_*|*_access_tier_|*_access_time_*|*_access_modes_|*_termination_policies_|\
    *_lock_token_|*_log_level_|*_log_format_";

/// What describes a resource.
const LABELS: &str = "tags|tags.*|tag|tag.*|*.tags.*|*labels.*|description|*.description";

/// The observed half of a Kubernetes object, and its likes.
const STATUS_BLOCKS: &str = "*_status_*_|*_conditions_*|*_condition_last_*|*_terminal_condition_*|*_managed_fields_*|\
    _effective_*|_primary_name_|_primary_state_|_versions_*|*_kube_config_*|*_kube_admin_config_*";

/// Last names under which a service reports on a resource.
const REPORTS: &str = "*_status_|*_state_|*_phase_|*_ready_|_ready_for_*|*_healthy_|*_health_|*_reconciling_|*_running_|\
    *_available_|*_pending_|*_in_progress_|_is_primary_|_primary_|_is_default_|_leader_|_satisfies_*|_observed_*|\
    _current_*|_actual_*|_last_*|_latest_*|_next_*|_earliest_*|*_used_*|*_usage_|*_at_|*_time_|*_timestamp_|*_date_|\
    *_not_after_|*_not_before_|*_serial_number_|*_pem_|*_ca_cert_|*_ca_certificate_|*_ip_|*_ips_|*_ip_address_|\
    *_ip_addresses_|*_ip_address_list_|*_fqdn_|*_dns_|*_dns_name_|*_hostname_|*_etag_|*_fingerprint_";

/// With these an address is a setting.
const SETTINGS: &str = "*_allow*|*_source_*|*_trusted_*|*_authoriz*|*_white*|*_deny_*|*_block*|*_rule*|*_restrict*|\
    *_assign_*|*_associate_*|*_enable*|*_disable*|*_no_*|*_use_*|*_external_ips_|*_ftps_*";

pub(crate) fn severity(place: &Place) -> Severity {
    if is_guard(place) { Severity::High } else { Severity::Normal }
}

pub(crate) fn is_guard(place: &Place) -> bool {
    if place.is_known(Fact::Guards) || place.document == Some(Document::Policy) {
        return true;
    }
    let words = words(&place.attribute);
    let by_name = || GUARDING_WORDS.iter().any(|pattern| matches(pattern, &words)) && !matches(FALSE_FRIENDS, &words);
    !is_label(place) && (matches(GUARDING_TYPES, place.type_name) || by_name()) && !is_report(place)
}

/// Whether `value`, which comes or goes as a whole, sets anything that guards.
pub(crate) fn holds_guard(place: &Place, value: &Value) -> bool {
    match value {
        Value::Array(members) => members.iter().any(|member| holds_guard(&place.member(), member)),
        Value::Object(fields) => fields.iter().any(|(name, field)| holds_guard(&place.key(name), field)),
        _ => !value::is_unset(value) && is_guard(place),
    }
}

pub(crate) fn is_label(place: &Place) -> bool {
    matches(LABELS, &place.attribute)
}

/// Where no schema says what is read-only, the name has to tell what the service fills in. That only ever keeps a value
/// from counting as a guard: it excuses nothing that an apply would put back.
pub(crate) fn is_report(place: &Place) -> bool {
    let by_name = || matches(REPORTS, &words(place.name())) && !matches(SETTINGS, &words(&place.attribute));
    !place.has_schema && place.document.is_none() && (is_in_status(place) || by_name() || place.is_known(Fact::Reports))
}

pub(crate) fn is_in_status(place: &Place) -> bool {
    !place.has_schema && matches(STATUS_BLOCKS, &words(&place.attribute))
}
