//! Keeps requests within a service's rate limit, which Terraform and everyone else in the account share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use aws_smithy_runtime_api::client::identity::{
    Identity, IdentityFuture, ResolveCachedIdentity, SharedIdentityCache, SharedIdentityResolver,
};
use aws_smithy_runtime_api::client::orchestrator::Metadata;
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::config_bag::ConfigBag;
use tokio::time::Instant;

use crate::guard::Silence;

/// The calls whose quota is far below that of the rest of their service. They keep to both rates.
const SLOW_CALLS: [(&str, &str, Rate); 1] = [("ssm", "DescribeParameters", Rate { burst: 2, per_second: 2 })];

/// A token bucket: `burst` requests at once, and `per_second` from then on.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub per_second: u32,
}

/// How much of each account's rates a session may take.
pub struct Shares {
    percent: Arc<AtomicU32>,
    by_account: Mutex<HashMap<String, Share>>,
}

/// That of one account. It may change while requests wait.
#[derive(Clone, Debug)]
pub struct Share {
    percent: Arc<AtomicU32>,
    workers: Arc<AtomicU32>,
}

impl Default for Shares {
    fn default() -> Self {
        Self { percent: Arc::new(100.into()), by_account: Mutex::default() }
    }
}

impl Shares {
    pub fn scale(&self, percent: u32) {
        self.percent.store(percent.max(1), Ordering::Relaxed);
    }

    pub fn of(&self, account: &str) -> Share {
        let mut by_account = self.by_account.lock().expect("noting an account does not panic");
        let whole = || Share { percent: self.percent.clone(), workers: Arc::new(1.into()) };
        by_account.entry(account.to_owned()).or_insert_with(whole).clone()
    }
}

impl Share {
    pub fn divide_among(&self, workers: u32) {
        self.workers.store(workers.max(1), Ordering::Relaxed);
    }

    pub fn workers(&self) -> u32 {
        self.workers.load(Ordering::Relaxed)
    }

    fn fraction(&self) -> f64 {
        f64::from(self.percent.load(Ordering::Relaxed)) / 100.0 / f64::from(self.workers())
    }
}

#[derive(Debug)]
struct Bucket {
    rate: Rate,
    /// When every token taken so far will have come back.
    full_at: Instant,
}

impl Bucket {
    /// Takes a token from this `fraction` of the bucket, and says how long to wait before using it.
    fn take(&mut self, now: Instant, fraction: f64) -> Duration {
        let interval = Duration::from_secs(1).div_f64(f64::from(self.rate.per_second) * fraction);
        let burst = (f64::from(self.rate.burst) * fraction).max(1.0);
        self.full_at = self.full_at.max(now) + interval;
        (self.full_at - now).saturating_sub(interval * burst as u32)
    }
}

/// An identity cache that hands out credentials no faster than a rate.
///
/// It is the SDK's only asynchronous hook that runs before every page and retry is signed, so nothing escapes the
/// limit, and no signature grows old in the queue.
#[derive(Debug)]
pub struct Paced {
    cache: SharedIdentityCache,
    /// Each with its operation, unless it is for all.
    buckets: Mutex<Vec<(Option<&'static str>, Bucket)>>,
    share: Share,
    /// A request to a silent service is not sent, so it needs no token.
    silence: Silence,
}

impl Paced {
    pub fn new(cache: SharedIdentityCache, (service, rate): (&str, Rate), share: Share, silence: Silence) -> Self {
        let slow = SLOW_CALLS.iter().filter(|(own, ..)| *own == service).map(|&(_, call, rate)| (Some(call), rate));
        let buckets = slow.chain([(None, rate)]).map(|(call, rate)| (call, Bucket { rate, full_at: Instant::now() }));
        Self { cache, buckets: Mutex::new(buckets.collect()), share, silence }
    }

    fn take(&self, operation: Option<&str>) -> Duration {
        let mut buckets = self.buckets.lock().expect("taking a token does not panic");
        let own = buckets.iter_mut().filter(|(call, _)| call.is_none() || *call == operation);
        own.map(|(_, bucket)| bucket.take(Instant::now(), self.share.fraction())).max().unwrap_or_default()
    }
}

impl ResolveCachedIdentity for Paced {
    fn resolve_cached_identity<'a>(
        &'a self,
        resolver: SharedIdentityResolver,
        components: &'a RuntimeComponents,
        config: &'a ConfigBag,
    ) -> IdentityFuture<'a> {
        let operation = config.load::<Metadata>().map(Metadata::name);
        let wait = if self.silence.holds() { Duration::ZERO } else { self.take(operation) };
        IdentityFuture::new(async move {
            if !wait.is_zero() {
                let _ = tokio::time::timeout(wait, self.silence.falls()).await;
            }
            self.cache.resolve_cached_identity(resolver, components, config).await
        })
    }

    fn invalidate(&self, rejected: &Identity, components: &RuntimeComponents, config: &ConfigBag) {
        self.cache.invalidate(rejected, components, config);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_goes_at_once_and_the_rest_at_the_rate() {
        let start = Instant::now();
        let mut bucket = Bucket { rate: Rate { burst: 3, per_second: 10 }, full_at: start };
        let mut waits = |at, count| (0..count).map(|_| bucket.take(at, 1.0).as_millis()).collect::<Vec<_>>();

        assert_eq!(waits(start, 5), [0, 0, 0, 100, 200]);
        assert_eq!(waits(start + Duration::from_secs(60), 4), [0, 0, 0, 100], "a long rest earns one burst, no more");
    }

    #[test]
    fn five_workers_together_send_no_more_than_one() {
        let (start, shares) = (Instant::now(), Shares::default());
        let sent_within_a_minute = || {
            let mut bucket = Bucket { rate: Rate { burst: 5, per_second: 4 }, full_at: start };
            let waits = std::iter::repeat_with(|| bucket.take(start, shares.of("a").fraction()));
            waits.take_while(|wait| wait.as_millis() <= 60_000).count()
        };
        assert_eq!(sent_within_a_minute(), 245);
        shares.of("b").divide_among(9);
        shares.of("a").divide_among(5);
        assert_eq!(5 * sent_within_a_minute(), 245);
        shares.scale(500);
        assert_eq!(sent_within_a_minute(), 245);
    }
}
