//! S3.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const BUCKET: Parent = Parent { types: "aws_s3_bucket", key: "bucket" };

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_s3_bucket*", &[
            at("*rule.blocked_encryption_types", Default(r#"["NONE"]"#)),
            at("*rule.blocked_encryption_types", NewDefault(r#"["SSE-C"]"#)),
        ]),
        about("aws_s3_bucket", &[
            at("server_side_encryption_configuration.*.sse_algorithm", Default("AES256")),
            at("request_payer", Default("BucketOwner")),
            at("lifecycle_rule*", Guards),
        ]),
        about("aws_s3_bucket|aws_s3_bucket_policy", &[]).judged_by("aws_flow_log|aws_cloudfront_origin_access_identity"),
        about("aws_s3_bucket_lifecycle_configuration", &[
            at("transition_default_minimum_object_size", Default("all_storage_classes_128K")),
            at("rule*", Guards),
        ]),
        about("aws_s3_bucket_replication_configuration", &[
            at("rule.delete_marker_replication.status", Default("Disabled")),
            at("rule", OrderFree),
            at("rule*", Guards),
        ]),
        about("aws_s3_bucket_notification", &[at("lambda_function|queue|topic", OrderFree)]),
        about("aws_s3_bucket_website_configuration", &[
            at("routing_rules", Follows(&["routing_rule"])),
            at("redirect_all_requests_to*|routing_rule*", Guards),
        ]),
        about("aws_s3_bucket_versioning", &[at("versioning_configuration.mfa_delete", Default("Disabled"))]),
        about("aws_s3_access_point|aws_s3control_access_point_policy", &[at("has_public_access_policy", Follows(&["policy"]))]),
        about("aws_s3_object", &[at("storage_class", Default("STANDARD"))]),
        about("aws_s3_object|aws_s3_bucket_object", &[at("content|content_base64", Secret)]),
    ],
    families: &[
        Parent { types: "aws_s3_access_point", key: "arn" }.mirror("policy", &[
            sets("aws_s3control_access_point_policy", "access_point_arn"),
        ]),
        BUCKET.mirror("policy", &[sets("aws_s3_bucket_policy", "bucket")]),
        BUCKET.mirror("cors_rule", &[sets("aws_s3_bucket_cors_configuration", "bucket")]),
        BUCKET.mirror("versioning", &[
            sets("aws_s3_bucket_versioning", "bucket").holding(&[held("*", &["versioning_configuration"])]),
        ]),
        BUCKET.mirror("logging", &[
            sets("aws_s3_bucket_logging", "bucket").holding(&[held("*", &["target_bucket", "target_prefix"])]),
        ]),
        BUCKET.mirror("lifecycle_rule", &[
            sets("aws_s3_bucket_lifecycle_configuration", "bucket").holding(&[held("*", &["rule"])]),
        ]),
        BUCKET.mirror("server_side_encryption_configuration", &[
            sets("aws_s3_bucket_server_side_encryption_configuration", "bucket").holding(&[held("*", &["rule"])]),
        ]),
        BUCKET.mirror("website|website_domain|website_endpoint", &[
            sets("aws_s3_bucket_website_configuration", "bucket").holding(&[
                held("website", &["error_document", "index_document", "redirect_all_requests_to", "routing_rules"]),
                same("website_*"),
            ]),
        ]),
        BUCKET.mirror("acl|grant", &[
            sets("aws_s3_bucket_acl", "bucket").holding(&[same("acl"), held("grant", &["access_control_policy.grant"])]),
        ]),
        BUCKET.mirror("acceleration_status", &[
            sets("aws_s3_bucket_accelerate_configuration", "bucket").holding(&[held("*", &["status"])]),
        ]),
        BUCKET.mirror("request_payer", &[
            sets("aws_s3_bucket_request_payment_configuration", "bucket").holding(&[held("*", &["payer"])]),
        ]),
        BUCKET.mirror("replication_configuration", &[
            sets("aws_s3_bucket_replication_configuration", "bucket").holding(&[held("*", &["role", "rule"])]),
        ]),
        BUCKET.mirror("object_lock_configuration|object_lock_enabled", &[
            sets("aws_s3_bucket_object_lock_configuration", "bucket").holding(&[
                held("object_lock_configuration", &["object_lock_enabled", "rule"]),
                implied("object_lock_enabled"),
            ]),
        ]),
    ],
};
