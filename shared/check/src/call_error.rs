//! A failed call to what truedrift itself runs on: its buckets, queue, topics and lock table.

use std::fmt;

use aws_sdk_s3::error::{ProvideErrorMetadata, SdkError};
use truedrift_live::guard::BrokenReply;

/// Which call failed, and why. It holds nothing of the request or the reply's body.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{action} failed: {cause}")]
pub struct CallError {
    action: &'static str,
    cause: String,
    code: Option<String>,
    pub(crate) status: Option<u16>,
    is_too_large: bool,
}

impl CallError {
    /// For a failure that is no answer from AWS.
    pub fn new(action: &'static str, cause: impl fmt::Display) -> Self {
        Self { action, cause: cause.to_string(), code: None, status: None, is_too_large: false }
    }

    pub(crate) fn too_large(action: &'static str, cause: impl fmt::Display) -> Self {
        Self { is_too_large: true, ..Self::new(action, cause) }
    }

    /// Keeps what AWS said, or else why it could not be reached, and nothing of the request or the reply's body.
    pub fn of_call<E: ProvideErrorMetadata + std::error::Error + 'static>(
        action: &'static str,
        error: &SdkError<E>,
    ) -> Self {
        let status = error.raw_response().map(|response| response.status().as_u16());
        let causes = || std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
        if let Some(fault) = causes().find_map(|cause| cause.downcast_ref::<BrokenReply>()) {
            return Self::new(action, fault);
        }
        let cause = match (error.code(), error.message(), status) {
            (Some(code), Some(message), _) => format!("{code}: {message}"),
            (Some(code), None, _) => code.to_owned(),
            (None, _, Some(status)) => format!("HTTP {status}"),
            (None, _, None) => causes().map(ToString::to_string).collect::<Vec<_>>().join(": "),
        };
        Self { action, cause, code: error.code().map(str::to_owned), status, is_too_large: false }
    }

    /// Whether it failed for a reason that trying again will not cure.
    pub fn is_lasting(&self) -> bool {
        let passes = |code: &str| ["Throttl", "Exceeded", "Timeout", "Expired"].iter().any(|word| code.contains(word));
        self.is_too_large || matches!(self.status, Some(400 | 403 | 404)) && !self.code.as_deref().is_some_and(passes)
    }

    /// Whether a permission is missing.
    pub fn is_denial(&self) -> bool {
        self.is_lasting()
            && (self.status == Some(403) || self.code.as_deref().is_some_and(|code| code.contains("Denied")))
    }

    /// A missing bucket is not a missing object: nothing can be concluded from it.
    pub(crate) fn is_missing_object(&self) -> bool {
        matches!(self.code.as_deref(), Some("NoSuchKey" | "NoSuchVersion"))
    }

    pub(crate) fn is_lost_race(&self) -> bool {
        matches!(self.status, Some(409 | 412)) || self.is_missing_object()
    }
}

impl From<std::convert::Infallible> for CallError {
    fn from(never: std::convert::Infallible) -> Self {
        match never {}
    }
}
