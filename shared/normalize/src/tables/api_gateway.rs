//! API Gateway and CloudFront.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_api_gateway_integration", &[at("timeout_milliseconds", Default("29000"))]),
        about("aws_api_gateway_integration|aws_apigatewayv2_integration", &[
            at("connection_type", Default("INTERNET")),
            // A fixed header is how a backend knows the gateway.
            at("request_parameters", Secret),
        ]),
        about("aws_api_gateway_rest_api", &[at("binary_media_types", OrderFree)]),
        about("aws_apigatewayv2_stage", &[at("deployment_id", MovesWhen { attribute: "auto_deploy", is: "true" })]),
        about("aws_api_gateway_rest_api|aws_apigatewayv2_api", &[at("put_rest_api_mode|fail_on_warnings", ProviderOnly)]),
        about("aws_api_gateway_stage|aws_apigatewayv2_stage|awscc_apigateway*_stage", &[
            at("variables|stage_variables", Secret),
        ]),
        about("aws_api_gateway_api_key|aws_api_gateway_usage_plan_key|awscc_apigateway_api_key", &[at("value", Secret)]),
        about("aws_cloudfrontkeyvaluestore_key", &[at("value", Secret)]),
        about("aws_cloudfront_function", &[
            // The provider reads the code of the development stage only.
            at("live_stage_etag", Content),
            at("live_stage_etag", Follows(&["code"])),
        ]),
        about("aws_cloudfront_*", &[at("*forwarded_values.headers|*headers.items", Caseless)]),
        about("aws_cloudfront_distribution", &[
            at("origin.connection_attempts", Default("3")),
            at("origin.connection_timeout", Default("10")),
            at("*.origin_keepalive_timeout", Default("5")),
            at("*.origin_read_timeout", Default("30")),
            at("*.query_string_cache_keys|*_cache_behavior.trusted_key_groups|*_cache_behavior.trusted_signers", OrderFree),
            at("logging_v1_enabled", Follows(&["logging_config"])),
        ]),
    ],
    families: &[
        Parent { types: "aws_api_gateway_rest_api", key: "id" }.mirror("policy", &[
            sets("aws_api_gateway_rest_api_policy", "rest_api_id"),
        ]),
    ],
};
