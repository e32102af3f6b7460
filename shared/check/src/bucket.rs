//! Objects in S3, in whichever region their bucket is.

mod download;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use aws_config::stalled_stream_protection::StalledStreamProtectionConfig;
use aws_config::timeout::TimeoutConfig;
use aws_config::{Region, SdkConfig};
use aws_sdk_s3::Client;
use aws_sdk_s3::error::{ProvideErrorMetadata, SdkError};
use aws_sdk_s3::primitives::{ByteStream, DateTime};
use aws_sdk_s3::types::ChecksumMode;
use jiff::Timestamp;
use truedrift_live::guard::{PageTokens, Shape, ShapeCheck, Silence};
use truedrift_sources::LARGEST_SOURCE;

use self::download::{Download, time_earned_by};
use crate::config::Watch;
use crate::{CallError, Location};

/// How the key of a provider's plugin ends. Such an object is never taken for a source.
pub const PLUGIN_SUFFIX: &str = ".tfplugin";

/// For one call with its retries, unless the SDK's configuration has a read timeout.
const TIMEOUT: Duration = Duration::from_secs(20);

const GET: &str = "s3:GetObject";
const LIST: &str = "s3:ListBucket";
const PUT: &str = "s3:PutObject";

const REPLIES: &[(&str, Shape)] =
    &[("GetBucketNotificationConfiguration", Shape::Whole), ("ListObjectsV2", Shape::Whole)];

/// An object with its content.
pub struct Object {
    /// The whole body.
    pub bytes: Vec<u8>,
    /// As S3 gives it, in quotes.
    pub etag: String,
    /// When it was written.
    pub modified: Timestamp,
    /// Its version id, if the bucket keeps versions.
    pub version: Option<String>,
}

/// An object as a listing shows it.
pub struct Listed {
    /// Its bucket and key.
    pub location: Location,
    /// As S3 gives it, in quotes.
    pub etag: String,
    /// When it was written.
    pub modified: Timestamp,
}

/// A client for buckets in any region. Making one sends no request. Clones share what they learn about regions.
///
/// A call gets the SDK's read timeout, or else 20 seconds. If S3 answers nothing in that time, every call to that
/// region fails at once for a minute, and then S3 is tried again.
#[derive(Clone)]
pub struct Buckets {
    home: Client,
    abroad: Arc<Mutex<HashMap<String, Client>>>,
    timeout: Duration,
    /// By region, so that a bucket which is out of reach does not cut off the ledger.
    silences: Arc<Mutex<HashMap<Option<Region>, Silence>>>,
}

impl Buckets {
    /// Takes the credentials, endpoint and first region from `aws`.
    pub fn new(aws: &SdkConfig) -> Self {
        let timeout = aws.timeout_config().and_then(TimeoutConfig::read_timeout).unwrap_or(TIMEOUT);
        let config = aws_sdk_s3::config::Builder::from(aws)
            // Any region will name the bucket's own.
            .region(aws.region().cloned().unwrap_or(Region::from_static("us-east-1")))
            .force_path_style(aws.endpoint_url().is_some())
            // Half, so that one dead connection is tried again before S3 counts as silent.
            .timeout_config(attempts_of(timeout / 2))
            // A download times its own body.
            .stalled_stream_protection(StalledStreamProtectionConfig::enabled().download_enabled(false).build())
            .interceptor(ShapeCheck::new(REPLIES));
        Self { home: Client::from_conf(config.build()), abroad: Arc::default(), timeout, silences: Arc::default() }
    }

    /// The current object, or the given version of it. `None` if the bucket has no such object.
    ///
    /// One that is larger than any source may be is refused, as by [`fetch_within`](Self::fetch_within).
    pub async fn fetch(&self, at: &Location, version: Option<&str>) -> Result<Option<Object>, CallError> {
        self.fetch_within(at, version, LARGEST_SOURCE).await
    }

    /// Like [`fetch`](Self::fetch), but an object of more than `limit` bytes is not downloaded.
    ///
    /// The error for that names both sizes and [is lasting](CallError::is_lasting), as is that for a lack of memory.
    pub async fn fetch_within(
        &self,
        at: &Location,
        version: Option<&str>,
        limit: usize,
    ) -> Result<Option<Object>, CallError> {
        let request =
            |s3: Client| s3.get_object().bucket(&at.bucket).key(&at.key).set_version_id(version.map(Into::into)).send();
        let reply = match self.call(GET, &at.bucket, request).await {
            Err(error) if error.is_missing_object() => return Ok(None),
            reply => reply?,
        };
        let bytes = self.download(&at.bucket, limit).read(reply.body, reply.content_length).await?;
        if bytes.is_empty() && reply.e_tag.is_none() {
            return Err(CallError::new(GET, "the reply has neither a body nor an ETag"));
        }
        Ok(Some(Object {
            bytes,
            etag: reply.e_tag.unwrap_or_default(),
            modified: timestamp(reply.last_modified),
            version: reply.version_id,
        }))
    }

    /// Hands `take` the object part by part, so that it is never whole in memory, and gives its ETag.
    ///
    /// One that is missing, or has more than `limit` bytes, is an error.
    pub async fn fetch_in_parts<E: From<CallError>>(
        &self,
        at: &Location,
        limit: usize,
        take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<Option<String>, E> {
        let reply = self.call(GET, &at.bucket, |s3| s3.get_object().bucket(&at.bucket).key(&at.key).send()).await?;
        self.download(&at.bucket, limit).read_in_parts(reply.body, reply.content_length, take).await?;
        Ok(reply.e_tag)
    }

    /// The current object's ETag. `None` if the object, or its bucket, does not exist.
    pub async fn etag(&self, at: &Location) -> Result<Option<String>, CallError> {
        match self.call(GET, &at.bucket, |s3| s3.head_object().bucket(&at.bucket).key(&at.key).send()).await {
            Err(error) if error.status == Some(404) => Ok(None),
            reply => reply?.e_tag.map(Some).ok_or_else(|| CallError::new(GET, "the reply has no ETag")),
        }
    }

    /// Every object whose key starts with `prefix`'s. A page that fails, is cut short or comes twice fails the listing.
    pub async fn list(&self, prefix: &Location) -> Result<Vec<Listed>, CallError> {
        let (mut listed, mut tokens, mut token) = (Vec::new(), PageTokens::default(), None);
        loop {
            let request = |s3: Client| {
                let list = s3.list_objects_v2().bucket(&prefix.bucket).prefix(&prefix.key);
                list.set_continuation_token(token.clone()).send()
            };
            let page = self.call(LIST, &prefix.bucket, request).await?;
            for object in page.contents.unwrap_or_default() {
                let key = object.key.ok_or_else(|| CallError::new(LIST, "the reply has an object without a key"))?;
                listed.push(Listed {
                    location: Location::new(&prefix.bucket, key),
                    etag: object.e_tag.unwrap_or_default(),
                    modified: timestamp(object.last_modified),
                });
            }
            let next = tokens.follow(page.next_continuation_token, page.is_truncated == Some(true));
            token = next.map_err(|fault| CallError::new(LIST, fault))?;
            if token.is_none() {
                return Ok(listed);
            }
        }
    }

    /// The objects under `prefix` that `watch` takes for sources. It lists only where its patterns can match.
    pub async fn list_watched(&self, prefix: &Location, watch: &Watch) -> Result<Vec<Listed>, CallError> {
        let mut objects = Vec::new();
        for head in watch.prefixes().into_iter().map(|key| Location::new(&prefix.bucket, key)) {
            if head.contains(prefix) || prefix.contains(&head) {
                objects.extend(self.list(prefix.max(&head)).await?);
            }
        }
        objects.retain(|object| watch.covers(&object.location.key) && !object.location.key.ends_with(PLUGIN_SUFFIX));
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
            // An attempt includes the upload, so it may need all the time there is.
            let patient = aws_sdk_s3::Config::builder().timeout_config(attempts_of(self.timeout));
            put.body(json.to_vec().into()).customize().config_override(patient).send()
        };
        won_race(self.call(PUT, &at.bucket, request).await)
    }

    /// Streams a file of up to 5 GB, which S3 accepts only if it has this `sha256`. False if it is there already.
    pub async fn put_file(&self, at: &Location, file: &Path, sha256: &[u8; 32]) -> Result<bool, CallError> {
        let checksum = aws_smithy_types::base64::encode(sha256);
        // Even a refusal teaches the bucket's region, so that the file is sent once.
        let head =
            |s3: Client| s3.head_object().bucket(&at.bucket).key(&at.key).checksum_mode(ChecksumMode::Enabled).send();
        if self.call(GET, &at.bucket, head).await.is_ok_and(|there| there.checksum_sha256() == Some(&checksum)) {
            return Ok(false);
        }
        let body = ByteStream::from_path(file).await.map_err(|error| CallError::new(PUT, error))?;
        let time = self.timeout + time_earned_by(body.size_hint().0);
        // The read timeout runs from the start of the upload.
        let timeouts = TimeoutConfig::builder().operation_attempt_timeout(time).disable_read_timeout().build();
        let put = self.client(&at.bucket).put_object().bucket(&at.bucket).key(&at.key).checksum_sha256(checksum);
        let put = put.body(body).customize().config_override(aws_sdk_s3::Config::builder().timeout_config(timeouts));
        put.send().await.map(|_| true).map_err(|error| CallError::of_call(PUT, &error))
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

    /// The region of `bucket`, which is known once a request has reached it.
    pub fn region_of(&self, bucket: &str) -> Option<Region> {
        self.client(bucket).config().region().cloned()
    }

    fn client(&self, bucket: &str) -> Client {
        self.abroad.lock().unwrap_or_else(PoisonError::into_inner).get(bucket).unwrap_or(&self.home).clone()
    }

    fn download(&self, bucket: &str, limit: usize) -> Download {
        Download { action: GET, limit, silence: self.silence(&self.client(bucket)), timeout: self.timeout }
    }

    fn silence(&self, client: &Client) -> Silence {
        let mut silences = self.silences.lock().unwrap_or_else(PoisonError::into_inner);
        silences.entry(client.config().region().cloned()).or_insert_with(|| Silence::new(self.timeout)).clone()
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
        let send = |client: Client| {
            let (silence, call) = (self.silence(&client), request(client));
            async move { silence.watch(call, timed_out).await.map_err(|why| CallError::new(action, why)) }
        };
        let client = self.client(bucket);
        let error = match send(client.clone()).await? {
            Ok(reply) => return Ok(reply),
            Err(error) => error,
        };
        let named = error.raw_response().and_then(|response| response.headers().get("x-amz-bucket-region"));
        let region =
            named.map(|name| Region::new(name.to_owned())).filter(|region| client.config().region() != Some(region));
        let Some(region) = region else { return Err(CallError::of_call(action, &error)) };
        let client = Client::from_conf(client.config().to_builder().region(region).build());
        self.abroad.lock().unwrap_or_else(PoisonError::into_inner).insert(bucket.to_owned(), client.clone());
        send(client).await?.map_err(|error| CallError::of_call(action, &error))
    }
}

fn attempts_of(timeout: Duration) -> TimeoutConfig {
    TimeoutConfig::builder().operation_attempt_timeout(timeout).build()
}

fn timed_out<T, E>(reply: &Result<T, SdkError<E>>) -> bool {
    match reply {
        Err(SdkError::TimeoutError(_)) => true,
        Err(SdkError::DispatchFailure(failure)) => failure.is_timeout(),
        _ => false,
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
