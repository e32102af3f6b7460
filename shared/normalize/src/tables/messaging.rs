//! SQS, SNS, EventBridge, Step Functions, MQ and SES.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const QUEUE: Parent = Parent { types: "aws_sqs_queue", key: "id" };

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("*_sqs_queue", &[
            at("visibility_timeout_seconds|visibility_timeout", Default("30")),
            at("message_retention_seconds|message_retention_period", Default("345600")),
            at("kms_data_key_reuse_period_seconds", Default("300")),
            at("sqs_managed_sse_enabled", Default("true")),
            at("deduplication_scope", Default("queue")),
            at("fifo_throughput_limit", Default("perQueue")),
        ]),
        about("*_sns_topic", &[
            at("tracing_config", Default("PassThrough")),
            at("signature_version", Default("1")),
            at("fifo_throughput_scope", Default("Topic")),
        ]),
        about("*_sns_*subscription", &[at("filter_policy_scope", Default("MessageAttributes"))]),
        about("*_sns_*", &[
            at("delivery_policy.*disableSubscriptionOverrides|delivery_policy.guaranteed", Default("false")),
            at("delivery_policy.*.backoffFunction", Default("linear")),
            at("delivery_policy.*.numMaxDelayRetries|delivery_policy.*.numNoDelayRetries|\
                delivery_policy.*.numMinDelayRetries", Default("0")),
        ]),
        about("aws_sns_topic_subscription", &[at("endpoint_auto_confirms", ProviderOnly), at("endpoint", Guards)]),
        about("aws_sns_topic_subscription|awscc_sns_subscription|awscc_sns_topic", &[
            at("endpoint|subscription.endpoint", Secret),
        ]),
        about("aws_cloudwatch_event_*", &[at("event_bus_name", Default("default"))]),
        about("aws_cloudwatch_event_rule|awscc_events_rule|*_scheduler_schedule", &[at("state", Default("ENABLED"))]),
        about("aws_cloudwatch_event_rule", &[
            at("is_enabled", Default("true")),
            at("is_enabled", Follows(&["state"])),
            at("state|is_enabled", KeptWhenUnset),
        ]),
        about("aws_cloudwatch_event_target|*_scheduler_schedule", &[
            at("*retry_policy.maximum_retry_attempts", Default("185")),
            at("*retry_policy.maximum_event_age_in_seconds", Default("86400")),
            at("*.task_count", Default("1")),
        ]),
        about("aws_cloudwatch_event_target|awscc_events_rule|*_scheduler_schedule|*_pipes_pipe", &[
            at("*input|*input_template|*header_parameters|*query_string_parameters", Secret),
        ]),
        about("aws_cloudwatch_event_api_destination", &[at("invocation_endpoint", Secret), at("invocation_endpoint", Guards)]),
        about("aws_sesv2_configuration_set", &[at("suppression_options.suppressed_reasons", OrderFree)]),
        about("aws_cloudwatch_event_connection", &[
            at("auth_parameters.api_key.value|auth_parameters.basic.password|\
                auth_parameters.oauth.client_parameters.client_secret", NeverReturned),
        ]),
        about("aws_sfn_state_machine", &[
            at("logging_configuration.level", Default("OFF")),
            at("encryption_configuration.type", Default("AWS_OWNED_KEY")),
        ]),
        about("aws_mq_*", &[at("authentication_strategy|storage_type|deployment_mode|*.day_of_week", Caseless)]),
        about("aws_mq_broker", &[
            at("engine_version", Upgraded { opt_in: "auto_minor_version_upgrade" }),
            at("user.password|ldap_server_metadata.service_account_password", NeverReturned),
        ]),
    ],
    families: &[
        QUEUE.mirror("policy", &[sets("aws_sqs_queue_policy", "queue_url")]),
        QUEUE.mirror("redrive_policy", &[sets("aws_sqs_queue_redrive_policy", "queue_url")]),
        QUEUE.mirror("redrive_allow_policy", &[sets("aws_sqs_queue_redrive_allow_policy", "queue_url")]),
        Parent { types: "aws_sns_topic", key: "arn" }.mirror("policy", &[sets("aws_sns_topic_policy", "arn")]),
    ],
};
