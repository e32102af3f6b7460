//! Lambda.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("*_lambda_function", &[
            at("architectures", Default(r#"["x86_64"]"#)),
            at("ephemeral_storage.size", Default("512")),
            at("memory_size", Default("128")),
            at("timeout", Default("3")),
            at("package_type", Default("Zip")),
            at("reserved_concurrent_executions", Default("-1")),
            at("tracing_config.mode", Default("PassThrough")),
            at("logging_config.log_format", Default("Text")),
            at("logging_config.application_log_level|logging_config.system_log_level", Default("INFO")),
            at("snap_start.apply_on", Default("None")),
            at("snap_start.optimization_status", Default("Off")),
            at("recursive_loop", Default("Terminate")),
        ]),
        about("aws_lambda_function", &[
            at("replace_security_groups_on_destroy|replacement_security_group_ids|publish", ProviderOnly),
            at("code_sha256", Follows(&["image_uri"])),
            at("source_code_hash", Follows(&["code_sha256"])),
            at("code_sha256|source_code_hash|image_uri|code_signing_config_arn", Guards),
        ]),
        about("*_lambda_function_url|*_lambda_url", &[at("invoke_mode", Default("BUFFERED"))]),
        about("*_lambda_event_source_mapping", &[
            at("maximum_retry_attempts|maximum_record_age_in_seconds", Default("-1")),
            at("parallelization_factor", Default("1")),
            at("enabled", Default("true")),
        ]),
        about("*_lambda_*event_invoke_config", &[
            at("maximum_retry_attempts", Default("2")),
            at("maximum_event_age_in_seconds", Default("21600")),
        ]),
        about("aws_lambda_provisioned_concurrency_config", &[
            at("provisioned_concurrent_executions", Scaled {
                dimension: "lambda:function:ProvisionedConcurrency",
                resource_id: "function:{function_name}:{qualifier}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
    ],
    families: &[],
};
