//! Which part of a source a check covers.

use std::collections::BTreeSet;

use truedrift_normalize::Resource;

/// Resources outside the scope are evidence at most, and what is open on them stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Every resource.
    #[default]
    Whole,
    /// The resources that have one of these as their address, id or ARN.
    Resources(BTreeSet<String>),
}

impl Scope {
    pub(crate) fn covers(&self, resource: &Resource) -> bool {
        let Self::Resources(names) = self else { return true };
        let ids = ["id", "arn"].into_iter().filter_map(|name| resource.recorded_str(name));
        ids.chain([resource.address.as_str()]).any(|name| names.contains(name))
    }
}
