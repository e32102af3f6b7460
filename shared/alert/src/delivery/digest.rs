//! The daily reminder of what is still open.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use truedrift_check::describe::headline;
use truedrift_config::{Config, Route};
use truedrift_ledger::keys::DISPATCH;
use truedrift_ledger::objects::{Edit, json};
use truedrift_ledger::records::alert::{Alert, Kind, OWN_SOURCE};
use truedrift_ledger::records::{Acceptance, Dispatch, SourceRecord, StoredSource};

use super::brief;
use super::send::Delivery;
use crate::backend::Backend;
use crate::error::Error;
use crate::ledger::Ledger;

/// A little under a day, so that a schedule's jitter does not put the digest off by a whole period.
const BETWEEN_DIGESTS: SignedDuration = SignedDuration::from_mins(24 * 60 - 5);

/// More notes than this would crowd out what a digest is for.
const MOST_NOTES_OF_A_KIND: usize = 20;

impl<B: Backend> Ledger<B> {
    /// Recalls what is open in `records`, if a day has passed since the last digest or if it is wanted `at_once`.
    pub async fn send_digest(
        &self,
        records: &[SourceRecord],
        config: &Config,
        at_once: bool,
    ) -> Result<Delivery, Error> {
        self.send_digest_of(&Vec::from_iter(records.iter().cloned().map(StoredSource::from)), config, at_once).await
    }

    /// The same, with what is accepted in these `sources`. That alone is no cause for a digest that nobody asked for.
    pub async fn send_digest_of(
        &self,
        sources: &[StoredSource],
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
            for (route, audience) in self.listeners.by_route() {
                if let Some(digest) = digest(sources, &route, config, at_once, now) {
                    dispatch.outbox.push(digest, audience);
                }
            }
            Edit::Write(())
        };
        self.update(DISPATCH, compose).await?;
        self.empty_outbox::<Dispatch>(DISPATCH).await
    }
}

/// `None` if nothing is open that `route` takes.
fn digest(
    sources: &[StoredSource],
    route: &Route,
    config: &Config,
    is_asked_for: bool,
    now: Timestamp,
) -> Option<Alert> {
    let own = sources.iter().filter(|stored| route.covers(&stored.record.source));
    let standing = Vec::from_iter(own.clone().filter_map(|one| brief::of_record(&one.record, route.min_severity, now)));
    let watched = own.filter(|stored| !stored.record.is_forgotten(now));
    let accepted = Vec::from_iter(watched.flat_map(|stored| {
        stored.accepted(now).filter(|one| one.finding.severity <= route.min_severity).map(
            |Acceptance { finding, consent, .. }| {
                format!("{} in {} has {}, {consent}", finding.address, stored.record.source, headline(finding))
            },
        )
    }));
    if standing.is_empty() && (accepted.is_empty() || !is_asked_for) {
        return None;
    }
    let in_use: BTreeSet<_> = sources.iter().flat_map(|stored| &stored.record.ignores_in_use).cloned().collect();
    // The configuration is for all teams.
    let idle = if *route == Route::default() { config.ignores_not_among(&in_use) } else { Vec::new() };
    let notes = [first_few(accepted, "changes are accepted"), first_few(idle, "ignores match nothing")].concat();
    Some(Alert { notes, ..Alert::new(Kind::Digest, OWN_SOURCE, &json(route), now).with_sources(standing) })
}

fn first_few(mut notes: Vec<String>, of_the_rest: &str) -> Vec<String> {
    if notes.len() > MOST_NOTES_OF_A_KIND {
        let more = notes.split_off(MOST_NOTES_OF_A_KIND).len();
        notes.push(format!("{more} more {of_the_rest}"));
    }
    notes
}
