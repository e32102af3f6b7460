use aws_sdk_s3::operation::get_bucket_website::GetBucketWebsiteOutput;
use aws_sdk_s3::types::RoutingRule;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_website_configuration"],
    actions: &["s3:GetBucketWebsite"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::website(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(&reply))
}

table! {
    const COMPARED = fn attributes(website: &GetBucketWebsiteOutput) {
        "error_document" => block(website.error_document(), |document| object! { "key" => document.key() }),
        "index_document" => block(website.index_document(), |document| object! { "suffix" => document.suffix() }),
        "redirect_all_requests_to" => block(website.redirect_all_requests_to(), |target| object! {
            "host_name" => target.host_name(),
            "protocol" => target.protocol(),
        }),
        "routing_rule" => blocks(website.routing_rules(), rule_as_block),
        "routing_rules" => rules_as_text(website.routing_rules()),
    }
}

pub fn in_bucket(website: &GetBucketWebsiteOutput) -> Value {
    list([object! {
        "error_document" => website.error_document().map(|document| document.key()),
        "index_document" => website.index_document().map(|document| document.suffix()),
        "redirect_all_requests_to" => website.redirect_all_requests_to().map(|target| match target.protocol() {
            Some(protocol) => format!("{protocol}://{}", target.host_name()),
            None => target.host_name().to_owned(),
        }),
        "routing_rules" => rules_as_text(website.routing_rules()),
    }])
}

fn rule_as_block(rule: &RoutingRule) -> Value {
    object! {
        "condition" => block(rule.condition(), |condition| object! {
            "http_error_code_returned_equals" => condition.http_error_code_returned_equals(),
            "key_prefix_equals" => condition.key_prefix_equals(),
        }),
        "redirect" => block(rule.redirect(), |redirect| object! {
            "host_name" => redirect.host_name(),
            "http_redirect_code" => redirect.http_redirect_code(),
            "protocol" => redirect.protocol(),
            "replace_key_prefix_with" => redirect.replace_key_prefix_with(),
            "replace_key_with" => redirect.replace_key_with(),
        }),
    }
}

/// The provider keeps them as JSON text too, in the API's names.
fn rules_as_text(rules: &[RoutingRule]) -> Option<String> {
    (!rules.is_empty()).then(|| blocks(rules, rule_as_json).to_string())
}

fn rule_as_json(rule: &RoutingRule) -> Value {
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
