//! S3: a bucket, and the resources that each manage one of its settings.

mod acl;
mod bucket;
mod cors;
mod encryption;
mod lifecycle;
mod logging;
mod notification;
mod object_lock;
mod ownership_controls;
mod policy;
mod public_access_block;
mod replication;
mod settings;
mod versioning;
mod website;

use aws_sdk_s3::types::Tag;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "s3",
    namespace: Namespace::World,
    rate: Rate { burst: 200, per_second: 100 },
    replies: &[
        ("GetBucketAccelerateConfiguration", Shape::Whole),
        ("GetBucketAcl", Shape::Has("AccessControlList")),
        ("GetBucketCors", Shape::Has("CORSRule")),
        ("GetBucketEncryption", Shape::Has("Rule")),
        ("GetBucketLifecycleConfiguration", Shape::Has("Rule")),
        ("GetBucketLocation", Shape::Whole),
        ("GetBucketLogging", Shape::Whole),
        ("GetBucketNotificationConfiguration", Shape::Whole),
        ("GetBucketOwnershipControls", Shape::Has("Rule")),
        ("GetBucketPolicy", Shape::Has("Statement")),
        ("GetBucketReplication", Shape::Has("Rule")),
        ("GetBucketRequestPayment", Shape::Whole),
        ("GetBucketTagging", Shape::Has("TagSet")),
        ("GetBucketVersioning", Shape::Whole),
        ("GetBucketWebsite", Shape::Whole),
        ("GetObjectLockConfiguration", Shape::Whole),
        ("GetPublicAccessBlock", Shape::Whole),
        ("ListBuckets", Shape::Has("Buckets")),
    ],
    readers: &[
        acl::READER,
        bucket::READER,
        cors::READER,
        encryption::READER,
        lifecycle::READER,
        logging::READER,
        notification::READER,
        object_lock::READER,
        ownership_controls::READER,
        policy::READER,
        public_access_block::READER,
        replication::READER,
        versioning::READER,
        website::READER,
    ],
};

const GONE: &[&str] = &["NoSuchBucket"];

fn tags<'a>(tags: impl IntoIterator<Item = &'a Tag>) -> Value {
    map(tags.into_iter().map(|tag| (tag.key(), tag.value())))
}
