//! The JSON of a saved plan. Only resources that changed, or that are evidence for those, are parsed.

mod configuration;
mod entry;
mod listed;

use std::collections::{BTreeSet, HashMap, HashSet};

use configuration::Configuration;
use entry::Entry;
pub use listed::Listed;
use listed::{Entries, Sides};
use serde::Deserialize;
use truedrift_normalize::{Action, bears_on, may_accompany};

use crate::envelope::Envelope;
use crate::error::{self, Error};
use crate::shown::{Shown, Values};
use crate::source::{Kind, Source};

/// A plan whose resources are found, and parsed on demand.
#[derive(Clone)]
pub struct Plan<'a> {
    /// Without resources.
    rest: Source,
    resources: Vec<Sides<'a>>,
    entries: Entries<'a>,
}

#[derive(Default, Deserialize)]
struct PriorState<'a> {
    #[serde(borrow, default)]
    values: Values<'a>,
}

#[derive(Deserialize)]
struct Deferred<'a> {
    #[serde(borrow)]
    resource_change: Entry<'a>,
}

/// The types that can explain a difference on those that are `judged`.
struct Evidence<'a> {
    judged: BTreeSet<&'a str>,
    answers: HashMap<&'a str, bool>,
}

impl<'a> Evidence<'a> {
    fn includes(&mut self, type_name: &'a str) -> bool {
        let explains = |judged: &&str| bears_on(type_name, judged) || may_accompany(type_name, judged);
        *self.answers.entry(type_name).or_insert_with(|| self.judged.iter().any(explains))
    }
}

impl<'a> Plan<'a> {
    /// It also lists the unchanged resources of the types that are `kept`, on every side.
    pub(crate) fn of(envelope: &Envelope<'a>, kept: &BTreeSet<String>) -> Result<Self, Error> {
        let mut changes: Vec<Entry> = error::optional_part(envelope.resource_changes, "resource_changes")?;
        let drift: Vec<Entry> = error::optional_part(envelope.resource_drift, "resource_drift")?;
        changes.retain(Entry::is_managed);
        let mut rest = Source { planned_at: envelope.timestamp.clone(), ..Source::new(Kind::Plan, Vec::new()) };
        let mut resources = Vec::new();
        // A plan that has resources and lists no change for them is a refresh-only plan, or was cut short.
        let says_what_is_wanted =
            envelope.resource_changes.is_some() && envelope.complete != Some(false) && envelope.errored != Some(true);

        let managed_drift = drift.iter().enumerate().filter(|(_, entry)| entry.is_managed());
        let mut drifted: HashMap<_, _> = managed_drift.map(|(position, entry)| (&*entry.address, position)).collect();
        let configuration = Configuration::parse(envelope.configuration, envelope.variables)?;
        let changed = changes.iter().filter(|change| !matches!(change.action(), Ok(Action::Keep | Action::Create)));
        let judged = changed.chain(&drift).map(|entry| &*entry.type_name).chain(kept.iter().map(String::as_str));
        let mut evidence = Evidence { judged: judged.collect(), answers: HashMap::new() };
        for (position, change) in changes.iter().enumerate() {
            let refresh = change.deposed.is_none().then(|| drifted.remove(&*change.address)).flatten();
            if change.action()? != Action::Keep || refresh.is_some() || kept.contains(&*change.type_name) {
                resources.push(Sides::Changed { change: position, refresh });
            } else if evidence.includes(&change.type_name) {
                resources.push(Sides::Unchanged { change: position });
            } else {
                rest.unchanged += 1;
            }
        }
        for (refresh, entry) in drift.iter().enumerate().filter(|(_, entry)| drifted.contains_key(&*entry.address)) {
            let is_unwanted = says_what_is_wanted && !configuration.declares(&entry.address);
            resources.push(Sides::RefreshedOnly { refresh, is_unwanted });
        }
        let deferred: Vec<Deferred> = error::optional_part(envelope.deferred_changes, "deferred_changes")?;
        resources.extend(deferred.into_iter().map(|one| Sides::Deferred(one.resource_change.into())));

        let listed: HashSet<_> = changes.iter().chain(&drift).map(|entry| &*entry.address).collect();
        let prior = error::optional_part::<PriorState>(envelope.prior_state, "prior_state")?.values.into_resources();
        let is_refresh_only = envelope.resource_changes.is_none() && envelope.errored != Some(true);
        let is_refreshed = is_refresh_only && envelope.complete != Some(false);
        for shown in prior.iter().filter(|shown| shown.deposed_key.is_none() && !listed.contains(&*shown.address)) {
            let (is_managed, boxed) = (shown.mode == "managed", || Box::new(Shown::clone(shown)));
            if is_managed && !is_refreshed {
                resources.push(Sides::NotPlanned { shown: boxed(), is_evidence: evidence.includes(&shown.type_name) });
            } else if is_managed && kept.contains(&*shown.type_name) {
                resources.push(Sides::Kept(boxed()));
            } else if evidence.includes(&shown.type_name) {
                resources.push(Sides::Shown(boxed()));
            } else if is_managed {
                rest.unchanged += 1;
            }
        }
        rest.notes = notes(envelope, &changes, is_refresh_only && !(prior.is_empty() && drift.is_empty()));
        rest.fault = (envelope.errored == Some(true))
            .then(|| "the plan ended in an error, so it shows only part of the resources".to_owned());
        Ok(Self { rest, resources, entries: Entries::new(changes, drift, configuration) })
    }

    /// All of it but its resources.
    pub fn without_resources(&self) -> &Source {
        &self.rest
    }

    /// Those that it changes, and their evidence.
    pub fn resources(&self) -> impl ExactSizeIterator<Item = Listed<'_>> {
        (0..self.resources.len()).map(|position| self.at(position))
    }

    /// # Panics
    ///
    /// If [`Self::resources`] has no such position.
    pub fn at(&self, position: usize) -> Listed<'_> {
        Listed { plan: &self.entries, sides: &self.resources[position] }
    }

    pub(crate) fn parse(&self) -> Result<Source, Error> {
        Ok(Source { resources: self.resources().map(Listed::parse).collect::<Result<_, _>>()?, ..self.rest.clone() })
    }
}

fn notes(envelope: &Envelope, changes: &[Entry], is_refresh_only: bool) -> Vec<String> {
    let counted = |count: usize, what: &str| {
        (count > 0).then(|| format!("the plan {what} {count} resource{}", if count == 1 { "" } else { "s" }))
    };
    let is_partial = envelope.complete == Some(false) && envelope.errored != Some(true);
    [
        is_partial.then(|| {
            "the plan is partial, as with -target: it says nothing of the resources that it leaves out".to_owned()
        }),
        is_refresh_only.then(|| {
            "a refresh-only plan does not say what the configuration wants, so every unexplained change is drift"
                .to_owned()
        }),
        counted(changes.iter().filter(|entry| entry.previous_address.is_some()).count(), "moves"),
        counted(changes.iter().filter(|entry| entry.is_import()).count(), "imports"),
    ]
    .into_iter()
    .flatten()
    .collect()
}
