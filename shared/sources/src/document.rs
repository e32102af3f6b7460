//! A source as a check holds it.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use truedrift_normalize::{Live, Resource};

use crate::error::Error;
use crate::form::Form;
use crate::outline::{Index, Outline, Outlines};
use crate::plan::{Listed, Plan};
use crate::provenance::{self, Provenance};
use crate::source::{Kind, Snapshot, Source};
use crate::text;

/// A state or plan up to this size is parsed at once. At worst it grows a hundredfold.
const SMALL: usize = 256 << 10;

type LargePlan<'a> = Option<Plan<'a>>;

self_cell::self_cell!(
    struct Text {
        owner: String,
        #[covariant]
        dependent: LargePlan,
    }
);

/// A source that is known to be valid. A large state or plan stays text, since its parsed form is many times its size.
pub struct Document {
    /// Empty where it will not be parsed again.
    text: Text,
    /// Without the resources that are in the index, or in the large plan.
    source: Source,
    index: Option<Index>,
    provenance: OnceLock<HashMap<String, Provenance>>,
}

enum Kept<'a> {
    Parsed(&'a Resource),
    Outlined(Outline<'a>),
    Listed(Listed<'a>),
}

impl Document {
    /// Recognises the kind of source from its content.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Error> {
        Self::parse_outlining(bytes, SMALL)
    }

    /// [`Self::parse`], which has [`Self::outlines`] or a [`Self::plan`] for what has more than `size` bytes.
    pub fn parse_outlining(bytes: Vec<u8>, size: usize) -> Result<Self, Error> {
        let (mut source, mut index) = (Source::new(Kind::State, Vec::new()), None);
        let text = Text::try_new(text::from(bytes)?, |text| {
            match Form::of(text)? {
                Form::Plan(envelope) if text.len() > size => {
                    let plan = Plan::of(&envelope, &BTreeSet::new())?;
                    source = plan.without_resources().clone();
                    return Ok(Some(plan));
                }
                Form::State(state) if text.len() > size => {
                    source = state.without_resources(index.insert(Index::of(text, &state)?).is_empty());
                }
                form => source = form.parse(&BTreeSet::new())?,
            }
            Ok::<_, Error>(None)
        })?;
        let text = if source.kind == Kind::Manifest { Text::new(String::new(), |_| None) } else { text };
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

    /// Of the resources of a state or manifest.
    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        let parsed = self.source.resources.iter().map(|resource| resource.address.as_str());
        parsed.chain(self.outlined().map(Outline::address))
    }

    /// The resources whose type is `wanted`, one at a time.
    pub fn resources<'a>(&'a self, wanted: impl Fn(&str) -> bool + 'a) -> impl Iterator<Item = Resource> + 'a {
        let mut answers = HashMap::new();
        let mut is_wanted = move |name: &'a str| *answers.entry(name).or_insert_with(|| wanted(name));
        let listed = self.text.borrow_dependent().iter().flat_map(Plan::resources).map(Kept::Listed);
        let all = self.source.resources.iter().map(Kept::Parsed).chain(self.outlined().map(Kept::Outlined));
        all.chain(listed).filter_map(move |one| match one {
            Kept::Parsed(resource) => is_wanted(&resource.type_name).then(|| resource.clone()),
            Kept::Outlined(outline) => is_wanted(outline.type_name()).then(|| outline.resource()),
            Kept::Listed(listed) => is_wanted(listed.type_name()).then(|| listed.resource()),
        })
    }

    /// Of the resource at `address` in a state. The first call goes through the state once more.
    pub fn provenance(&self, address: &str) -> Option<&Provenance> {
        let gather = || match (self.kind() == Kind::State).then(|| Form::of(self.text.borrow_owner())) {
            Some(Ok(Form::State(state))) => provenance::of(&state).unwrap_or_default(),
            _ => HashMap::new(),
        };
        self.provenance.get_or_init(gather).get(address)
    }

    /// The resources of a state that is too large to be parsed at once.
    pub fn outlines(&self) -> Option<Outlines<'_>> {
        self.index.as_ref().map(|index| Outlines { text: self.text.borrow_owner(), index })
    }

    /// A plan that is too large to be parsed at once. It also lists the unchanged resources of these `types`.
    pub fn plan(&self, types: &BTreeSet<String>) -> Option<Cow<'_, Plan<'_>>> {
        let plan = self.text.borrow_dependent().as_ref()?;
        let again = match (!types.is_empty()).then(|| Form::of(self.text.borrow_owner())) {
            Some(Ok(Form::Plan(envelope))) => Plan::of(&envelope, types).ok(),
            _ => None,
        };
        Some(again.map_or(Cow::Borrowed(plan), Cow::Owned))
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
        if let Some(plan) = self.plan(types) {
            let resources = plan.resources().map(Listed::resource).collect();
            return Cow::Owned(Source { resources, ..plan.without_resources().clone() });
        }
        let is_wider = self.kind() == Kind::Plan && !types.is_empty();
        let again = is_wider.then(|| Form::of(self.text.borrow_owner())?.parse(types));
        again.and_then(Result::ok).map_or(Cow::Borrowed(&self.source), Cow::Owned)
    }

    fn outlined(&self) -> impl Iterator<Item = Outline<'_>> {
        self.outlines().into_iter().flat_map(Outlines::iter)
    }
}
