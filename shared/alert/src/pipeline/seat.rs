//! Quotas are an account's, and a deployment's workers do not know of each other. So each leaves a mark in the ledger
//! while it reads an account, and takes its part of the rates by the marks that it finds there.

use std::collections::{BTreeSet, HashMap};
use std::pin::pin;
use std::sync::{Mutex, PoisonError};

use futures::future::{join_all, select};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;

use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;

const RENEWED_EVERY: SignedDuration = SignedDuration::from_secs(5);

/// Outlasts a renewal that is late or fails.
const COUNTS_FOR: SignedDuration = SignedDuration::from_secs(15);

/// One worker's mark. It lasts for as long as the function is warm, like the rate limits that it divides.
pub struct Seat {
    name: String,
    /// By account.
    renewed_at: Mutex<HashMap<String, Timestamp>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Mark {
    at: Timestamp,
}

impl Default for Seat {
    fn default() -> Self {
        Self { name: format!("{:016x}", fastrand::u64(..)), renewed_at: Mutex::default() }
    }
}

impl Seat {
    fn is_due(&self, account: &str, now: Timestamp) -> bool {
        let mut renewed_at = self.renewed_at.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = renewed_at.get(account).is_none_or(|last| now.duration_since(*last) >= RENEWED_EVERY);
        renewed_at.extend(is_due.then(|| (account.to_owned(), now)));
        is_due
    }

    /// How many workers read `account`, this one included. It marks first, so that two who start together see each other.
    async fn take<B: Backend>(&self, ledger: &Ledger<B>, account: &str) -> Result<u32, Error> {
        let (folder, now) = (keys::seats(account), ledger.backend.now());
        let mark = |mark: &mut Mark| {
            mark.at = now;
            Edit::Write(())
        };
        ledger.update(&format!("{folder}{}.json", self.name), mark).await?;
        let marks = ledger.backend.list_dated(&folder).await.map_err(Error::of_store(&folder))?;
        let present = marks.iter().filter(|(_, at)| at.is_none_or(|at| now.duration_since(at) < COUNTS_FOR));
        Ok(present.count().try_into().unwrap_or(u32::MAX))
    }

    /// Awaits `reads` of these `accounts`, in which `None` stands for the worker's own.
    pub(super) async fn during<T>(
        &self,
        (ledger, cloud): (&Ledger<impl Backend>, &impl Cloud),
        accounts: BTreeSet<Option<String>>,
        reads: impl Future<Output = T>,
    ) -> T {
        let own = if accounts.contains(&None) { cloud.home().await.ok().map(|home| home.account) } else { None };
        let accounts = BTreeSet::from_iter(accounts.into_iter().flatten().chain(own));
        let renew_one = async |account: &String| match self.take(ledger, account).await {
            Ok(workers) => cloud.share_rates(account, workers),
            Err(error) => tracing::warn!(%error, "the rates stay as they were last divided"),
        };
        let renew = || join_all(accounts.iter().filter(|account| self.is_due(account, cloud.now())).map(&renew_one));
        renew().await;
        let renewals = async {
            loop {
                ledger.backend.sleep(RENEWED_EVERY).await;
                renew().await;
            }
        };
        select(pin!(reads), pin!(renewals)).await.factor_first().0
    }
}
