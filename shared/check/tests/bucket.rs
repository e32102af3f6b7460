//! `Buckets` against an S3 on loopback that misbehaves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use aws_config::retry::RetryConfig;
use aws_config::timeout::TimeoutConfig;
use aws_config::{BehaviorVersion, Region};
use aws_sdk_s3::config::Credentials;
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Location};

const SILENT: &str = "timed out, and the service answers no call";
const SHORT: Duration = Duration::from_secs(2);
const LONG: Duration = Duration::from_secs(60);

/// What one request gets. Each holds the text that is sent first.
#[derive(Clone)]
enum Reply {
    Closes(String),
    Hangs(String),
    Trickles(String),
}

fn head(length: usize) -> String {
    format!("HTTP/1.1 200 OK\r\nConnection: close\r\nETag: \"1\"\r\nContent-Length: {length}\r\n\r\n")
}

fn ok(body: &str) -> Reply {
    Reply::Closes(head(body.len()) + body)
}

fn never() -> Reply {
    Reply::Hangs(String::new())
}

fn page(key: &str, is_truncated: bool, token: &str) -> String {
    format!(
        "<ListBucketResult><IsTruncated>{is_truncated}</IsTruncated><NextContinuationToken>{token}\
         </NextContinuationToken><Contents><Key>{key}</Key></Contents></ListBucketResult>"
    )
}

struct S3 {
    buckets: Buckets,
    requests: Arc<AtomicUsize>,
}

impl S3 {
    async fn giving(replies: impl Into<Vec<Reply>>) -> Self {
        Self::start(replies.into(), LONG, RetryConfig::disabled()).await
    }

    /// Gives the replies in turn, and then refuses.
    async fn start(replies: Vec<Reply>, timeout: Duration, retries: RetryConfig) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(AtomicUsize::new(0));
        let counter = requests.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
                let refusal = Reply::Closes("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n".into());
                let reply = replies.get(counter.fetch_add(1, Ordering::SeqCst)).cloned().unwrap_or(refusal);
                std::thread::spawn(move || {
                    let (Reply::Closes(text) | Reply::Hangs(text) | Reply::Trickles(text)) = &reply;
                    let _ = stream.write_all(text.as_bytes());
                    match reply {
                        Reply::Closes(_) => {}
                        Reply::Hangs(_) => drop(stream.read_to_end(&mut Vec::new())),
                        Reply::Trickles(_) => {
                            while stream.write_all(b" ").is_ok() {
                                std::thread::sleep(Duration::from_millis(100));
                            }
                        }
                    }
                });
            }
        });
        let aws = aws_config::defaults(BehaviorVersion::latest())
            .empty_test_environment()
            .endpoint_url(url)
            .region(Region::new("us-east-1"))
            .credentials_provider(Credentials::new("key", "secret", None, None, "test"))
            .retry_config(retries.with_initial_backoff(Duration::from_millis(1)))
            .timeout_config(TimeoutConfig::builder().read_timeout(timeout).build());
        Self { buckets: Buckets::new(&aws.load().await), requests }
    }

    fn requests(&self) -> usize {
        self.requests.load(Ordering::SeqCst)
    }
}

fn state() -> Location {
    Location::new("states", "a.tfstate")
}

#[track_caller]
fn fails<T>(outcome: Result<T, CallError>, cause: &str) -> CallError {
    let error = outcome.err().unwrap_or_else(|| panic!("no error, where {cause:?} was expected"));
    assert!(error.to_string().contains(cause), "{error}");
    error
}

#[tokio::test]
async fn a_listing_follows_its_tokens_up_to_an_empty_one() {
    let s3 = S3::giving([ok(&page("a", true, "next")), ok(&page("b", false, ""))]).await;

    let listed = s3.buckets.list(&state()).await.unwrap();

    assert_eq!(listed.iter().map(|object| &object.location.key).collect::<Vec<_>>(), ["a", "b"]);
}

#[tokio::test]
async fn a_listing_that_loops_fails() {
    for tokens in [&["a", "a"][..], &["a", "b", "a"]] {
        let s3 = S3::giving(tokens.iter().map(|token| ok(&page("key", true, token))).collect::<Vec<_>>()).await;

        assert!(!fails(s3.buckets.list(&state()).await, "the listing repeats a page").is_lasting());
    }
}

#[tokio::test]
async fn a_listing_that_breaks_off_fails() {
    for (body, cause) in [
        (page("a", true, "").as_str(), "the listing breaks off"),
        (page("a", false, "").trim_end_matches("</ListBucketResult>"), "the reply is empty or cut short"),
        ("<html>Sign in</html>", "s3:ListBucket failed"),
        (page("a", false, "").replace("<Key>a</Key>", "").as_str(), "without a key"),
        ("", "s3:ListBucket failed"),
    ] {
        assert!(!fails(S3::giving([ok(body)]).await.buckets.list(&state()).await, cause).is_lasting());
    }
}

#[tokio::test]
async fn notifications_that_are_cut_short_are_not_none() {
    let s3 = S3::giving([ok("<NotificationConfiguration/>"), ok("<NotificationConfiguration>")]).await;

    assert!(!s3.buckets.sends_events("states", |_| true).await.unwrap());
    fails(s3.buckets.sends_events("states", |_| true).await, "cut short");
}

#[tokio::test]
async fn a_body_that_is_shorter_than_announced_or_missing_fails() {
    let bare = Reply::Closes("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 0\r\n\r\n".into());
    let s3 = S3::giving([Reply::Closes(head(100) + "{}"), bare.clone(), bare, ok("")]).await;

    assert!(!fails(s3.buckets.fetch(&state(), None).await, "the body breaks off").is_lasting());
    fails(s3.buckets.fetch(&state(), None).await, "neither a body nor an ETag");
    fails(s3.buckets.etag(&state()).await, "no ETag");
    assert!(s3.buckets.fetch(&state(), None).await.unwrap().unwrap().bytes.is_empty(), "an empty object is one");
}

#[tokio::test]
async fn an_object_takes_no_more_memory_than_its_size() {
    const SIZE: usize = 3_000_001;
    let s3 = S3::giving([ok(&"x".repeat(SIZE))]).await;

    let bytes = s3.buckets.fetch_within(&state(), None, SIZE).await.unwrap().unwrap().bytes;

    assert_eq!((bytes.len(), bytes.capacity()), (SIZE, SIZE));
}

#[tokio::test]
async fn an_object_that_is_too_large_is_refused_without_its_body() {
    let s3 = S3::giving([1001, 1 << 31, 1 << 62].map(|size| Reply::Hangs(head(size)))).await;

    let over_the_limit = s3.buckets.fetch_within(&state(), None, 1000).await;
    assert!(fails(over_the_limit, "has 1001 bytes, and the limit is 1000 bytes").is_lasting());
    assert!(fails(s3.buckets.fetch(&state(), None).await, "has 2147483648 bytes").is_lasting());
    assert!(fails(s3.buckets.fetch_within(&state(), None, usize::MAX).await, "no memory").is_lasting());
}

#[tokio::test]
async fn the_limit_holds_without_a_content_length() {
    let unannounced = Reply::Closes("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n12345".into());
    let s3 = S3::giving([unannounced.clone(), unannounced]).await;

    assert_eq!(s3.buckets.fetch_within(&state(), None, 5).await.unwrap().unwrap().bytes, b"12345");
    assert!(fails(s3.buckets.fetch_within(&state(), None, 4).await, "at least 5 bytes").is_lasting());
}

#[tokio::test]
async fn a_silent_s3_costs_one_timeout_for_all_calls_of_all_clones() {
    for silence in [never(), Reply::Hangs(head(100) + "{")] {
        let s3 = S3::start(vec![silence; 20], SHORT, RetryConfig::standard()).await;
        assert!(!fails(s3.buckets.fetch(&state(), None).await, SILENT).is_lasting());

        let clone = s3.buckets.clone();
        fails(clone.list(&Location::new("other", "")).await, SILENT);
        fails(clone.etag(&state()).await, SILENT);
        fails(clone.put_if(&state(), b"{}", None).await, SILENT);
        fails(clone.delete_if(&state(), "1").await, SILENT);
        assert!(s3.requests() <= 2, "only the first call and its retry are sent");
    }
}

#[tokio::test]
async fn one_dead_connection_is_no_silence() {
    let s3 = S3::start(vec![never(), ok("{}")], SHORT * 3, RetryConfig::standard()).await;

    assert_eq!(s3.buckets.fetch(&state(), None).await.unwrap().unwrap().bytes, b"{}");
}

#[tokio::test]
async fn a_region_that_is_silent_does_not_cut_off_another() {
    let moved = "HTTP/1.1 301 Moved\r\nConnection: close\r\nx-amz-bucket-region: eu-west-1\r\n\r\n";
    let s3 = S3::start(vec![Reply::Closes(moved.into()), never(), ok("{}")], SHORT * 2, RetryConfig::disabled()).await;

    fails(s3.buckets.fetch(&state(), None).await, SILENT);

    assert!(s3.buckets.fetch(&Location::new("ledger", "entry"), None).await.unwrap().is_some());
}

#[tokio::test]
async fn a_body_that_trickles_times_out() {
    let s3 = S3::start(vec![Reply::Trickles(head(1_000_000))], SHORT, RetryConfig::disabled()).await;

    fails(s3.buckets.fetch(&state(), None).await, "timed out");
}
