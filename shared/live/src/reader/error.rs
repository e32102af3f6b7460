//! Why a read gave no attributes. AWS's messages can quote values, so only codes and names are kept.

use std::error::Error as StdError;

use aws_credential_types::provider::error::CredentialsError;
use aws_sdk_sts::operation::assume_role::AssumeRoleError;
use aws_smithy_runtime_api::client::orchestrator::HttpResponse;
use aws_smithy_runtime_api::client::result::{ConnectorError, SdkError};
use aws_smithy_types::error::metadata::{ErrorMetadata, ProvideErrorMetadata};
use aws_smithy_types::error::operation::BuildError;
use truedrift_normalize::{Cause, Unread};

use crate::guard::{BrokenReply, Unanswered};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const THROTTLED: &[&str] =
    &["Throttl", "TooManyRequests", "LimitExceeded", "ThroughputExceeded", "SlowDown", "PriorRequestNotComplete"];
const DENIED: &[&str] = &[
    "AccessDenied",
    "Unauthorized",
    "Authorization",
    "AuthFailure",
    "ExpiredToken",
    "InvalidClientTokenId",
    "InvalidCredentials",
    "UnrecognizedClient",
];

#[derive(Clone, Debug)]
pub enum Error {
    /// The reply lacks the resource, or shows it as deleted.
    Gone,
    /// The same, in the reply for a parent whose id no other account or region can have: a record of a zone.
    GoneFromParent,
    /// AWS answered with an error. `?` makes this of the SDK's errors.
    Refused {
        code: String,
        status: u16,
        unread: Unread,
    },
    Unread(Unread),
}

impl Error {
    /// `detail` must not quote a value.
    pub fn failed(detail: impl Into<String>) -> Self {
        Self::Unread(Unread::new(Cause::Failed, detail))
    }

    /// Whether AWS answered with one of these codes.
    pub fn is(&self, codes: &[&str]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(&code.as_str()))
    }

    pub(super) fn may_be_about_one_key(&self) -> bool {
        matches!(self, Self::Refused { status: 400..500, unread, .. } if unread.cause != Cause::Throttled)
    }

    fn refused(operation: &str, error: &ErrorMetadata, status: u16) -> Self {
        let code = error.code().filter(|code| is_name(code)).map_or_else(|| format!("HTTP {status}"), str::to_owned);
        let has_any = |parts: &[&str]| parts.iter().any(|part| code.contains(part));
        let cause = match status {
            429 => Cause::Throttled,
            _ if has_any(THROTTLED) => Cause::Throttled,
            401 | 403 => Cause::Denied,
            _ if has_any(DENIED) => Cause::Denied,
            _ => Cause::Failed,
        };
        let unread = match error.message().and_then(missing_action) {
            Some(action) => Unread::new(Cause::Denied, format!("{operation}: {code}, needs {action}")),
            None => Unread::new(cause, format!("{operation}: {code}")),
        };
        Self::Refused { code, status, unread }
    }

    fn unanswered(operation: &str, error: &(dyn StdError + 'static)) -> Self {
        let mut found = Unread::new(Cause::Failed, format!("{operation}: no reply that could be understood"));
        // The innermost cause that is known says the most.
        for cause in std::iter::successors(Some(error), |&error| error.source()) {
            if let Some(refusal) = cause.downcast_ref::<AssumeRoleError>().filter(|error| error.code().is_some()) {
                return Self::Unread(Self::refused("AssumeRole", refusal.meta(), 400).into());
            } else if cause.is::<CredentialsError>() {
                found = Unread::new(Cause::Denied, "no AWS credentials were found, or they have expired");
            } else if let Some(connector) = cause.downcast_ref::<ConnectorError>() {
                let what = if connector.is_timeout() { "timed out" } else { "could not reach AWS" };
                found = Unread::new(Cause::Failed, format!("{operation}: {what}"));
            } else if cause.is::<Unanswered>() || cause.is::<BrokenReply>() {
                found = Unread::new(Cause::Failed, format!("{operation}: {cause}"));
            }
        }
        Self::Unread(found)
    }
}

/// The action in "... is not authorized to perform: rds:DescribeDBClusters on resource ...".
fn missing_action(message: &str) -> Option<&str> {
    let action = message.split_once("not authorized to perform: ")?.1.split_whitespace().next()?;
    is_name(action).then_some(action.trim_end_matches('.'))
}

fn is_name(text: &str) -> bool {
    text.len() <= 100 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".:_-".contains(&byte))
}

/// The SDK names each error and output type after its operation.
pub(super) fn operation_of<T>(suffix: &str) -> &'static str {
    std::any::type_name::<T>().rsplit("::").next().unwrap_or_default().trim_end_matches(suffix)
}

impl<E: ProvideErrorMetadata + StdError + 'static> From<SdkError<E, HttpResponse>> for Error {
    fn from(error: SdkError<E, HttpResponse>) -> Self {
        let operation = operation_of::<E>("Error");
        match &error {
            SdkError::ServiceError(reply) if !reply.raw().status().is_success() => {
                Self::refused(operation, reply.err().meta(), reply.raw().status().as_u16())
            }
            _ => Self::unanswered(operation, &error),
        }
    }
}

impl From<BuildError> for Error {
    fn from(_: BuildError) -> Self {
        Self::failed("the request lacks a required field")
    }
}

impl From<Unread> for Error {
    fn from(unread: Unread) -> Self {
        Self::Unread(unread)
    }
}

impl From<Error> for Unread {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused { unread, .. } | Error::Unread(unread) => unread,
            Error::Gone | Error::GoneFromParent => Self::new(Cause::Busy, "it vanished while it was being read"),
        }
    }
}

pub trait OrAbsent<T> {
    /// `None` for [`Error::Gone`] and for these codes: a part that need not exist, such as a bucket's policy.
    fn or_absent(self, codes: &[&str]) -> Result<Option<T>>;
}

impl<T, E: Into<Error>> OrAbsent<T> for Result<T, E> {
    fn or_absent(self, codes: &[&str]) -> Result<Option<T>> {
        match self.map_err(Into::into) {
            Ok(value) => Ok(Some(value)),
            Err(error) if matches!(error, Error::Gone) || error.is(codes) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Fails as busy while the status starts with one of `passing`, so that the resource is looked at again later.
///
/// A status that can last for hours does not belong there: it would hide every change for that long.
pub fn settled(status: Option<impl AsRef<str>>, passing: &[&str]) -> Result<()> {
    match status.as_ref().map(AsRef::as_ref) {
        Some(status) if passing.iter().any(|prefix| status.starts_with(prefix)) => {
            Err(Unread::new(Cause::Busy, format!("its status is {status}")).into())
        }
        _ => Ok(()),
    }
}
