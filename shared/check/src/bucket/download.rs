//! Reads an object's body whole, within a size and a time.

use std::time::{Duration, Instant};

use aws_sdk_s3::primitives::ByteStream;
use truedrift_live::guard::Silence;

use crate::CallError;

/// The bytes that earn a download one more second. No fixed time would fit both a lock file and a state of 1 GiB.
const SLOWEST_RATE: usize = 16 * 1024;

pub struct Download {
    pub action: &'static str,
    /// In bytes.
    pub limit: usize,
    /// Times the wait for each part.
    pub silence: Silence,
    pub timeout: Duration,
}

impl Download {
    /// `length` is the reply's Content-Length, which a proxy may have dropped.
    pub async fn read(&self, mut body: ByteStream, length: Option<i64>) -> Result<Vec<u8>, CallError> {
        let Self { action, limit, .. } = *self;
        let too_large =
            |size| CallError::too_large(action, format!("the object has {size} bytes, and the limit is {limit} bytes"));
        let no_memory =
            |size| CallError::too_large(action, format!("there is no memory for an object of {size} bytes"));

        let mut bytes = Vec::new();
        let length = length.and_then(|length| u64::try_from(length).ok());
        if let Some(length) = length {
            let size = usize::try_from(length).ok().filter(|&size| size <= limit);
            let size = size.ok_or_else(|| too_large(length.to_string()))?;
            bytes.try_reserve_exact(size).map_err(|_| no_memory(size))?;
        }

        let start = Instant::now();
        loop {
            let part =
                self.silence.watch(body.try_next(), |_| false).await.map_err(|why| CallError::new(action, why))?;
            let part = part.map_err(|error| CallError::new(action, format!("the body breaks off: {error}")))?;
            let Some(part) = part else { break };
            let size = bytes.len() + part.len();
            if size > limit {
                return Err(too_large(format!("at least {size}")));
            }
            if start.elapsed() > self.timeout + Duration::from_secs((size / SLOWEST_RATE) as u64) {
                return Err(CallError::new(action, "timed out, as the body comes too slowly"));
            }
            bytes.try_reserve(part.len()).map_err(|_| no_memory(size))?;
            bytes.extend_from_slice(&part);
        }
        match length {
            Some(length) if length != bytes.len() as u64 => {
                Err(CallError::new(action, format!("the body has {} of its {length} bytes", bytes.len())))
            }
            _ => Ok(bytes),
        }
    }
}
