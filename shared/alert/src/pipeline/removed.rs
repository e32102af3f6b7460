//! The sources that a prefix no longer has.

use std::collections::HashSet;

use truedrift_check::{Location, Scope};

use super::setup::{Pipeline, Request};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::source::{self, Input};

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Tells of the sources that are gone from the prefixes which were `listed` to find the `inputs`. If one of those
    /// prefixes could not be listed before, that problem ends.
    pub async fn tell_of_removed(&self, inputs: &[Input], listed: &[Location]) -> Result<(), Error> {
        // A prefix that has lost its last source is among the inputs, as an error.
        let failed = inputs.iter().filter_map(|input| input.name.parse().ok()).filter(Location::is_prefix);
        let prefixes: Vec<_> = failed.chain(listed.iter().cloned()).collect();
        let Some(ledger) = self.inventory().filter(|_| !prefixes.is_empty()) else { return Ok(()) };
        let present: HashSet<_> = inputs.iter().map(|input| &input.name).collect();
        for record in
            ledger.entries().await?.0.iter().filter(|record| !record.removed && !present.contains(&record.source))
        {
            let Ok(object) = record.source.parse::<Location>() else { continue };
            let is_under = prefixes.iter().any(|prefix| prefix.contains(&object));
            if is_under && (listed.contains(&object) || source::is_gone(self.cloud, &object).await) {
                self.check(Request::Removed(&record.source), &Scope::Whole).await.outcome?;
            }
        }
        Ok(())
    }
}
