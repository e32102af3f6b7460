//! Which drift is urgent: changes to access, exposure, encryption and backups.

use crate::Severity;
use crate::place::{Document, Place, Table, matches};

/// Any change to these is one of access, exposure, encryption or backups.
const GUARDING_TYPES: &str = "*security_group*|*secgroup*|*network_acl*|*firewall*|*network_policy*|*_waf*|aws_iam_*|\
    awscc_iam_*|*_iam_member|*_iam_binding|*role_assignment|*_permission|aws_route|*route_table*|*internet_gateway*|\
    *_kms_*|*public_access_block|*encryption*|*_versioning|*ownership_controls|*_bucket_acl|*_backup_*|*object_lock*|\
    aws_flow_log|aws_cloudtrail|aws_s3_bucket_lifecycle_configuration|aws_s3_bucket_logging";

const GUARDING_ATTRIBUTES: Table = &[
    // Access
    (
        "*",
        "policy|*policy_document|*policy_text|access_policies|*principal*|*role_arn|role|*iam_*|*permission*|acl|\
            grant|grant.*",
    ),
    ("*", "*authenticat*|*authoriz*|*password*|*trusted_*|*web_acl*|key_name|metadata_options*|*privileged"),
    ("aws_lambda_function", "code_sha256|source_code_hash|image_uri|code_signing_config_arn"),
    // Exposure
    (
        "*",
        "*public*|*security_group*|*ingress*|*egress*|*cidr*|internal|*subnet*|vpc_config*|source_dest_check|\
            enable_http_endpoint",
    ),
    ("aws_lb_listener*|aws_alb_listener*", "port|protocol|*action.type"),
    ("aws_sns_topic_subscription", "endpoint"),
    // Encryption
    ("*", "*encrypt*|*kms*|*ssl*|*tls*|*certificate*|*_sse_*|*protocol_policy"),
    ("aws_ssm_parameter", "type|key_id"),
    // Backups
    (
        "*",
        "*backup_retention*|*snapshot_retention*|*point_in_time*|*deletion_protection*|*termination|versioning*|\
            backtrack_window",
    ),
    ("*", "*object_lock*|*replication_configuration*|retention_in_days|delete_automated_backups"),
];

/// What describes a resource and guards nothing.
const LABELS: &str = "tags|tags.*|tag|tag.*|labels.*|description|*.description";

pub(crate) fn of(place: &Place) -> Severity {
    let guards = place.document == Some(Document::Policy)
        || matches(GUARDING_TYPES, place.type_name)
        || place.is_in(GUARDING_ATTRIBUTES);
    if guards && !matches(LABELS, &place.attribute) { Severity::High } else { Severity::Normal }
}
