//! One resource of a plan, from the entries that hold its sides.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use serde_json::Value;
use truedrift_normalize::{Cause, Live, Resource, Unread};

use super::configuration::Configuration;
use super::entry::Entry;
use crate::error::Error;
use crate::shown::Shown;
use crate::{address, placement, texts};

/// Where a resource's sides are. The numbers are positions in the plan's changes and in its drift.
#[derive(Clone)]
pub(super) enum Sides<'a> {
    Changed {
        change: usize,
        refresh: Option<usize>,
    },
    Unchanged {
        change: usize,
    },
    RefreshedOnly {
        refresh: usize,
        is_unwanted: bool,
    },
    Deferred(Box<Entry<'a>>),
    /// The plan has it in its state and does not mention it.
    NotPlanned {
        shown: Box<Shown<'a>>,
        is_evidence: bool,
    },
    /// A refresh-only plan shows it unchanged, and it is asked for on every side.
    Kept(Box<Shown<'a>>),
    /// A data source, or any other resource that such a plan shows unchanged.
    Shown(Box<Shown<'a>>),
}

/// By provider configuration, the accounts that the ARNs of its resources name.
type Accounts = HashMap<Option<String>, BTreeSet<String>>;

/// What the resources of a plan are parsed from.
#[derive(Clone)]
pub(super) struct Entries<'a> {
    changes: Vec<Entry<'a>>,
    drift: Vec<Entry<'a>>,
    configuration: Configuration<'a>,
    accounts: OnceLock<Accounts>,
}

impl<'a> Entries<'a> {
    pub fn new(changes: Vec<Entry<'a>>, drift: Vec<Entry<'a>>, configuration: Configuration<'a>) -> Self {
        Self { changes, drift, configuration, accounts: OnceLock::new() }
    }
}

/// One resource of a plan that is not parsed yet.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub(super) plan: &'a Entries<'a>,
    pub(super) sides: &'a Sides<'a>,
}

impl<'a> Listed<'a> {
    /// Such as `module.db.aws_rds_cluster.this[0]`.
    pub fn address(self) -> Cow<'a, str> {
        match self.naming() {
            Ok(Entry { address, deposed: Some(key), .. }) => address::with_deposed_key(address, Some(key)).into(),
            Ok(Entry { address, .. }) | Err(Shown { address, .. }) => Cow::Borrowed(address),
        }
    }

    /// Such as `aws_rds_cluster`.
    pub fn type_name(self) -> &'a str {
        let (Ok(Entry { type_name, .. }) | Err(Shown { type_name, .. })) = self.naming();
        type_name
    }

    /// Whether it is a managed resource that is the same on every side, and listed only as evidence.
    pub fn is_unchanged(self) -> bool {
        match self.sides {
            Sides::Unchanged { change } => self.plan.changes[*change].exists(),
            Sides::Shown(shown) => shown.mode == "managed" && shown.text().is_some(),
            _ => false,
        }
    }

    /// Parses it. If it is damaged or nested too deeply, it is unread with the cause [`Cause::Failed`].
    pub fn resource(self) -> Resource {
        let failed = |error: Error| self.named(unread(Cause::Failed, &error.to_string()));
        self.parse().unwrap_or_else(failed)
    }

    /// Hands `visit` each string, number and boolean of its sides as text, some more than once.
    pub fn each_text(self, visit: &mut impl FnMut(&str)) {
        let refresh = if let Sides::Changed { refresh, .. } = self.sides { *refresh } else { None };
        let mut sides = match self.naming() {
            Ok(entry) => {
                Vec::from_iter(refresh.map(|at| &self.plan.drift[at]).into_iter().chain([entry]).flat_map(Entry::sides))
            }
            Err(shown) => Vec::from_iter(shown.text()),
        };
        sides.dedup();
        sides.into_iter().for_each(|side| texts::each(side, visit));
    }

    pub(super) fn parse(self) -> Result<Resource, Error> {
        let Entries { changes, drift, configuration, .. } = self.plan;
        let found = |shown: &Shown| {
            let live = shown.attributes()?.map_or(Live::Gone, Live::Found);
            Ok(Resource {
                live,
                is_data: shown.mode != "managed",
                sensitive: shown.sensitive()?,
                ..Resource::default()
            })
        };
        let sides = match self.sides {
            Sides::Changed { change, refresh } => {
                changes[*change].resource(refresh.map(|at| &drift[at]), configuration)
            }
            Sides::Unchanged { change } => changes[*change].unchanged(),
            Sides::RefreshedOnly { refresh, is_unwanted } => drift[*refresh].refreshed_only(*is_unwanted),
            Sides::Deferred(_) => Ok(unread(Cause::Busy, "the plan defers it to a later round")),
            Sides::NotPlanned { shown, is_evidence } => Ok(Resource {
                recorded: if *is_evidence { shown.attributes()? } else { None },
                sensitive: shown.sensitive()?,
                ..unread(Cause::NotPlanned, "the plan does not cover it")
            }),
            Sides::Kept(shown) => Ok(Resource { recorded: shown.attributes()?, ..found(shown)? }),
            Sides::Shown(shown) => found(shown),
        };
        Ok(self.placed(self.named(sides?)))
    }

    fn naming(self) -> Result<&'a Entry<'a>, &'a Shown<'a>> {
        match self.sides {
            Sides::Changed { change, .. } | Sides::Unchanged { change } => Ok(&self.plan.changes[*change]),
            Sides::RefreshedOnly { refresh, .. } => Ok(&self.plan.drift[*refresh]),
            Sides::Deferred(entry) => Ok(entry),
            Sides::NotPlanned { shown, .. } | Sides::Kept(shown) | Sides::Shown(shown) => Err(shown),
        }
    }

    fn named(self, sides: Resource) -> Resource {
        let refreshed = !matches!(self.sides, Sides::NotPlanned { .. });
        Resource { address: self.address().into_owned(), type_name: self.type_name().to_owned(), refreshed, ..sides }
    }

    /// A resource that names no account takes that of the others under its provider configuration, if they all agree.
    fn placed(self, mut resource: Resource) -> Resource {
        if let Some(attributes) = resource.live_attributes().or(resource.recorded.as_ref()) {
            let placement = placement::of(&resource.type_name, attributes, &Value::Null);
            (resource.account, resource.region) = (placement.account, placement.region);
        }
        if resource.account.is_none() && resource.type_name.starts_with("aws") {
            let provider = self.plan.configuration.provider(&resource.address).map(str::to_owned);
            let named = self.plan.accounts.get_or_init(|| accounts(self.plan)).get(&provider);
            resource.account = named.filter(|accounts| accounts.len() == 1).and_then(BTreeSet::first).cloned();
        }
        resource
    }
}

fn unread(cause: Cause, detail: &str) -> Resource {
    Resource { live: Live::Unread(Unread::new(cause, detail)), ..Resource::default() }
}

fn accounts(plan: &Entries) -> Accounts {
    let mut accounts = Accounts::new();
    for entry in &plan.changes {
        if let Some(account) = entry.arn().and_then(|arn| placement::account_in(&entry.type_name, arn)) {
            let provider = plan.configuration.provider(&entry.address).map(str::to_owned);
            accounts.entry(provider).or_default().insert(account.to_owned());
        }
    }
    accounts
}
