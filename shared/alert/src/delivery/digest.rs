//! The daily reminder of what is still open.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use truedrift_config::Config;
use truedrift_ledger::keys::DISPATCH;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::alert::{Alert, Kind, OWN_SOURCE};
use truedrift_ledger::records::{Dispatch, SourceRecord};

use super::brief;
use super::send::Delivery;
use crate::backend::Backend;
use crate::error::Error;
use crate::ledger::Ledger;

/// A little under a day, so that a schedule's jitter does not put the digest off by a whole period.
const BETWEEN_DIGESTS: SignedDuration = SignedDuration::from_mins(24 * 60 - 5);

/// More notes than this would crowd out what a digest is for.
const MOST_IDLE_IGNORES: usize = 20;

impl<B: Backend> Ledger<B> {
    /// Recalls what is open in `records`, if a day has passed since the last digest or if it is wanted `at_once`.
    pub async fn send_digest(
        &self,
        records: &[SourceRecord],
        config: &Config,
        at_once: bool,
    ) -> Result<Delivery, Error> {
        let now = self.backend.now();
        let compose = |dispatch: &mut Dispatch| {
            match dispatch.digest_at {
                Some(last) if last == now => return Edit::Leave(()),
                _ if at_once => {}
                Some(last) if now.duration_since(last) < BETWEEN_DIGESTS => return Edit::Leave(()),
                Some(_) => {}
                // A new deployment's alerts are all fresh, so its first day only starts here.
                None => {
                    dispatch.digest_at = Some(now);
                    return Edit::Write(());
                }
            }
            dispatch.digest_at = Some(now);
            if let Some(digest) = digest(records, config, now) {
                dispatch.outbox.push(digest, self.listeners.audience());
            }
            Edit::Write(())
        };
        self.update(DISPATCH, compose).await?;
        self.empty_outbox::<Dispatch>(DISPATCH).await
    }
}

/// `None` if nothing is open.
fn digest(records: &[SourceRecord], config: &Config, now: Timestamp) -> Option<Alert> {
    let standing: Vec<_> = records.iter().filter_map(|record| brief::of_record(record, now)).collect();
    if standing.is_empty() {
        return None;
    }
    let in_use: BTreeSet<_> = records.iter().flat_map(|record| &record.ignores_in_use).cloned().collect();
    let mut notes = config.ignores_not_among(&in_use);
    if notes.len() > MOST_IDLE_IGNORES {
        let more = notes.split_off(MOST_IDLE_IGNORES).len();
        notes.push(format!("{more} more ignores match nothing"));
    }
    Some(Alert { notes, ..Alert::new(Kind::Digest, OWN_SOURCE, "", now).with_sources(standing) })
}
