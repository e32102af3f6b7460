//! One message for the alerts that exceeded the hour's allowance.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_ledger::keys::DISPATCH;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::alert::{Alert, Brief, Kind, OWN_SOURCE};
use truedrift_ledger::records::{Audience, Dispatch, Recipient};

use super::send::Delivery;
use super::turn::Posted;
use crate::backend::Backend;
use crate::error::Error;
use crate::ledger::Ledger;

impl<B: Backend> Ledger<B> {
    /// Sends the summary once its first alert has waited for `delay`. Otherwise says how long that will be.
    pub async fn send_summary(&self, delay: SignedDuration) -> Result<(Delivery, Option<SignedDuration>), Error> {
        let summarise = |dispatch: &mut Dispatch| {
            let now = self.backend.now();
            let Some(since) = dispatch.held_since else { return Edit::Leave(None) };
            let left = delay - now.duration_since(since).max(SignedDuration::ZERO);
            if left.is_positive() {
                return Edit::Leave(Some(left));
            }
            dispatch.fill_in(&self.listeners);
            post_summaries(dispatch, now);
            Edit::Write(None)
        };
        let left = self.update(DISPATCH, summarise).await?;
        Ok((self.empty_outbox::<Dispatch>(DISPATCH).await?, left))
    }

    /// How many alerts wait for the summary, and how many summaries and digests are unsent.
    pub async fn waiting(&self) -> Result<(usize, usize), Error> {
        let dispatch: Dispatch = self.read(DISPATCH).await?.unwrap_or_default();
        let held: BTreeSet<_> = dispatch.held.iter().map(|held| &held.brief.alert_id).collect();
        Ok((held.len(), dispatch.outbox.len()))
    }
}

/// One for all those for whom the same alerts were held.
fn post_summaries(dispatch: &mut Dispatch, now: Timestamp) {
    let mut shares = BTreeMap::<Recipient, Vec<Brief>>::new();
    for held in std::mem::take(&mut dispatch.held) {
        held.audience.into_iter().for_each(|recipient| shares.entry(recipient).or_default().push(held.brief.clone()));
    }
    let mut summaries = BTreeMap::<String, (Vec<Brief>, Audience)>::new();
    for (recipient, briefs) in shares {
        let ids = briefs.iter().filter_map(|brief| brief.alert_id.as_deref()).collect();
        summaries.entry(ids).or_insert((briefs, Audience::new())).1.insert(recipient);
    }
    for (ids, (briefs, audience)) in summaries {
        dispatch.outbox.push(Alert::new(Kind::Summary, OWN_SOURCE, &ids, now).with_sources(briefs), audience);
    }
    dispatch.held_since = None;
}
