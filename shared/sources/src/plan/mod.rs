//! The JSON of a saved plan. Only resources that changed, or that are evidence for those, are parsed.

mod configuration;
mod entry;

use std::collections::{BTreeSet, HashMap, HashSet};

use configuration::Configuration;
use entry::Entry;
use serde::Deserialize;
use serde_json::Value;
use truedrift_normalize::{Action, Cause, Live, Resource, Unread, bears_on, may_accompany};

use crate::envelope::Envelope;
use crate::error::{self, Error};
use crate::placement;
use crate::shown::{Shown, Values};
use crate::source::{Kind, Source};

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

pub(crate) fn parse(envelope: &Envelope, kept: &BTreeSet<String>) -> Result<Source, Error> {
    let mut changes: Vec<Entry> = error::optional_part(envelope.resource_changes, "resource_changes")?;
    let drift: Vec<Entry> = error::optional_part(envelope.resource_drift, "resource_drift")?;
    changes.retain(Entry::is_managed);
    let mut source = Source { planned_at: envelope.timestamp.clone(), ..Source::new(Kind::Plan, Vec::new()) };
    // A plan that has resources and lists no change for them is a refresh-only plan, or was cut short.
    let says_what_is_wanted =
        envelope.resource_changes.is_some() && envelope.complete != Some(false) && envelope.errored != Some(true);

    let mut drifted: HashMap<_, _> =
        drift.iter().filter(|entry| entry.is_managed()).map(|entry| (&*entry.address, entry)).collect();
    let configuration = Configuration::parse(envelope.configuration, envelope.variables)?;
    let changed = changes.iter().filter(|change| !matches!(change.action(), Ok(Action::Keep | Action::Create)));
    let judged = changed.chain(&drift).map(|entry| &*entry.type_name).chain(kept.iter().map(String::as_str));
    let mut evidence = Evidence { judged: judged.collect(), answers: HashMap::new() };
    for change in &changes {
        let refresh = change.deposed.is_none().then(|| drifted.remove(&*change.address)).flatten();
        if refresh.is_some() || change.action()? != Action::Keep || kept.contains(&*change.type_name) {
            source.resources.push(change.resource(refresh, &configuration)?);
        } else if evidence.includes(&change.type_name) {
            source.resources.push(change.unchanged()?);
        } else {
            source.unchanged += 1;
        }
    }
    for refresh in drift.iter().filter(|entry| drifted.contains_key(&*entry.address)) {
        source
            .resources
            .push(refresh.refreshed_only(says_what_is_wanted && !configuration.declares(&refresh.address))?);
    }
    for Deferred { resource_change: entry } in
        error::optional_part::<Vec<_>>(envelope.deferred_changes, "deferred_changes")?
    {
        let live = Live::Unread(Unread::new(Cause::Busy, "the plan defers it to a later round"));
        source.resources.push(Resource { live, ..entry.named() });
    }

    let listed: HashSet<_> = changes.iter().chain(&drift).map(|entry| &*entry.address).collect();
    let prior = error::optional_part::<PriorState>(envelope.prior_state, "prior_state")?.values.into_resources();
    let is_refresh_only = envelope.resource_changes.is_none() && envelope.errored != Some(true);
    let is_refreshed = is_refresh_only && envelope.complete != Some(false);
    for shown in prior.iter().filter(|shown| shown.deposed_key.is_none() && !listed.contains(&*shown.address)) {
        if is_refreshed && shown.mode == "managed" && kept.contains(&*shown.type_name) {
            source.resources.push(unchanged_in_refresh(shown)?);
        } else {
            add_unlisted(&mut source, shown, is_refreshed, evidence.includes(&shown.type_name))?;
        }
    }
    source.resources.iter_mut().for_each(place);
    place_by_provider(&mut source.resources, &changes, &configuration);
    source.notes = notes(envelope, &changes, is_refresh_only && !(prior.is_empty() && drift.is_empty()));
    source.fault = (envelope.errored == Some(true))
        .then(|| "the plan ended in an error, so it shows only part of the resources".to_owned());
    Ok(source)
}

/// A data source, or a resource that the plan has in its state and does not mention.
fn add_unlisted(source: &mut Source, shown: &Shown, is_refreshed: bool, is_evidence: bool) -> Result<(), Error> {
    let named =
        Resource { address: shown.address.to_string(), type_name: shown.type_name.to_string(), ..Resource::default() };
    let is_data = shown.mode != "managed";
    if !is_data && !is_refreshed {
        let live = Live::Unread(Unread::new(Cause::NotPlanned, "the plan does not cover it"));
        let recorded = if is_evidence { shown.attributes()? } else { None };
        source.resources.push(Resource { live, recorded, sensitive: shown.sensitive()?, ..named });
    } else if is_evidence {
        let live = shown.attributes()?.map_or(Live::Gone, Live::Found);
        source.resources.push(Resource { live, is_data, refreshed: true, sensitive: shown.sensitive()?, ..named });
    } else if !is_data {
        source.unchanged += 1;
    }
    Ok(())
}

fn unchanged_in_refresh(shown: &Shown) -> Result<Resource, Error> {
    let recorded = shown.attributes()?;
    Ok(Resource {
        address: shown.address.to_string(),
        type_name: shown.type_name.to_string(),
        live: recorded.clone().map_or(Live::Gone, Live::Found),
        recorded,
        refreshed: true,
        sensitive: shown.sensitive()?,
        ..Resource::default()
    })
}

/// A resource that names no account takes that of the others under its provider configuration, if they all agree.
fn place_by_provider(resources: &mut [Resource], changes: &[Entry], configuration: &Configuration) {
    let lacks_one = |resource: &&mut Resource| resource.account.is_none() && resource.type_name.starts_with("aws");
    let mut accounts = None;
    for resource in resources.iter_mut().filter(lacks_one) {
        let accounts = accounts.get_or_insert_with(|| {
            let mut accounts = HashMap::<_, BTreeSet<_>>::new();
            for entry in changes {
                let account = entry.arn().and_then(|arn| placement::account_in(&entry.type_name, arn));
                account.into_iter().for_each(|account| {
                    _ = accounts.entry(configuration.provider(&entry.address)).or_default().insert(account)
                });
            }
            accounts
        });
        let own = accounts.get(&configuration.provider(&resource.address)).filter(|accounts| accounts.len() == 1);
        resource.account = own.and_then(BTreeSet::first).map(|account| (*account).to_owned());
    }
}

fn place(resource: &mut Resource) {
    if let Some(attributes) = resource.live_attributes().or(resource.recorded.as_ref()) {
        let placement = placement::of(&resource.type_name, attributes, &Value::Null);
        (resource.account, resource.region) = (placement.account, placement.region);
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
