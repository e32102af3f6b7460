//! Makes a service that does not answer cost one timeout, however many calls there are for it.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

/// How long a silent service is left alone.
const REST: Duration = Duration::from_secs(60);

/// Times the calls to one service. Clones share what they learn.
///
/// One call that hangs while others are answered only times out. If none is answered, the service counts as silent:
/// the calls that wait for it fail at once, and so do new ones for a minute. Then it is tried again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Silence(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    timeout: Duration,
    record: Mutex<Record>,
    fell_silent: Notify,
}

/// Why a call has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unanswered {
    /// This call timed out, though the service answers others. It is worth another try.
    TimedOut,
    /// The service answers no call.
    Silent,
}

impl Silence {
    /// `timeout` is what each call is given.
    pub fn new(timeout: Duration) -> Self {
        Self(Arc::new(Shared { timeout, record: Mutex::new(Record::new(Instant::now())), fell_silent: Notify::new() }))
    }

    /// Runs `call`, unless the service is silent. `timed_out` tells the outcomes in which a timeout of the call's own,
    /// such as that for connecting, came first. Any other outcome counts as an answer.
    pub async fn watch<T>(
        &self,
        call: impl Future<Output = T>,
        timed_out: impl FnOnce(&T) -> bool,
    ) -> Result<T, Unanswered> {
        let mut wait = Wait { silence: self, start: Some(Instant::now()) };
        let outcome = tokio::select! {
            biased;
            () = self.falls() => {
                wait.start = None;
                return Err(Unanswered::Silent);
            }
            outcome = tokio::time::timeout(self.0.timeout, call) => outcome,
        };
        if let Some(outcome) = outcome.ok().filter(|outcome| !timed_out(outcome)) {
            wait.start = None;
            *self.record() = Record::new(Instant::now());
            return Ok(outcome);
        }
        drop(wait);
        Err(if self.holds() { Unanswered::Silent } else { Unanswered::TimedOut })
    }

    pub(crate) fn holds(&self) -> bool {
        self.record().is_resting(Instant::now())
    }

    /// Ends once the service counts as silent.
    pub(crate) async fn falls(&self) {
        let fell_silent = self.0.fell_silent.notified();
        if !self.holds() {
            fell_silent.await;
        }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.record.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts as a wait in vain when it is dropped, since a timeout further out, such as the SDK's for loading
/// credentials, can cancel a call before its own ends it.
struct Wait<'a> {
    silence: &'a Silence,
    /// `None` once it is not to count.
    start: Option<Instant>,
}

impl Drop for Wait<'_> {
    fn drop(&mut self) {
        // Less than a whole timeout, since the last answer may have come just after this call was sent.
        let patience = self.silence.0.timeout / 2;
        if self.start.is_some_and(|start| self.silence.record().wait_in_vain(start, Instant::now(), patience)) {
            self.silence.0.fell_silent.notify_waiters();
        }
    }
}

/// What has happened since the last answer.
#[derive(Debug)]
struct Record {
    /// For how long at least one call was waiting.
    waited: Duration,
    counted_until: Instant,
    rests_until: Instant,
}

impl Record {
    fn new(now: Instant) -> Self {
        Self { waited: Duration::ZERO, counted_until: now, rests_until: now }
    }

    /// Notes a call that got no answer, and says whether the service now counts as silent.
    fn wait_in_vain(&mut self, start: Instant, now: Instant, patience: Duration) -> bool {
        self.waited += now - start.max(self.counted_until);
        self.counted_until = now;
        if self.waited >= patience {
            self.rests_until = now + REST;
        }
        self.is_resting(now)
    }

    fn is_resting(&self, now: Instant) -> bool {
        now < self.rests_until
    }
}

impl fmt::Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TimedOut => "timed out",
            Self::Silent => "timed out, and the service answers no call",
        })
    }
}

impl std::error::Error for Unanswered {}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(15);

    fn clock() -> impl Fn(u64) -> Instant {
        let start = Instant::now();
        move |seconds| start + Duration::from_secs(seconds)
    }

    #[test]
    fn a_call_that_hangs_while_others_are_answered_is_no_silence() {
        let at = clock();
        assert!(!Record::new(at(29)).wait_in_vain(at(0), at(30), PATIENCE));
        assert!(Record::new(at(1)).wait_in_vain(at(0), at(30), PATIENCE));
    }

    #[test]
    fn short_timeouts_add_up_in_turn_but_not_side_by_side_or_while_idle() {
        let at = clock();
        let mut record = Record::new(at(0));
        assert!((0..8).all(|_| !record.wait_in_vain(at(3600), at(3605), PATIENCE)));
        assert!(!record.wait_in_vain(at(3605), at(3610), PATIENCE));
        assert!(record.wait_in_vain(at(3610), at(3615), PATIENCE));
    }

    #[test]
    fn the_rest_ends_after_a_minute_and_one_more_timeout_starts_the_next() {
        let at = clock();
        let mut record = Record::new(at(0));
        record.wait_in_vain(at(0), at(30), PATIENCE);
        assert_eq!([record.is_resting(at(89)), record.is_resting(at(90))], [true, false]);
        assert!(record.wait_in_vain(at(90), at(93), PATIENCE));
    }

    #[tokio::test]
    async fn a_call_that_is_cancelled_has_waited_too() {
        let silence = Silence::new(Duration::from_millis(100));
        let mut call = Box::pin(silence.watch(pending::<()>(), |()| false));
        assert!(futures::poll!(&mut call).is_pending());
        tokio::time::sleep(Duration::from_millis(50)).await;

        drop(call);

        assert!(silence.holds());
    }

    #[tokio::test]
    async fn a_silent_service_is_called_again_after_its_rest() {
        let silence = Silence::new(Duration::from_millis(1));
        assert_eq!(silence.watch(pending::<()>(), |()| false).await, Err(Unanswered::Silent));
        assert_eq!(silence.clone().watch(ready(()), |()| false).await, Err(Unanswered::Silent));

        silence.record().rests_until = Instant::now();

        assert_eq!(silence.watch(ready(()), |()| false).await, Ok(()));
        assert_eq!(silence.record().waited, Duration::ZERO);
    }
}
