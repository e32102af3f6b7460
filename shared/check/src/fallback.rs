//! The open end of the readers.

use std::pin::Pin;

use truedrift_config::Config;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::unmanaged::{Area, Listing};
use truedrift_normalize::{Resource, Unread};
use truedrift_sources::{Provenance, ProviderAddress};

/// Reads those resources of a state that no native reader knows. See [`Checker::with_fallback`](crate::Checker).
pub trait FallbackReader: Send + Sync {
    /// Why it cannot read what `provider` manages, if it cannot.
    fn lacks(&self, provider: &ProviderAddress) -> Option<Unread>;

    /// Fills in the live sides. It is dropped at the deadline, and what it has not come to is then out of time.
    ///
    /// `Live::Gone` is reported as a deletion, so it needs proof. `Live::Unread` must not quote a value.
    fn read<'a>(&'a self, handover: Handover<'a>) -> Pin<Box<dyn Future<Output = ()> + Send + 'a>>;

    /// Whether [`Self::list`] has anything to ask.
    fn can_list(&self) -> bool {
        false
    }

    /// What `area` has of the types that no native reader or lister knows.
    fn list<'a>(
        &'a self,
        _area: &'a Area,
        _config: &'a Config,
        _session: &'a Session,
        _options: &'a ReadOptions,
    ) -> Pin<Box<dyn Future<Output = Listing> + Send + 'a>> {
        Box::pin(async { Listing::default() })
    }
}

/// Some resources of one state, and what it takes to read them.
#[non_exhaustive]
pub struct Handover<'a> {
    /// The name of the state.
    pub source: &'a str,
    /// What to read.
    pub resources: Vec<(&'a mut Resource, &'a Provenance)>,
    /// For the providers' settings.
    pub config: &'a Config,
    /// For AWS's credentials.
    pub session: &'a Session,
    /// For the default region and the progress.
    pub options: &'a ReadOptions,
}
