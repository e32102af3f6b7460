//! A state that stays text, with a note of where each resource is.

use std::collections::HashMap;

use truedrift_normalize::{Cause, Live, Resource, Unread};

use crate::error::Error;
use crate::object::Body;
use crate::placement::{Placement, Providers};
use crate::state::State;

/// What one resource may weigh, however small its state. Judging it takes a few copies.
const HEAVIEST: usize = 32 << 20;

/// The resources of a state, which are known to be valid and are parsed on demand.
#[derive(Clone, Copy)]
pub struct Outlines<'a> {
    pub(crate) text: &'a str,
    pub(crate) index: &'a Index,
}

/// One resource that is not parsed yet.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    text: &'a str,
    entry: &'a Entry,
    group: &'a Group,
}

pub(crate) struct Index {
    entries: Vec<Entry>,
    groups: Vec<Group>,
}

struct Entry {
    address: Box<str>,
    group: usize,
    /// A source is at most 1 GiB, so its offsets are short.
    body: Body<[u32; 2]>,
    weight: usize,
}

/// What many resources have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Group {
    type_name: String,
    provider: usize,
    placement: Placement,
}

impl Index {
    /// Parses each resource of `state`, which lies in `text`, and keeps none.
    pub fn of(text: &str, state: &State) -> Result<Self, Error> {
        let span = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            [start as u32, (start + part.len()) as u32]
        };
        let (mut providers, mut numbers) = (Providers::default(), HashMap::new());
        let (mut entries, mut groups) = (Vec::new(), Vec::new());
        state.for_each(|mut object| {
            let parsed = object.parse(HEAVIEST.max(text.len() / 4))?;
            let provider = providers.note(object.provider, &parsed.placement);
            let Some(Resource { address, type_name, .. }) = parsed.resource else { return Ok(()) };
            let group = Group { type_name, provider, placement: parsed.placement };
            let group = *numbers.entry(group).or_insert_with_key(|group| {
                groups.push(group.clone());
                groups.len() - 1
            });
            let weight = parsed.weight + size_of::<Resource>() + address.len();
            entries.try_reserve(1).or(Err(Error::NoMemory))?;
            entries.push(Entry { address: address.into(), group, body: object.body.map(span), weight });
            Ok(())
        })?;
        entries.shrink_to_fit();
        for group in &mut groups {
            group.placement = providers.complete(group.provider, std::mem::take(&mut group.placement));
        }
        Ok(Self { entries, groups })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl<'a> Outlines<'a> {
    /// In the order of the state.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Outline<'a>> {
        (0..self.index.entries.len()).map(move |position| self.at(position))
    }

    /// # Panics
    ///
    /// If [`Self::iter`] has no such position.
    pub fn at(self, position: usize) -> Outline<'a> {
        let entry = &self.index.entries[position];
        Outline { text: self.text, entry, group: &self.index.groups[entry.group] }
    }

    /// The size of the state, in bytes.
    pub fn size(self) -> usize {
        self.text.len()
    }
}

impl<'a> Outline<'a> {
    /// Such as `module.db.aws_rds_cluster.this[0]`.
    pub fn address(self) -> &'a str {
        &self.entry.address
    }

    /// Such as `aws_rds_cluster`.
    pub fn type_name(self) -> &'a str {
        &self.group.type_name
    }

    /// About how many bytes [`Self::resource`] takes.
    pub fn weight(self) -> usize {
        self.entry.weight
    }

    /// Whether it is to be read live.
    pub fn is_unread(self) -> bool {
        self.entry.body.obstacle().is_none()
    }

    /// Parses it. One that would take more than 32 MiB, and more than a quarter of its state's size, has only its short
    /// top-level values, and is unread with the cause [`Cause::Failed`].
    pub fn resource(self) -> Resource {
        let body = self.entry.body.map(|[start, end]| &self.text[start as usize..end as usize]);
        // The same text has been parsed once, so there is no error to expect.
        let resource = body.resource(self.address().to_owned(), self.type_name()).unwrap_or_else(|error| Resource {
            address: self.address().to_owned(),
            type_name: self.type_name().to_owned(),
            live: Live::Unread(Unread::new(Cause::Failed, error.to_string())),
            ..Resource::default()
        });
        let Placement { account, region } = self.group.placement.clone();
        Resource { account, region, ..resource }
    }
}
