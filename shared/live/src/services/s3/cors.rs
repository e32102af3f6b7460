use aws_sdk_s3::types::CorsRule;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_cors_configuration"],
    actions: &["s3:GetBucketCORS"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(attributes(settings::cors(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?.cors_rules()))
}

table! {
    const COMPARED = fn attributes(rules: &[CorsRule]) {
        "cors_rule" => blocks(rules, |cors| {
            let mut fields = rule(cors);
            fields["id"] = cors.id().into();
            fields
        }),
    }
}

pub fn rule(rule: &CorsRule) -> Value {
    object! {
        "allowed_headers" => rule.allowed_headers(),
        "allowed_methods" => rule.allowed_methods(),
        "allowed_origins" => rule.allowed_origins(),
        "expose_headers" => rule.expose_headers(),
        "max_age_seconds" => rule.max_age_seconds(),
    }
}
