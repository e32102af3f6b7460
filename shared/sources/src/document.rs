//! A source as a check holds it.

use std::borrow::Cow;
use std::collections::BTreeSet;

use truedrift_normalize::Resource;

use crate::error::Error;
use crate::{Kind, Snapshot, Source};

/// A source that is known to be valid.
pub struct Document {
    bytes: Vec<u8>,
    source: Source,
}

impl Document {
    /// Recognises the kind of source from its content.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Error> {
        Ok(Self { source: crate::parse(&bytes)?, bytes })
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        self.source.kind
    }

    /// Only a raw state has one.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.source.snapshot.as_ref()
    }

    /// How many resources are to be read live.
    pub fn unread(&self) -> usize {
        self.source
            .resources
            .iter()
            .filter(|resource| matches!(resource.live, truedrift_normalize::Live::Unasked))
            .count()
    }

    /// The resources whose type is `wanted`, one at a time.
    pub fn resources<'a>(&'a self, wanted: impl Fn(&str) -> bool + 'a) -> impl Iterator<Item = Resource> + 'a {
        self.source.resources.iter().filter(move |resource| wanted(&resource.type_name)).cloned()
    }

    /// All of it. Of a plan, that includes the unchanged resources of these `types`.
    pub fn source(&self, types: &BTreeSet<String>) -> Cow<'_, Source> {
        let again = (self.kind() == Kind::Plan && !types.is_empty()).then(|| crate::parse_keeping(&self.bytes, types));
        again.and_then(Result::ok).map_or(Cow::Borrowed(&self.source), Cow::Owned)
    }
}
