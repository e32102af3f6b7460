//! A bucket's `website` block.

use aws_sdk_s3::operation::get_bucket_website::GetBucketWebsiteOutput;
use aws_sdk_s3::types::RoutingRule;

use crate::reader::*;

pub fn in_bucket(website: &GetBucketWebsiteOutput) -> Value {
    let rules = website.routing_rules();
    list([object! {
        "error_document" => website.error_document().map(|document| document.key()),
        "index_document" => website.index_document().map(|document| document.suffix()),
        "redirect_all_requests_to" => website.redirect_all_requests_to().map(|target| match target.protocol() {
            Some(protocol) => format!("{protocol}://{}", target.host_name()),
            None => target.host_name().to_owned(),
        }),
        "routing_rules" => (!rules.is_empty()).then(|| blocks(rules, routing_rule).to_string()),
    }])
}

/// The provider keeps these as JSON text, in the API's names.
fn routing_rule(rule: &RoutingRule) -> Value {
    object! {
        "Condition" => returned(rule.condition().map(|condition| object! {
            "HttpErrorCodeReturnedEquals" => returned(condition.http_error_code_returned_equals()),
            "KeyPrefixEquals" => returned(condition.key_prefix_equals()),
        })),
        "Redirect" => returned(rule.redirect().map(|redirect| object! {
            "HostName" => returned(redirect.host_name()),
            "HttpRedirectCode" => returned(redirect.http_redirect_code()),
            "Protocol" => returned(redirect.protocol()),
            "ReplaceKeyPrefixWith" => returned(redirect.replace_key_prefix_with()),
            "ReplaceKeyWith" => returned(redirect.replace_key_with()),
        })),
    }
}
