//! The open end of the readers.

use std::pin::Pin;

use truedrift_normalize::{Live, Resource};

/// Reads types that no reader of this crate knows. See [`Session::with_fallback`](crate::Session::with_fallback).
///
/// The session runs up to 200 reads side by side, counts their progress, and drops them at its deadline. Credentials,
/// rates and timeouts are the reader's own business.
pub trait FallbackReader: Send + Sync {
    /// Whether to hand it this resource. One that it declines is unchecked, as unsupported.
    fn can_read(&self, resource: &Resource) -> bool;

    /// The live side, in Terraform's names.
    ///
    /// [`Live::Gone`] is reported as a deletion, so it needs proof. [`Live::Unread`] must not quote a value.
    fn read<'a>(&'a self, resource: &'a Resource) -> Pin<Box<dyn Future<Output = Live> + Send + 'a>>;
}
