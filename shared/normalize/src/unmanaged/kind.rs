//! A kind of live object, and the ways in which a source can hold one.

use super::key::Part;
use super::listing::Listed;

#[derive(Debug)]
pub(super) struct Kind {
    /// The types that stand for one object each, with `|` between them. The first names the kind.
    pub types: &'static str,
    pub service: &'static str,
    /// Any one of them is a match, and so is the ARN. The first tells an object from all others, and in a part it
    /// starts with the parent.
    pub keys: Vec<Vec<Part>>,
    /// Other types that can hold some, with how they spell a key.
    pub holders: Vec<(&'static str, Way, Vec<Part>)>,
    /// What it can be a part of: the kind, and how it spells a key of that.
    pub parents: Vec<(&'static str, Vec<Part>)>,
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// A resource beside the parent.
    Separately,
    /// An attribute of the parent, which a refresh fills with whatever is there.
    Inline,
    /// An attribute of the parent, which may stand beside separate resources.
    Declared,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stakes {
    Low,
    /// It grants access or exposure.
    High,
    HighIf(&'static str),
}

impl Kind {
    /// One that is known by its `id`, or by any of these attributes.
    pub fn whole(service: &'static str, types: &'static str, names: &'static str) -> Self {
        Self::keyed(service, types, &[Part::Text("id")]).or(&[Part::Text(names)])
    }

    pub fn keyed(service: &'static str, types: &'static str, key: &[Part]) -> Self {
        let keys = vec![key.to_vec()];
        Self { types, service, keys, holders: Vec::new(), parents: Vec::new(), stakes: Stakes::Low }
    }

    pub fn or(mut self, key: &[Part]) -> Self {
        self.keys.push(key.to_vec());
        self
    }

    pub fn held(mut self, way: Way, types: &'static str, key: &[Part]) -> Self {
        self.holders.push((types, way, key.to_vec()));
        self
    }

    pub fn part_of(mut self, kind: &'static str, key: &[Part]) -> Self {
        self.parents.push((kind, key.to_vec()));
        self
    }

    pub fn high(self) -> Self {
        Self { stakes: Stakes::High, ..self }
    }

    pub fn high_if(self, attribute: &'static str) -> Self {
        Self { stakes: Stakes::HighIf(attribute), ..self }
    }

    pub fn name(&self) -> &'static str {
        self.types.split('|').next().unwrap_or_default()
    }

    pub fn is_high(&self, object: &Listed) -> bool {
        match self.stakes {
            Stakes::Low => false,
            Stakes::High => true,
            Stakes::HighIf(attribute) => *object.get(attribute) == true,
        }
    }
}
