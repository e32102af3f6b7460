use aws_sdk_s3::operation::get_bucket_lifecycle_configuration::GetBucketLifecycleConfigurationOutput;
use aws_sdk_s3::types::{ExpirationStatus, LifecycleRule, LifecycleRuleFilter};
use aws_smithy_types::DateTime;
use jiff::Timestamp;

use super::{GONE, settings, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_lifecycle_configuration"],
    actions: &["s3:GetLifecycleConfiguration"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"])],
    note: Some("An `and` filter is tested on stubs only: moto does not return it as written."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// How this resource writes a date, and how a bucket does.
const MOMENT: &str = "%FT%TZ";
const DAY: &str = "%F";

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::lifecycle(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(&reply, resource.recorded_list("rule")))
}

table! {
    const COMPARED = fn attributes(reply: &GetBucketLifecycleConfigurationOutput, recorded: &[Value]) {
        "rule" => blocks(reply.rules(), |live| {
            rule(live, recorded.iter().find(|rule| rule["id"].as_str() == live.id()))
        }),
        "transition_default_minimum_object_size" => returned(reply.transition_default_minimum_object_size()),
    }
}

fn rule(rule: &LifecycleRule, recorded: Option<&Value>) -> Value {
    // A filter that selects everything is recorded as a blank block or as none, depending on the provider's version.
    let everything = LifecycleRuleFilter::builder().build();
    let recorded_a_filter = recorded.is_some_and(|rule| !rule["filter"][0].is_null());
    let live_filter = rule.filter().filter(|filter| !selects_everything(filter));
    object! {
        "abort_incomplete_multipart_upload" => block(rule.abort_incomplete_multipart_upload(), |abort| object! {
            "days_after_initiation" => abort.days_after_initiation(),
        }),
        "expiration" => expiration(rule, MOMENT),
        "filter" => block(live_filter.or(recorded_a_filter.then_some(&everything)), filter),
        "id" => rule.id(),
        "noncurrent_version_expiration" => block(rule.noncurrent_version_expiration(), |expiration| object! {
            "newer_noncurrent_versions" => expiration.newer_noncurrent_versions(),
            "noncurrent_days" => expiration.noncurrent_days(),
        }),
        "noncurrent_version_transition" => blocks(rule.noncurrent_version_transitions(), |transition| object! {
            "newer_noncurrent_versions" => transition.newer_noncurrent_versions(),
            "noncurrent_days" => transition.noncurrent_days(),
            "storage_class" => transition.storage_class(),
        }),
        "prefix" => unfiltered_prefix(rule),
        "status" => rule.status(),
        "transition" => transitions(rule, MOMENT),
    }
}

fn selects_everything(filter: &LifecycleRuleFilter) -> bool {
    let sizes = [filter.object_size_greater_than(), filter.object_size_less_than()];
    filter.prefix().is_none_or(str::is_empty) && filter.tag().is_none() && filter.and().is_none() && sizes == [None; 2]
}

fn filter(filter: &LifecycleRuleFilter) -> Value {
    object! {
        "and" => block(filter.and(), |and| object! {
            "object_size_greater_than" => and.object_size_greater_than(),
            "object_size_less_than" => and.object_size_less_than(),
            "prefix" => and.prefix(),
            "tags" => tags(and.tags()),
        }),
        "object_size_greater_than" => filter.object_size_greater_than(),
        "object_size_less_than" => filter.object_size_less_than(),
        "prefix" => filter.prefix(),
        "tag" => block(filter.tag(), |tag| object! { "key" => tag.key(), "value" => tag.value() }),
    }
}

pub fn in_bucket(rule: &LifecycleRule) -> Value {
    let (filter, and) = (rule.filter(), rule.filter().and_then(|filter| filter.and()));
    let prefix = and.and_then(|and| and.prefix()).or(filter.and_then(|filter| filter.prefix()));
    let abort = rule.abort_incomplete_multipart_upload();
    object! {
        "abort_incomplete_multipart_upload_days" => abort.and_then(|abort| abort.days_after_initiation()),
        "enabled" => *rule.status() == ExpirationStatus::Enabled,
        "expiration" => expiration(rule, DAY),
        "id" => rule.id(),
        "noncurrent_version_expiration" => block(rule.noncurrent_version_expiration(), |expiration| object! {
            "days" => expiration.noncurrent_days(),
        }),
        "noncurrent_version_transition" => blocks(rule.noncurrent_version_transitions(), |transition| object! {
            "days" => transition.noncurrent_days(),
            "storage_class" => transition.storage_class(),
        }),
        "prefix" => prefix.or(unfiltered_prefix(rule)),
        "tags" => tags(and.into_iter().flat_map(|and| and.tags()).chain(filter.and_then(|filter| filter.tag()))),
        "transition" => transitions(rule, DAY),
    }
}

#[expect(deprecated, reason = "S3 still returns rules that were written without a filter")]
fn unfiltered_prefix(rule: &LifecycleRule) -> Option<&str> {
    rule.prefix()
}

fn expiration(rule: &LifecycleRule, format: &str) -> Value {
    block(rule.expiration(), |expiration| {
        object! {
            "date" => date(expiration.date(), format),
            "days" => expiration.days(),
            "expired_object_delete_marker" => expiration.expired_object_delete_marker(),
        }
    })
}

fn transitions(rule: &LifecycleRule, format: &str) -> Value {
    blocks(rule.transitions(), |transition| {
        object! {
            "date" => date(transition.date(), format),
            "days" => transition.days(),
            "storage_class" => transition.storage_class(),
        }
    })
}

fn date(date: Option<&DateTime>, format: &str) -> Option<String> {
    Some(Timestamp::from_second(date?.secs()).ok()?.strftime(format).to_string())
}
