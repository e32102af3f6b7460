//! A timeout for one action, which a region that does not answer costs only once.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use aws_sdk_sns::error::{ProvideErrorMetadata, SdkError};
use truedrift_check::CallError;
use truedrift_live::guard::Silence;

pub(crate) struct Timed {
    action: &'static str,
    timeout: Duration,
    by_region: Mutex<HashMap<String, Silence>>,
}

impl Timed {
    pub fn new(action: &'static str, timeout: Duration) -> Self {
        Self { action, timeout, by_region: Mutex::default() }
    }

    pub async fn call<T, E>(
        &self,
        region: &str,
        call: impl Future<Output = Result<T, SdkError<E>>>,
    ) -> Result<T, CallError>
    where
        E: ProvideErrorMetadata + std::error::Error + 'static,
    {
        let silence = {
            let mut by_region = self.by_region.lock().unwrap_or_else(PoisonError::into_inner);
            by_region.entry(region.to_owned()).or_insert_with(|| Silence::new(self.timeout)).clone()
        };
        let reply = silence.watch(call, |reply| matches!(reply, Err(SdkError::TimeoutError(_)))).await;
        reply.map_err(|why| CallError::new(self.action, why))?.map_err(|error| CallError::of_call(self.action, &error))
    }
}
