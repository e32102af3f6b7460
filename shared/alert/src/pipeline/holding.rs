//! What a check tells the inventory.

use std::collections::BTreeSet;

use truedrift_check::holdings;
use truedrift_check::trail::Handle;
use truedrift_ledger::inventory::{self, CloudId, Holding, Pending};
use truedrift_sources::{Document, Kind};

use super::setup::Pipeline;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::source::Input;

pub(super) fn cloud_id(handle: &Handle, account: Option<&str>, region: Option<&str>) -> CloudId {
    CloudId::new(&handle.to_string(), account, region.filter(|_| !handle.is_global()))
}

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Does all but the last write, which must follow closely on seeing that the state is still current.
    pub(super) async fn prepare_holding(
        &self,
        input: &Input,
        document: &Document,
        written: &BTreeSet<String>,
    ) -> Result<Option<Pending>, Error> {
        let Some(ledger) = self.inventory() else { return Ok(None) };
        let (store, now) = (ledger.store(), self.cloud.now());
        if document.kind() == Kind::Plan {
            inventory::note_plan(&store, &input.name, written, now).await?;
            return Ok(None);
        }
        let ids = holdings::handles(document).map(|(handle, holder)| {
            (cloud_id(&handle, holder.account.as_deref(), holder.region.as_deref()), holder.address)
        });
        let holding = Holding::new(&input.name, ids, holdings::claims(&input.name, document), now);
        let pending =
            inventory::prepare(&store, holding, input.version.as_ref().map(|version| version.modified)).await?;
        if let Some(version) = input.version.as_ref().filter(|_| pending.as_ref().is_some_and(Pending::is_first)) {
            inventory::note_bucket(&store, &version.location.bucket).await?;
        }
        Ok(pending)
    }

    pub(super) async fn commit_holding(&self, prepared: Result<Option<Pending>, Error>) -> Result<(), Error> {
        match prepared?.zip(self.inventory()) {
            Some((pending, ledger)) => Ok(pending.commit(&ledger.store()).await?),
            None => Ok(()),
        }
    }

    pub(super) async fn forget_holding(&self, name: &str) -> Result<(), Error> {
        let Some(ledger) = self.inventory() else { return Ok(()) };
        let prepared = inventory::prepare(&ledger.store(), Holding::removed(name, self.cloud.now()), None).await;
        self.commit_holding(prepared.map_err(Error::from)).await
    }
}
