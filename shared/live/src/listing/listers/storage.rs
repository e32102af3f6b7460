//! S3. Every region lists all buckets, and keeps its own.

use truedrift_normalize::partition_of;
use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const LISTER: Lister = Lister {
    service: "s3",
    types: &["aws_s3_bucket", "aws_s3_bucket_policy"],
    actions: &["s3:GetBucketLocation", "s3:GetBucketPolicy", "s3:ListAllMyBuckets"],
    absent: &["NoSuchBucket", "NoSuchBucketPolicy"],
    list: |aws, found| {
        Box::pin(async move {
            let buckets = found.each("aws_s3_bucket", aws, &buckets(aws).await.into(), if_here).await;
            _ = found.each("aws_s3_bucket_policy", aws, &buckets, policy).await;
        })
    },
};

fn region_of(aws: &Aws) -> &str {
    aws.s3().config().region().map_or("", AsRef::as_ref)
}

async fn buckets(aws: &Aws) -> Objects {
    let buckets =
        paged!(aws.s3().list_buckets().max_buckets(1000), buckets, continuation_token => set_continuation_token);
    objects!(buckets.await?, |it| "aws_s3_bucket", it.name(), {
        "bucket" => it.name(),
        "arn" => it.name().map(|name| format!("arn:{}:s3:::{name}", partition_of(region_of(aws)))),
        "bucket_region" => it.bucket_region(),
    })
}

async fn if_here(aws: Aws, bucket: Listed) -> Objects {
    let mut region = bucket.text("bucket_region").to_owned();
    // The API leaves that field optional.
    if region.is_empty() {
        let reply = aws.s3().get_bucket_location().bucket(&bucket.import_id).send().await?;
        region = match reply.location_constraint().map_or("", AsRef::as_ref) {
            "" => "us-east-1",
            "EU" => "eu-west-1",
            named => named,
        }
        .to_owned();
    }
    Ok(Vec::from_iter((region == region_of(&aws)).then_some(bucket)))
}

async fn policy(aws: Aws, bucket: Listed) -> Objects {
    let name = &bucket.import_id;
    aws.s3().get_bucket_policy().bucket(name).send().await?;
    Ok(vec![one("aws_s3_bucket_policy", name, object! {"bucket" => name})?])
}
