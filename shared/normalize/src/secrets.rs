//! Which values are secret, and how a value is shown without them.

use serde_json::Value;

use crate::facts::Attribute;
use crate::node::dotted;
use crate::place::{Document, Place, Table, is_within, matches};
use crate::rules::embedded_json;
use crate::value;

/// Where people put secrets that nothing marks.
const HIDING_PLACES: Table = &[
    (
        "*",
        "*user_data|*user_data_base64|*user_data_base_64|*custom_data|metadata_startup_script|app_settings|config_vars",
    ),
    (
        "*",
        "*eaders.Authorization|*eaders.authorization|*custom_header*.value|*custom_headers.header_value|\
            *logConfiguration.options|*log_configuration.options",
    ),
    ("aws_sns_topic_subscription|awscc_sns_subscription|awscc_sns_topic", "endpoint|subscription.endpoint"),
    (
        "aws_cloudwatch_event_target|aws_scheduler_schedule|aws_pipes_pipe",
        "*input|*input_template|*header_parameters|*query_string_parameters",
    ),
    (
        "awscc_events_rule|awscc_scheduler_schedule|awscc_pipes_pipe",
        "*input|*input_template|*header_parameters|*query_string_parameters",
    ),
    ("aws_ssm_parameter|awscc_ssm_parameter", "value|insecure_value"),
    ("aws_cloudformation_stack*|awscc_cloudformation_stack*", "parameters|parameter_overrides"),
    ("aws_api_gateway_stage|aws_apigatewayv2_stage|awscc_apigateway*_stage", "variables|stage_variables"),
    ("aws_api_gateway_api_key|awscc_apigateway_api_key", "value"),
    ("aws_lb_listener_rule|aws_alb_listener_rule", "condition.http_header.values"),
    ("aws_elastic_beanstalk_environment", "setting.value|all_settings.value"),
    ("aws_glue_*|awscc_glue_*", "*connection_properties|default_arguments|non_overridable_arguments"),
    ("aws_s3_object|aws_s3_bucket_object|local_*", "content|content_base64"),
    ("helm_release", "values|set.value|metadata.values|manifest"),
    ("kubernetes_secret*|kubernetes_manifest", "data|binary_data|*.data|*.stringData"),
];

/// Lists and maps of variables. A plain string under such a name, like the tag `Environment`, is none.
const VARIABLES: &str = "environment.variables|*.environment|*.Environment|*.environment_variable|\
    *environment_variables|env|*.env|*env_vars";

/// Names, without case or separators, whose text is a secret wherever they stand.
const SECRET_NAMES: &str = "*password|*passwd|*passphrase|*secret|*secretstring|*secretkey|*secretaccesskey|*token|\
    *apikey|*privatekey|*privatekeypem|*presharedkey|*credential|*credentials|*connectionstring|*webhookurl";

/// Whether all that stands here is secret, keys included.
pub(crate) fn is_secret(place: &Place, value: &Value) -> bool {
    let holds_variables = (value.is_array() || value.is_object()) && matches(VARIABLES, &place.attribute);
    is_marked(place)
        || place.has_fact(Attribute::is_sensitive)
        || place.is_in(HIDING_PLACES)
        || holds_variables
        || reads_like_one(place, value)
}

fn is_marked(place: &Place) -> bool {
    place
        .resource
        .sensitive
        .iter()
        .map(|path| dotted(path))
        .any(|mark| mark.is_empty() || is_within(&place.spelled, &mark))
}

pub(crate) fn has_secret_name(place: &Place) -> bool {
    let name: String = place.name().chars().filter(char::is_ascii_alphanumeric).collect();
    matches(SECRET_NAMES, &name.to_ascii_lowercase())
}

fn reads_like_one(place: &Place, value: &Value) -> bool {
    let Some(text) = value.as_str().filter(|text| !text.starts_with("arn:")) else { return false };
    let authority = text.split_once("://").and_then(|(_, rest)| rest.split(['/', '"', ' ']).next());
    let has_login =
        authority.and_then(|authority| authority.split_once('@')).is_some_and(|(login, _)| login.contains(':'));
    let is_unsearched = place.documents >= embedded_json::DEEPEST && text.trim_start().starts_with(['{', '[']);
    has_login
        || is_unsearched
        || text.contains("PRIVATE KEY-----")
        || (place.document != Some(Document::Policy) && has_secret_name(place))
}

/// The value as a finding may hold it.
pub(crate) fn redact(place: &Place, value: &Value) -> Value {
    match value {
        _ if value::is_unknown(value) => value::KNOWN_AFTER_APPLY.into(),
        _ if value::is_blank(value) => value.clone(),
        _ if is_secret(place, value) => value::SENSITIVE.into(),
        Value::Array(members) => {
            let place = place.member();
            members.iter().map(|member| redact(&place, member)).collect()
        }
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), redact(&place.key(key), field))).collect()
        }
        _ => match embedded_json::parse(place, value) {
            Some(document) => {
                let redacted = redact(&place.inside(&document), &document);
                if redacted == document { value.clone() } else { redacted.to_string().into() }
            }
            // What should be a document and is none cannot be searched for secrets.
            None if place.is_top_level() && place.is_named("container_definitions|container_properties") => {
                value::SENSITIVE.into()
            }
            None => value.clone(),
        },
    }
}
