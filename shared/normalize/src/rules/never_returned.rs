use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::facts::Attribute;
use crate::place::{Role, Table};
use crate::secrets;
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "never-returned",
    summary: "the service never returns this argument",
    cause: "Some arguments steer only the provider, or are taken by the service and never shown again. They read back \
        as unset, after an import above all.",
    evidence: "The live side has no value, and the argument is write-only in its schema, a password or key, or on the \
        list of those that only the provider uses. A change from one value to another is an edit.",
    cure: "Apply once, so that the state records the argument.",
    logic: Logic::Explanation(explain),
};

const UNRETURNED: Table = &[
    (
        "*",
        "timeouts|force_*|skip_*|wait_for_*|wait_until_*|*_timeout_in_minutes|*_wo_version|deletion_policy|\
            retain_on_delete",
    ),
    (
        "aws*",
        "apply_immediately|allow_major_version_upgrade|allow_overwrite|overwrite|publish|final_snapshot_*|\
            delete_automated_backups",
    ),
    (
        "aws*",
        "*deletion_window_in_days|recovery_window_in_days|bypass_*_check|revoke_rules_on_delete|\
            ignore_failed_scaling_activities",
    ),
    (
        "aws*",
        "triggers|snapshot_identifier|snapshot_name|snapshot_arns|source_region|restore_to_point_in_time|s3_import|\
            blue_green_update",
    ),
    (
        "aws_rds_cluster",
        "enable_global_write_forwarding|enable_local_write_forwarding|db_instance_parameter_group_name",
    ),
    (
        "aws_db_instance|aws_rds_cluster|aws_redshift_cluster|aws_docdb_cluster",
        "manage_master_*password|upgrade_storage_config",
    ),
    (
        "aws_lambda_function|aws_lambda_layer_version",
        "filename|s3_bucket|s3_key|s3_object_version|replace_security_groups_on_destroy|replacement_security_group_ids",
    ),
    ("aws_instance|aws_spot_instance_request", "user_data_replace_on_change|get_password_data"),
    ("aws_autoscaling_group", "min_elb_capacity|instance_refresh|initial_lifecycle_hook"),
    (
        "aws_ecs_service|aws_ecs_task_definition|aws_launch_template",
        "sigint_rollback|track_latest|update_default_version",
    ),
    ("aws_sns_topic_subscription", "endpoint_auto_confirms"),
    ("aws_elasticache_replication_group", "auth_token_update_strategy|security_group_names"),
    (
        "aws_eks_*",
        "resolve_conflicts*|preserve|bootstrap_self_managed_addons|\
            access_config.bootstrap_cluster_creator_admin_permissions",
    ),
    ("aws_s3_bucket|aws_s3_object", "acl|source|source_hash"),
    ("aws_key_pair", "public_key"),
    ("aws_cloudformation_stack*", "template_url|policy_body|policy_url|on_failure|operation_preferences"),
    ("aws_organizations_account", "role_name|iam_user_access_to_billing|close_on_deletion|create_govcloud"),
    ("aws_api_gateway_rest_api|aws_apigatewayv2_api", "body|put_rest_api_mode|fail_on_warnings"),
    ("aws_ebs_volume|aws_volume_attachment", "final_snapshot|stop_instance_before_detaching"),
    ("google_*", "allow_stopping_for_update|remove_default_node_pool|disable_on_destroy|disable_dependent_services"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !value::is_blank(difference.live) || place.document.is_some() || place.role == Role::Member {
        return None;
    }
    let is_password = || {
        // These are read back, so one that is missing was removed.
        let may_be_removed = place.is_named("value|*secret_string")
            || place.is("*", "*variables.*|*tags.*|*settings.*|data.*|*_vars.*|*parameters.*")
                && place.role == Role::Entry;
        difference.declared.is_string()
            && !may_be_removed
            && (secrets::has_secret_name(place) || place.has_fact(Attribute::is_sensitive) && place.is_named("*key"))
    };
    (place.has_fact(Attribute::is_write_only) || place.is_in(UNRETURNED) || is_password())
        .then(|| Reason::new(RULE.summary))
}
