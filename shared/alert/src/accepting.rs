//! Accepting drift, and taking that back.

use std::collections::BTreeMap;

use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{Consent, StoredSource};
use truedrift_normalize::Finding;

use crate::backend::Backend;
use crate::delivery::Posted;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::acceptance;

/// By source, the findings that were accepted or taken back.
pub type Accepted = BTreeMap<String, Vec<Finding>>;

/// Why nothing was accepted or taken back, or only what came before.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("the ledger has no drift with the id {0}: it may have ended, and `truedrift status` lists what is open")]
    NoSuchDrift(String),
    #[error("no drift with the id {0} is accepted")]
    NotAccepted(String),
    #[error("{0} is a secret, of which nothing is kept, so a further change would go unseen: accept it with --until")]
    SecretForGood(String),
    #[error(transparent)]
    Ledger(#[from] Error),
}

impl<B: Backend> Ledger<B> {
    /// Ends the drift with these `ids` for as long as it has its present values. The alert that says so is left for
    /// [`Self::deliver`].
    pub async fn accept(&self, ids: &[String], consent: &Consent) -> Result<Accepted, Refusal> {
        let admit = |stored: &StoredSource, id: &str| match acceptance::drift(stored, id) {
            Some((finding, _)) if acceptance::hides_its_value(finding) && consent.until.is_none() => {
                Err(Refusal::SecretForGood(id.to_owned()))
            }
            found => found.map(|(finding, _)| finding.clone()).ok_or_else(|| Refusal::NoSuchDrift(id.to_owned())),
        };
        let accept = |stored: &mut StoredSource, ids: &[String]| {
            stored.fill_in(&self.listeners);
            let hearers = self.listeners.hearers(&stored.record.source);
            acceptance::accept(stored, ids, consent, &hearers, self.backend.now());
        };
        self.edit_holders(ids, admit, accept).await
    }

    /// Takes these acceptances back. Drift that is still there alerts at the next check of its source.
    pub async fn withdraw(&self, ids: &[String]) -> Result<Accepted, Refusal> {
        let admit = |stored: &StoredSource, id: &str| {
            let accepted = stored.memo.accepted.get(id).map(|acceptance| acceptance.finding.clone());
            accepted.ok_or_else(|| Refusal::NotAccepted(id.to_owned()))
        };
        self.edit_holders(ids, admit, acceptance::withdraw).await
    }

    /// Edits the source of each id, and none unless all ids are admitted.
    async fn edit_holders(
        &self,
        ids: &[String],
        admit: impl Fn(&StoredSource, &str) -> Result<Finding, Refusal>,
        edit: impl Fn(&mut StoredSource, &[String]),
    ) -> Result<Accepted, Refusal> {
        let ((sources, unreadable), nothing) = (self.sources().await?, StoredSource::default());
        let (mut unreadable, mut by_source) = (unreadable.into_iter(), BTreeMap::<_, Vec<_>>::new());
        for id in ids {
            let holder = sources.iter().find(|stored| acceptance::drift(stored, id).is_some());
            if let Some(error) = holder.is_none().then(|| unreadable.next()).flatten() {
                return Err(error.into());
            }
            let holder = holder.unwrap_or(&nothing);
            admit(holder, id)?;
            by_source.entry(&holder.record.source).or_default().push(id.clone());
        }

        let mut done = Accepted::new();
        for (source, ids) in by_source {
            let edit = |stored: &mut StoredSource| match ids.iter().map(|id| admit(stored, id)).collect() {
                Ok(findings) => {
                    // A check that is under way then knows that it has judged without this.
                    stored.record.revision = stored.record.revision.wrapping_add(1);
                    edit(stored, &ids);
                    Edit::Write(Ok(findings))
                }
                Err(refusal) => Edit::Leave(Err(refusal)),
            };
            done.insert(source.clone(), self.update::<_, Result<_, Refusal>>(&keys::source(source), edit).await??);
        }
        Ok(done)
    }
}
