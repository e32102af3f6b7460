//! The ways in which a call to a plugin fails.

use std::time::Duration;

use truedrift_normalize::{Cause, Unread};

/// Not `Debug`, since a refusal may quote secrets.
pub(crate) enum Fault {
    /// It crashed, or closed the connection.
    Ended,
    /// It did not answer in this time.
    Silent(Duration),
    /// Its answer breaks the protocol or its own schema.
    Nonsense,
    /// It answered with this error.
    Refusal(String),
    /// Already in words that are safe to show.
    Unread(Unread),
}

impl From<Unread> for Fault {
    fn from(why: Unread) -> Self {
        Self::Unread(why)
    }
}

pub(crate) fn failed(detail: impl Into<String>) -> Unread {
    Unread::new(Cause::Failed, detail)
}
