//! What holds for every provider, or for every AWS type.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("*", &[
            at("*maintenance_window|*.protocol|protocol|ip_protocol|engine|engine_type|*email|*email_address|\
                *email_addresses", Caseless),
            at("*domain_name|*dns_name|*fqdn|*hostname|*host_name|domain|*name_servers|subject_alternative_names|aliases|\
                *cname", DnsName),
            at("*template_body|*yaml_body|*buildspec|build_spec|configuration_values|data.mapRoles|data.mapUsers", Yaml),
            at("*timezone|*time_zone", Synonyms(&["UTC", "Etc/UTC"])),
            at("redrive_policy.*|*delivery_policy.*|*archive_policy.*", LooseNumbers),

            // Lists of members. Those of pools, policies or origins are often tried in turn.
            at("*group_ids|*subnet_ids|*subnets|*security_groups|*vpc_ids|*route_table_ids|*account_ids|*user_ids|\
                *member_ids|*team_ids|*role_ids|*principal_ids|*identity_ids|*owner_ids|*instance_ids|*zone_ids|\
                *policy_arns|*role_arns|*target_group_arns|*topic_arns|*notification_arns|*resource_arns", OrderFree),
            at("*attribute_definitions|*non_key_attributes|targets.values|*auth_flows|*oauth_flows|\
                *identity_providers", OrderFree),
            at("vpc_zone_identifier|*availability_zones|zones", OrderFree),
            at("*cidr_blocks|*cidrs|*_ranges|*allowed_prefixes|*ip_rules|*address_prefixes", OrderFree),
            at("*log_types|*logs_exports|*log_exports|*alarm_actions|*ok_actions|*insufficient_data_actions", OrderFree),
            at("*allowed_methods|*allowed_origins|*allowed_headers|*expose_headers|*allow_methods|*allow_origins|\
                *allow_headers|*cached_methods", OrderFree),
            at("*scopes|*callback_urls|*logout_urls|*redirect_uris|client_id_list|thumbprint_list|\
                subject_alternative_names|aliases|*.events|events", OrderFree),
            at("*principals|*permissions|members|owners|regions|*resource_types|tags", OrderFree),
            at("redrive_allow_policy.sourceQueueArns|filter_policy.*|event_pattern.*|*filter.pattern.*", OrderFree),

            at("timeouts|force_destroy|force_delete|skip_destroy|skip_final_snapshot|wait_for_*|wait_until_*|\
                deletion_policy|retain_on_delete", ProviderOnly),
            at("performance_insights_*", OffWhen { switch: "performance_insights_enabled", is: "false" }),
            at("monitoring_role_arn", OffWhen { switch: "monitoring_interval", is: "0" }),

            at("*user_data|*user_data_base64|*user_data_base_64|*custom_data|metadata_startup_script|app_settings|\
                config_vars", Secret),
            at("*eaders.Authorization|*eaders.authorization|*custom_header*.value|*custom_headers.header_value|\
                *logConfiguration.options|*log_configuration.options", Secret),
        ]),
        about("aws*", &[
            at("apply_immediately|allow_major_version_upgrade|allow_overwrite|overwrite|final_snapshot_*|\
                delete_automated_backups|*deletion_window_in_days|recovery_window_in_days|bypass_*_check|\
                revoke_rules_on_delete|force_detach*|force_overwrite_*|force_update_*|force_new_deployment|\
                force_delete_warm_pool|*_timeout_in_minutes", ProviderOnly),
        ]).judged_by("aws_kms_alias|aws_kms_key|aws_iam_role|aws_iam_user|aws_security_group|aws_launch_template|\
            aws_ecs_task_definition"),
        about("aws_*", &[
            at("*policy|parameters|metadata|configuration_values", Default(r#""{}""#)),
        ]),
        about("*record|*record_set|*recordset*", &[
            at("records|resource_records|rrdatas|content|value", RecordData),
            at("records|resource_records|rrdatas", OrderFree),
        ]),
        about("*_dns_recordset*|*_dns_zone*|digitalocean_record", &[at("name", DnsName)]),
        about("*_policy", &[at("content", Json)]),
        about("*security_group*|*secgroup*|*network_acl*|*firewall*", &[
            at("protocol|ip_protocol|*.protocol|*.ip_protocol", IpProtocol),
        ]),
        about("*network_acl*|*secgroup*|*firewall*", &[
            at("action|rule_action|*.action|*.rule_action|direction|ether_type|ethertype", Caseless),
        ]),
    ],
    families: &[],
};
