//! Reads an object's body, within a size and a time.

use std::time::{Duration, Instant};

use aws_sdk_s3::primitives::ByteStream;
use truedrift_live::guard::Silence;

use crate::CallError;

/// The bytes that earn a transfer one more second. No fixed time would fit both a lock file and a state of 1 GiB.
const SLOWEST_RATE: u64 = 16 * 1024;

pub fn time_earned_by(bytes: u64) -> Duration {
    Duration::from_secs(bytes / SLOWEST_RATE)
}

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
    pub async fn read(&self, body: ByteStream, length: Option<i64>) -> Result<Vec<u8>, CallError> {
        let no_memory =
            |size| CallError::too_large(self.action, format!("there is no memory for an object of {size} bytes"));
        let mut bytes = Vec::new();
        if let Some(size) = self.expected_size(length)? {
            bytes.try_reserve_exact(size).map_err(|_| no_memory(size))?;
        }
        let keep = |part: &[u8]| {
            bytes.try_reserve(part.len()).map_err(|_| no_memory(bytes.len() + part.len()))?;
            bytes.extend_from_slice(part);
            Ok::<_, CallError>(())
        };
        self.read_in_parts(body, length, keep).await?;
        Ok(bytes)
    }

    /// Hands `take` each part as it arrives.
    pub async fn read_in_parts<E: From<CallError>>(
        &self,
        mut body: ByteStream,
        length: Option<i64>,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (action, expected) = (self.action, self.expected_size(length)?);
        let (start, mut size) = (Instant::now(), 0);
        loop {
            let part =
                self.silence.watch(body.try_next(), |_| false).await.map_err(|why| CallError::new(action, why))?;
            let part = part.map_err(|error| CallError::new(action, format!("the body breaks off: {error}")))?;
            let Some(part) = part else { break };
            size += part.len();
            if size > self.limit {
                return Err(self.too_large(format!("at least {size}")).into());
            }
            if start.elapsed() > self.timeout + time_earned_by(size as u64) {
                return Err(CallError::new(action, "timed out, as the body comes too slowly").into());
            }
            take(&part)?;
        }
        match expected {
            Some(expected) if expected != size => {
                Err(CallError::new(action, format!("the body has {size} of its {expected} bytes")).into())
            }
            _ => Ok(()),
        }
    }

    fn expected_size(&self, length: Option<i64>) -> Result<Option<usize>, CallError> {
        let Some(length) = length.and_then(|length| u64::try_from(length).ok()) else { return Ok(None) };
        let size = usize::try_from(length).ok().filter(|&size| size <= self.limit);
        size.map(Some).ok_or_else(|| self.too_large(length.to_string()))
    }

    fn too_large(&self, size: String) -> CallError {
        CallError::too_large(self.action, format!("the object has {size} bytes, and the limit is {} bytes", self.limit))
    }
}
