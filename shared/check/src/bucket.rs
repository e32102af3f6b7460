//! Objects in S3, in whichever region their bucket is.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use aws_config::timeout::TimeoutConfig;
use aws_config::{Region, SdkConfig};
use aws_sdk_s3::Client;
use aws_sdk_s3::error::{ProvideErrorMetadata, SdkError};
use aws_sdk_s3::primitives::DateTime;
use jiff::Timestamp;
use truedrift_sources::LARGEST_SOURCE;

use crate::config::Watch;
use crate::{CallError, Location};

pub struct Object {
    pub bytes: Vec<u8>,
    pub etag: String,
    pub modified: Timestamp,
    pub version: Option<String>,
}

pub struct Listed {
    pub location: Location,
    pub etag: String,
    pub modified: Timestamp,
}

/// Making one sends no request. Clones share what they learn about regions.
#[derive(Clone)]
pub struct Buckets {
    home: Client,
    abroad: Arc<Mutex<HashMap<String, Client>>>,
}

impl Buckets {
    pub fn new(aws: &SdkConfig) -> Self {
        let config = aws_sdk_s3::config::Builder::from(aws)
            // Any region will name the bucket's own.
            .region(aws.region().cloned().unwrap_or(Region::from_static("us-east-1")))
            .force_path_style(aws.endpoint_url().is_some())
            .timeout_config(TimeoutConfig::builder().operation_attempt_timeout(Duration::from_secs(20)).build());
        Self { home: Client::from_conf(config.build()), abroad: Arc::default() }
    }

    /// The current object, or the given version of it. `None` if the bucket has no such object.
    pub async fn fetch(&self, at: &Location, version: Option<&str>) -> Result<Option<Object>, CallError> {
        let request =
            |s3: Client| s3.get_object().bucket(&at.bucket).key(&at.key).set_version_id(version.map(Into::into)).send();
        let reply = match self.call("s3:GetObject", &at.bucket, request).await {
            Err(error) if error.is_missing_object() => return Ok(None),
            reply => reply?,
        };
        // Enough to tell that it is too large for a source, without running out of memory.
        let (mut body, mut bytes) = (reply.body, Vec::new());
        while bytes.len() <= LARGEST_SOURCE
            && let Some(chunk) = body.try_next().await.map_err(|error| CallError::new("s3:GetObject", error))?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(Some(Object {
            bytes,
            etag: reply.e_tag.unwrap_or_default(),
            modified: timestamp(reply.last_modified),
            version: reply.version_id,
        }))
    }

    /// The current object's ETag. `None` if the object, or its bucket, does not exist.
    pub async fn etag(&self, at: &Location) -> Result<Option<String>, CallError> {
        match self.call("s3:GetObject", &at.bucket, |s3| s3.head_object().bucket(&at.bucket).key(&at.key).send()).await
        {
            Err(error) if error.status == Some(404) => Ok(None),
            reply => Ok(Some(reply?.e_tag.unwrap_or_default())),
        }
    }

    /// Every object whose key starts with `prefix`'s. One failed page fails the listing.
    pub async fn list(&self, prefix: &Location) -> Result<Vec<Listed>, CallError> {
        let request = |s3: Client| {
            s3.list_objects_v2().bucket(&prefix.bucket).prefix(&prefix.key).into_paginator().send().try_collect()
        };
        let pages = self.call("s3:ListBucket", &prefix.bucket, request).await?;
        let objects = pages.into_iter().flat_map(|page| page.contents.unwrap_or_default());
        Ok(objects
            .filter_map(|object| {
                Some(Listed {
                    location: Location::new(&prefix.bucket, object.key?),
                    etag: object.e_tag.unwrap_or_default(),
                    modified: timestamp(object.last_modified),
                })
            })
            .collect())
    }

    /// The objects under `prefix` that `watch` takes for sources.
    pub async fn list_watched(&self, prefix: &Location, watch: &Watch) -> Result<Vec<Listed>, CallError> {
        let mut objects = self.list(prefix).await?;
        objects.retain(|object| watch.covers(&object.location.key));
        Ok(objects)
    }

    /// Writes JSON if the object still has `etag` or, without one, does not exist. False if it is otherwise.
    pub async fn put_if(&self, at: &Location, json: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        let request = |s3: Client| {
            let put = s3.put_object().bucket(&at.bucket).key(&at.key).content_type("application/json");
            let put = match etag {
                Some(etag) => put.if_match(etag),
                None => put.if_none_match("*"),
            };
            put.body(json.to_vec().into()).send()
        };
        won_race(self.call("s3:PutObject", &at.bucket, request).await)
    }

    /// Deletes the object if it still has `etag`. False if it is otherwise.
    pub async fn delete_if(&self, at: &Location, etag: &str) -> Result<bool, CallError> {
        let request = |s3: Client| s3.delete_object().bucket(&at.bucket).key(&at.key).if_match(etag).send();
        won_race(self.call("s3:DeleteObject", &at.bucket, request).await)
    }

    /// Whether `bucket` announces new objects to EventBridge, or straight to a queue or function whose ARN `is_target`.
    pub async fn sends_events(&self, bucket: &str, is_target: impl Fn(&str) -> bool) -> Result<bool, CallError> {
        let request = |s3: Client| s3.get_bucket_notification_configuration().bucket(bucket).send();
        let events = self.call("s3:GetBucketNotification", bucket, request).await?;
        Ok(events.event_bridge_configuration().is_some()
            || events.queue_configurations().iter().any(|queue| is_target(queue.queue_arn()))
            || events.lambda_function_configurations().iter().any(|function| is_target(function.lambda_function_arn())))
    }

    /// Known once a request has reached `bucket`.
    pub fn region_of(&self, bucket: &str) -> Option<Region> {
        self.client(bucket).config().region().cloned()
    }

    fn client(&self, bucket: &str) -> Client {
        self.abroad.lock().unwrap_or_else(PoisonError::into_inner).get(bucket).unwrap_or(&self.home).clone()
    }

    /// The SDK does not follow S3 to another region, although the refusal names it.
    async fn call<T, E, F>(
        &self,
        action: &'static str,
        bucket: &str,
        request: impl Fn(Client) -> F,
    ) -> Result<T, CallError>
    where
        F: Future<Output = Result<T, SdkError<E>>>,
        E: ProvideErrorMetadata + std::error::Error + 'static,
    {
        let client = self.client(bucket);
        let error = match request(client.clone()).await {
            Ok(reply) => return Ok(reply),
            Err(error) => error,
        };
        let named = error.raw_response().and_then(|response| response.headers().get("x-amz-bucket-region"));
        let region =
            named.map(|name| Region::new(name.to_owned())).filter(|region| client.config().region() != Some(region));
        let Some(region) = region else { return Err(CallError::of_call(action, &error)) };
        let client = Client::from_conf(client.config().to_builder().region(region).build());
        self.abroad.lock().unwrap_or_else(PoisonError::into_inner).insert(bucket.to_owned(), client.clone());
        request(client).await.map_err(|error| CallError::of_call(action, &error))
    }
}

fn won_race<T>(reply: Result<T, CallError>) -> Result<bool, CallError> {
    match reply {
        Err(error) if error.is_lost_race() => Ok(false),
        reply => reply.map(|_| true),
    }
}

fn timestamp(time: Option<DateTime>) -> Timestamp {
    time.and_then(|time| Timestamp::from_second(time.secs()).ok()).unwrap_or_default()
}
