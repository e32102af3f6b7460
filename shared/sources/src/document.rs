//! A source as a check holds it.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use truedrift_normalize::{Live, Resource};

use crate::error::Error;
use crate::form::Form;
use crate::outline::{Index, Outline, Outlines};
use crate::provenance::{self, Provenance};
use crate::source::{Kind, Snapshot, Source};
use crate::text;

/// A state up to this size is parsed at once. At worst it grows a hundredfold.
const SMALL: usize = 256 << 10;

/// A source that is known to be valid. A large state stays text, since its parsed form is many times its size.
pub struct Document {
    /// Empty where it will not be parsed again.
    text: String,
    /// Without the resources that are in the index.
    source: Source,
    index: Option<Index>,
    provenance: OnceLock<HashMap<String, Provenance>>,
}

impl Document {
    /// Recognises the kind of source from its content.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Error> {
        Self::parse_outlining(bytes, SMALL)
    }

    /// [`Self::parse`], which has [`Self::outlines`] for any state of more than `size` bytes.
    pub fn parse_outlining(bytes: Vec<u8>, size: usize) -> Result<Self, Error> {
        let text = text::from(bytes)?;
        let (source, index) = match Form::of(&text)? {
            Form::State(state) if text.len() > size => {
                let index = Index::of(&text, &state)?;
                (state.without_resources(index.is_empty()), Some(index))
            }
            form => (form.parse(&BTreeSet::new())?, None),
        };
        let text = if source.kind == Kind::Manifest { String::new() } else { text };
        Ok(Self { text, source, index, provenance: OnceLock::new() })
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
        let parsed = self.source.resources.iter().filter(|resource| matches!(resource.live, Live::Unasked));
        parsed.count() + self.outlined().filter(|outline| outline.is_unread()).count()
    }

    /// The resources whose type is `wanted`, one at a time.
    pub fn resources<'a>(&'a self, wanted: impl Fn(&str) -> bool + 'a) -> impl Iterator<Item = Resource> + 'a {
        let parsed = self.source.resources.iter().map(|resource| (resource.type_name.as_str(), Ok(resource)));
        let outlined = self.outlined().map(|outline| (outline.type_name(), Err(outline)));
        let mut answers = HashMap::new();
        let all = parsed.chain(outlined).filter(move |&(name, _)| *answers.entry(name).or_insert_with(|| wanted(name)));
        all.map(|(_, resource)| resource.map_or_else(Outline::resource, Resource::clone))
    }

    /// Of the resource at `address` in a state. The first call goes through the state once more.
    pub fn provenance(&self, address: &str) -> Option<&Provenance> {
        let gather = || match (self.kind() == Kind::State).then(|| Form::of(&self.text)) {
            Some(Ok(Form::State(state))) => provenance::of(&state).unwrap_or_default(),
            _ => HashMap::new(),
        };
        self.provenance.get_or_init(gather).get(address)
    }

    /// The resources of a state that is too large to be parsed at once.
    pub fn outlines(&self) -> Option<Outlines<'_>> {
        self.index.as_ref().map(|index| Outlines { text: &self.text, index })
    }

    /// All of it but the resources that are in [`Self::outlines`].
    pub fn without_outlined(&self) -> &Source {
        &self.source
    }

    /// All of it, however much room that takes. Of a plan, that includes the unchanged resources of these `types`.
    pub fn source(&self, types: &BTreeSet<String>) -> Cow<'_, Source> {
        if self.index.is_some() {
            return Cow::Owned(Source { resources: self.resources(|_| true).collect(), ..self.source.clone() });
        }
        let again = (self.kind() == Kind::Plan && !types.is_empty()).then(|| Form::of(&self.text)?.parse(types));
        again.and_then(Result::ok).map_or(Cow::Borrowed(&self.source), Cow::Owned)
    }

    fn outlined(&self) -> impl Iterator<Item = Outline<'_>> {
        self.outlines().into_iter().flat_map(Outlines::iter)
    }
}
