//! The calls that each read one setting of a bucket. The bucket and the setting's own resource share the reply.

use std::sync::Arc;

use aws_sdk_s3::config::Region;
use aws_sdk_s3::error::SdkError;
use aws_sdk_s3::{Config, operation};

use crate::reader::*;

/// Each line defines a function that gives `None` if S3 answers with one of the line's codes.
macro_rules! settings {
    ($($name:ident: $call:ident -> $output:ident, $unset:expr;)*) => {$(
        pub async fn $name(aws: &Aws, bucket: &str) -> Result<Option<Arc<operation::$call::$output>>> {
            let fetch = |aws: Aws, bucket: String| async move {
                let request = aws.s3().$call().bucket(bucket);
                let reply = request.clone().send().await;
                Ok(match reply.as_ref().err().and_then(redirect) {
                    Some(region) => request.customize().config_override(region).send().await?,
                    None => reply?,
                })
            };
            aws.shared(bucket, fetch).await.or_absent($unset)
        }
    )*};
}

settings! {
    // Not every region has acceleration.
    acceleration: get_bucket_accelerate_configuration -> GetBucketAccelerateConfigurationOutput,
        &["MethodNotAllowed", "UnsupportedArgument", "UnsupportedOperation"];
    acl: get_bucket_acl -> GetBucketAclOutput, &[];
    cors: get_bucket_cors -> GetBucketCorsOutput, &["NoSuchCORSConfiguration"];
    encryption: get_bucket_encryption -> GetBucketEncryptionOutput, &["ServerSideEncryptionConfigurationNotFoundError"];
    lifecycle: get_bucket_lifecycle_configuration -> GetBucketLifecycleConfigurationOutput,
        &["NoSuchLifecycleConfiguration"];
    logging: get_bucket_logging -> GetBucketLoggingOutput, &[];
    notification: get_bucket_notification_configuration -> GetBucketNotificationConfigurationOutput, &[];
    object_lock: get_object_lock_configuration -> GetObjectLockConfigurationOutput,
        &["ObjectLockConfigurationNotFoundError"];
    ownership: get_bucket_ownership_controls -> GetBucketOwnershipControlsOutput, &["OwnershipControlsNotFoundError"];
    payment: get_bucket_request_payment -> GetBucketRequestPaymentOutput, &[];
    policy: get_bucket_policy -> GetBucketPolicyOutput, &["NoSuchBucketPolicy"];
    public_access_block: get_public_access_block -> GetPublicAccessBlockOutput,
        &["NoSuchPublicAccessBlockConfiguration"];
    replication: get_bucket_replication -> GetBucketReplicationOutput, &["ReplicationConfigurationNotFoundError"];
    tagging: get_bucket_tagging -> GetBucketTaggingOutput, &["NoSuchTagSet"];
    versioning: get_bucket_versioning -> GetBucketVersioningOutput, &[];
    website: get_bucket_website -> GetBucketWebsiteOutput, &["NoSuchWebsiteConfiguration"];
}

/// Before provider 6 a setting's resource records no region, so the first try can go to the wrong one.
fn redirect<E>(error: &SdkError<E>) -> Option<aws_sdk_s3::config::Builder> {
    let reply = error.raw_response().filter(|reply| matches!(reply.status().as_u16(), 301 | 307 | 400))?;
    let region = reply.headers().get("x-amz-bucket-region")?;
    Some(Config::builder().region(Region::new(region.to_owned())))
}
