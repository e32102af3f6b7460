//! Why an alert could not be recorded or sent.

use truedrift_check::CallError;
use truedrift_config::TopicArn;
use truedrift_ledger::objects::{self, FORMAT_VERSION, Fault};

/// A failure of the ledger or of a topic.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("cannot use the ledger's {key}: {cause}")]
    Store { key: String, cause: CallError },
    #[error("the ledger's {key} has format {found}, and this release knows only {FORMAT_VERSION}: upgrade truedrift")]
    Newer { key: String, found: u32 },
    #[error("the ledger's {key} is damaged at line {line}: restore an earlier version, or delete it to start afresh")]
    Damaged { key: String, line: usize },
    #[error("the ledger's {key} keeps changing under this check")]
    Contended { key: String },
    #[error("cannot send alert {id} to {topic}: {cause}")]
    Publish { id: String, topic: TopicArn, cause: CallError },
}

impl Error {
    /// Whether trying again will not help.
    pub(crate) fn is_lasting(&self) -> bool {
        match self {
            Self::Store { cause, .. } | Self::Publish { cause, .. } => cause.is_lasting(),
            Self::Newer { .. } | Self::Damaged { .. } => true,
            Self::Contended { .. } => false,
        }
    }

    pub(crate) fn of_store(key: &str) -> impl FnOnce(CallError) -> Self {
        move |cause| Self::Store { key: key.to_owned(), cause }
    }
}

impl From<objects::Error<CallError>> for Error {
    fn from(objects::Error { key, fault, .. }: objects::Error<CallError>) -> Self {
        match fault {
            Fault::Store(cause) => Self::Store { key, cause },
            Fault::Newer(found) => Self::Newer { key, found },
            Fault::Damaged(line) => Self::Damaged { key, line },
            Fault::Contended => Self::Contended { key },
        }
    }
}
