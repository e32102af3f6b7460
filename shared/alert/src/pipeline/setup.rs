//! What a pipeline works with, and what it can be asked.

use std::collections::BTreeSet;

use truedrift_config::Config;

use super::seat::Seat;
use crate::backend::{Aws, Backend};
use crate::cloud::Cloud;
use crate::guard::neighbours::Neighbours;
use crate::guard::owners::Owners;
use crate::ledger::Ledger;
use crate::runtime::job::{Check, Written};
use crate::source::{Input, Watched};

/// Checks sources, and tells what it finds if it has a ledger.
pub struct Pipeline<'a, B, C> {
    pub(super) cloud: &'a C,
    pub(super) config: &'a Config,
    pub(super) ledger: Option<&'a Ledger<B>>,
    pub(super) neighbours: Neighbours<'a>,
    pub(super) asks_who: bool,
    pub(super) seat: Option<&'a Seat>,
    pub(super) gets_events: bool,
}

/// Which source to check.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Request<'a> {
    /// One of the pipeline's inputs. Its caller cannot come back later, so there is a report whatever happens.
    Loaded(&'a Input),
    /// An object in a deployment's buckets, which is fetched for each attempt and is left alone while runs go on.
    Watched(&'a Check),
    /// The same, unless it is no plan and has been written again.
    Written(&'a Written),
    /// One that is known to be gone, by its name.
    Removed(&'a str),
}

impl<'a, C: Cloud> Pipeline<'a, Aws, C> {
    /// One that only reports. What one of the `inputs` owns is no drift in another.
    pub fn new(cloud: &'a C, config: &'a Config, inputs: &'a [Input]) -> Self {
        Self {
            cloud,
            config,
            ledger: None,
            neighbours: Neighbours::new(inputs),
            asks_who: false,
            seat: None,
            gets_events: false,
        }
    }

    /// Heeds locks, reads news twice, records it in `ledger` and sends it.
    pub fn alerting<B: Backend>(self, ledger: &'a Ledger<B>) -> Pipeline<'a, B, C> {
        let Self { cloud, config, neighbours, asks_who, seat, gets_events, .. } = self;
        Pipeline { cloud, config, ledger: Some(ledger), neighbours, asks_who, seat, gets_events }
    }
}

impl<'a, B: Backend, C: Cloud> Pipeline<'a, B, C> {
    /// Keeps the ledger's inventory, and takes for owners the states in it and those that are `watched`.
    pub fn among(mut self, watched: Watched, owners: &'a Owners) -> Self {
        self.neighbours.watched = Some((watched, owners));
        self
    }

    /// Whether to look up in CloudTrail's history who touched what has newly drifted.
    pub fn asking_who(self, asks_who: bool) -> Self {
        Self { asks_who, ..self }
    }

    /// Divides each account's rates with the other workers of its ledger that have a seat.
    pub fn seated_at(self, seat: &'a Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub(super) async fn seated<T>(&self, accounts: BTreeSet<Option<String>>, reads: impl Future<Output = T>) -> T {
        match self.ledger.zip(self.seat) {
            Some((ledger, seat)) => seat.during((ledger, self.cloud), accounts, reads).await,
            None => reads.await,
        }
    }

    /// Whether to note of each source where its events come from, so that audits can rest while they do.
    pub fn getting_events(self, gets_events: bool) -> Self {
        Self { gets_events, ..self }
    }

    /// The ledger, if it outlasts the run.
    pub(super) fn inventory(&self) -> Option<&'a Ledger<B>> {
        self.ledger.filter(|_| self.neighbours.watched.is_some())
    }
}

impl<'a> Request<'a> {
    /// If a deployment watches the source.
    pub(super) fn check(self) -> Option<&'a Check> {
        match self {
            Self::Watched(check) | Self::Written(Written { check, .. }) => Some(check),
            Self::Loaded(_) | Self::Removed(_) => None,
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Loaded(input) => input.name.clone(),
            Self::Watched(check) | Self::Written(Written { check, .. }) => check.object.to_string(),
            Self::Removed(name) => name.to_owned(),
        }
    }
}
