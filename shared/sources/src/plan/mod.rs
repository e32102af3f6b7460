//! The JSON of a saved plan. Only resources that changed, or that are evidence for those, are parsed.

mod configuration;
mod entry;

use std::collections::{HashMap, HashSet};

use configuration::Configuration;
use entry::Entry;
use serde::Deserialize;
use serde_json::Value;
use truedrift_normalize::{Action, Cause, Live, Resource, Unread, is_evidence};

use crate::envelope::Envelope;
use crate::shown::{Shown, Values};
use crate::{Error, Kind, Source, error, placement};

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

pub(crate) fn parse(envelope: &Envelope) -> Result<Source, Error> {
    let mut changes: Vec<Entry> = error::optional_part(envelope.resource_changes, "resource_changes")?;
    let drift: Vec<Entry> = error::optional_part(envelope.resource_drift, "resource_drift")?;
    changes.retain(Entry::is_managed);
    let mut source = Source { planned_at: envelope.timestamp.clone(), ..Source::new(Kind::Plan, Vec::new()) };
    // A plan that has resources and lists no change for them is a refresh-only plan, or was cut short.
    let says_what_is_wanted =
        envelope.resource_changes.is_some() && envelope.complete != Some(false) && envelope.errored != Some(true);

    let mut drifted: HashMap<_, _> =
        drift.iter().filter(|entry| entry.is_managed()).map(|entry| (&*entry.address, entry)).collect();
    let configuration = Configuration::parse(envelope.configuration)?;
    for change in &changes {
        let refresh = change.deposed.is_none().then(|| drifted.remove(&*change.address)).flatten();
        if refresh.is_some() || change.action()? != Action::Keep {
            source.resources.push(change.resource(refresh, &configuration)?);
        } else if is_evidence(&change.type_name) {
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
        add_unlisted(&mut source, shown, is_refreshed)?;
    }
    source.resources.iter_mut().for_each(place);
    source.notes = notes(envelope, &changes, is_refresh_only && !(prior.is_empty() && drift.is_empty()));
    source.fault = (envelope.errored == Some(true))
        .then(|| "the plan ended in an error, so it shows only part of the resources".to_owned());
    Ok(source)
}

/// A data source, or a resource that the plan has in its state and does not mention.
fn add_unlisted(source: &mut Source, shown: &Shown, is_refreshed: bool) -> Result<(), Error> {
    let named =
        Resource { address: shown.address.to_string(), type_name: shown.type_name.to_string(), ..Resource::default() };
    let is_data = shown.mode != "managed";
    if !is_data && !is_refreshed {
        let live = Live::Unread(Unread::new(Cause::NotPlanned, "the plan does not cover it"));
        let recorded = if is_evidence(&shown.type_name) { shown.attributes()? } else { None };
        source.resources.push(Resource { live, recorded, sensitive: shown.sensitive()?, ..named });
    } else if is_evidence(&shown.type_name) {
        let live = shown.attributes()?.map_or(Live::Gone, Live::Found);
        source.resources.push(Resource { live, is_data, refreshed: true, sensitive: shown.sensitive()?, ..named });
    } else if !is_data {
        source.unchanged += 1;
    }
    Ok(())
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
