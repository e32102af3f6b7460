//! Keeps requests within a service's rate limit, which Terraform and everyone else in the account share.

use std::sync::Mutex;
use std::time::Duration;

use aws_smithy_runtime_api::client::identity::{
    Identity, IdentityFuture, ResolveCachedIdentity, SharedIdentityCache, SharedIdentityResolver,
};
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::config_bag::ConfigBag;
use tokio::time::Instant;

use crate::guard::Silence;

/// A token bucket: `burst` requests at once, and `per_second` from then on.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub per_second: u32,
}

#[derive(Debug)]
struct Bucket {
    rate: Rate,
    /// When every token taken so far will have come back.
    full_at: Instant,
}

impl Bucket {
    /// Takes a token, and says how long to wait before using it.
    fn take(&mut self, now: Instant) -> Duration {
        let interval = Duration::from_secs(1) / self.rate.per_second;
        self.full_at = self.full_at.max(now) + interval;
        (self.full_at - now).saturating_sub(interval * self.rate.burst)
    }
}

/// An identity cache that hands out credentials no faster than a rate.
///
/// It is the SDK's only asynchronous hook that runs before every page and retry is signed, so nothing escapes the
/// limit, and no signature grows old in the queue.
#[derive(Debug)]
pub struct Paced {
    cache: SharedIdentityCache,
    bucket: Mutex<Bucket>,
    /// A request to a silent service is not sent, so it needs no token.
    silence: Silence,
}

impl Paced {
    pub fn new(cache: SharedIdentityCache, rate: Rate, silence: Silence) -> Self {
        Self { cache, bucket: Mutex::new(Bucket { rate, full_at: Instant::now() }), silence }
    }
}

impl ResolveCachedIdentity for Paced {
    fn resolve_cached_identity<'a>(
        &'a self,
        resolver: SharedIdentityResolver,
        components: &'a RuntimeComponents,
        config: &'a ConfigBag,
    ) -> IdentityFuture<'a> {
        let take = || self.bucket.lock().expect("taking a token does not panic").take(Instant::now());
        let wait = if self.silence.holds() { Duration::ZERO } else { take() };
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
        let mut waits = |at, count| (0..count).map(|_| bucket.take(at).as_millis()).collect::<Vec<_>>();

        assert_eq!(waits(start, 5), [0, 0, 0, 100, 200]);
        assert_eq!(waits(start + Duration::from_secs(60), 4), [0, 0, 0, 100], "a long rest earns one burst, no more");
    }
}
