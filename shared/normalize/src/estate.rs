//! The whole source, as evidence for the rules.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use serde_json::Value;

use crate::model::path::dotted;
use crate::model::pattern::{matches, overlaps};
use crate::model::resource::{Attributes, Resource};
use crate::model::value;
use crate::ownership::{Claim, Claims, keys, may_be_same};
use crate::schema::vocabulary;
use crate::tables::{self, family::Family};

/// Whether a resource of this type can explain a difference on another.
pub fn is_evidence(type_name: &str) -> bool {
    let type_name = vocabulary::aws_type(type_name);
    !tables::of(type_name).owns.is_empty() || tables::is_looked_up(type_name)
}

/// Whether a resource of the type `evidence` can explain a difference on one of the type `judged`.
pub fn bears_on(evidence: &str, judged: &str) -> bool {
    let evidence = vocabulary::aws_type(evidence);
    tables::of(vocabulary::aws_type(judged)).evidence.iter().any(|types| matches(types, evidence))
}

/// Whether `other` is named like a type that manages a part of `parent`, as `azuread_group_member` is.
pub fn may_accompany(other: &str, parent: &str) -> bool {
    other.strip_prefix(parent).is_some_and(|part| part.starts_with('_'))
}

/// The siblings among which a rule has looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Among {
    /// Those of this type, in the `aws_*` vocabulary.
    Type(&'static str),
    /// Those that [`may_accompany`] the judged resource.
    Companions,
}

/// Where the rules have looked for siblings, and by which names.
pub type Asked = BTreeSet<(Among, String)>;

impl Among {
    /// Whether that includes the type `sibling`, where one of the type `judged` is judged.
    pub fn includes(self, sibling: &str, judged: &str) -> bool {
        match self {
            Self::Type(type_name) => vocabulary::aws_type(sibling) == type_name,
            Self::Companions => may_accompany(sibling, judged),
        }
    }
}

/// Positions in the source, by the value of a key.
type Index = HashMap<String, Vec<usize>>;

pub(crate) struct Estate<'a> {
    resources: Vec<&'a Resource>,
    /// By type and key, each made when a rule first asks.
    indexes: RefCell<HashMap<(&'static str, &'static str), Index>>,
    /// By a parent's type: those that may accompany one, by each name or id that they hold.
    companions: RefCell<HashMap<String, Index>>,
    /// What this source's resources own, then what other states' do.
    claims: (OnceCell<Claims>, &'a Claims),
    asked: RefCell<Asked>,
    /// When the live side was read, if that is known.
    pub now: Option<Timestamp>,
}

/// A sibling in the source, or an object that a reader brought along.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    type_name: &'a str,
    /// `None` for one that the plan has yet to create.
    live: Option<&'a Attributes>,
    sibling: Option<&'a Resource>,
}

impl<'a> Estate<'a> {
    pub fn new(resources: Vec<&'a Resource>, elsewhere: &'a Claims, now: Option<Timestamp>) -> Self {
        let (indexes, companions, own_claims, asked) = Default::default();
        Self { resources, indexes, companions, claims: (own_claims, elsewhere), asked, now }
    }

    pub fn into_asked(self) -> Asked {
        self.asked.into_inner()
    }

    fn claims_on(&self, parent: &Resource, family: &Family) -> [&Claims; 2] {
        if let Some(id) = keys::parent_id(family, parent) {
            // The families of one attribute share its collection.
            let families = &tables::of(vocabulary::aws_type(&parent.type_name)).families;
            let owners = families.iter().filter(|one| one.attribute == family.attribute).flat_map(|one| one.owners);
            self.asked.borrow_mut().extend(owners.map(|owner| (Among::Type(owner.type_name), id.clone())));
        }
        [self.claims.0.get_or_init(|| Claims::within(self.resources.iter().copied())), self.claims.1]
    }

    /// Who owns `member` of the parent's attribute or, for `None`, any member of it.
    pub fn claims(&self, parent: &Resource, family: &Family, member: Option<&str>) -> Vec<&Claim> {
        self.claims_on(parent, family).into_iter().flat_map(|claims| claims.find(parent, family, member)).collect()
    }

    /// Whether an owner keeps secret what the parent shows as a whole.
    pub fn hides(&self, parent: &Resource, family: &Family) -> bool {
        self.claims_on(parent, family).iter().any(|claims| !claims.is_empty() && claims.hides(parent, family))
    }

    /// The siblings whose type is named after that of `parent`, and that name it.
    pub fn companions(&self, parent: &Resource) -> Vec<&'a Resource> {
        let mut companions = self.companions.borrow_mut();
        let index = companions.entry(parent.type_name.clone()).or_insert_with(|| {
            let is_wanted = |other: &Resource| !other.is_data && may_accompany(&other.type_name, &parent.type_name);
            self.index(is_wanted, |resource| {
                let attributes = resource.sides().next().into_iter().flatten();
                attributes.filter_map(|(_, named)| value::text(named)).collect()
            })
        });
        let names = ["id", "arn", "name", "object_id", "self_link"].map(|name| parent.recorded_str(name));
        self.asked.borrow_mut().extend(names.into_iter().flatten().map(|name| (Among::Companions, name.to_owned())));
        let positions = names.into_iter().flatten().filter_map(|name| index.get(name)).flatten();
        positions.map(|&position| self.resources[position]).filter(|other| are_neighbours(parent, other)).collect()
    }

    pub fn find(
        &self,
        near: &'a Resource,
        type_name: &'static str,
        key: &'static str,
        wanted: &str,
    ) -> Vec<Evidence<'a>> {
        debug_assert!(bears_on(type_name, &near.type_name), "no table names {type_name} as evidence here");
        self.asked.borrow_mut().insert((Among::Type(type_name), wanted.to_owned()));
        let is_wanted = |attributes| vocabulary::texts(type_name, attributes, key).iter().any(|text| text == wanted);
        let brought = near
            .related
            .iter()
            .filter(|related| related.type_name == type_name && is_wanted(&related.attributes))
            .map(|related| Evidence { type_name, live: Some(&related.attributes), sibling: None });
        let mut indexes = self.indexes.borrow_mut();
        let index = indexes.entry((type_name, key)).or_insert_with(|| {
            self.index(
                |resource| vocabulary::aws_type(&resource.type_name) == type_name,
                |resource| {
                    // A reader may leave out what identifies the resource, so any side will do.
                    let mut sides = resource.sides().map(|side| vocabulary::texts(&resource.type_name, side, key));
                    sides.find(|found| !found.is_empty()).unwrap_or_default()
                },
            )
        });
        let siblings = index.get(wanted).into_iter().flatten().map(|&position| self.resources[position]);
        let siblings = siblings.filter(|sibling| are_neighbours(near, sibling)).map(|sibling| Evidence {
            type_name: &sibling.type_name,
            live: sibling.live_attributes(),
            sibling: Some(sibling),
        });
        siblings.chain(brought).collect()
    }

    fn index(&self, is_wanted: impl Fn(&Resource) -> bool, keys: impl Fn(&Resource) -> Vec<String>) -> Index {
        let mut index = Index::new();
        for (position, resource) in self.resources.iter().enumerate().filter(|(_, resource)| is_wanted(resource)) {
            BTreeSet::from_iter(keys(resource))
                .into_iter()
                .for_each(|key| index.entry(key).or_default().push(position));
        }
        index
    }
}

impl<'a> Evidence<'a> {
    pub fn exists(&self) -> bool {
        self.live.is_some()
    }

    /// A live value. The recorded one is no evidence.
    pub fn live(&self, name: &str) -> Option<&'a Value> {
        vocabulary::get(self.type_name, self.live?, name).filter(|value| !value.is_null())
    }

    /// A value that is fixed for life, such as an ARN, of an object that still exists.
    pub fn fixed(&self, name: &str) -> Option<&'a str> {
        let recorded = || vocabulary::get(self.type_name, self.sibling?.recorded.as_ref()?, name);
        self.live?;
        self.live(name).or_else(recorded)?.as_str()
    }

    /// Whether a list names `member` on any side.
    pub fn ever_lists(&self, name: &str, member: &str) -> bool {
        let mut sides = self.sibling.iter().flat_map(|sibling| sibling.sides());
        sides.any(|side| vocabulary::texts(self.type_name, side, name).iter().any(|text| text == member))
    }

    pub fn address(&self) -> Option<&'a str> {
        Some(&self.sibling?.address)
    }

    pub fn account(&self) -> Option<&'a str> {
        self.sibling?.account.as_deref()
    }

    pub fn desired(&self, name: &str) -> Option<&'a Value> {
        vocabulary::get(self.type_name, self.sibling?.desired_attributes()?, name)
    }

    /// A live value as a reason may quote it.
    pub fn quote(&self, name: &str) -> String {
        let marks = self.sibling.iter().flat_map(|sibling| &sibling.sensitive);
        if marks.into_iter().any(|path| overlaps(&dotted(path), name)) {
            return value::SENSITIVE.to_owned();
        }
        self.live(name).and_then(value::text).unwrap_or_default()
    }
}

/// Names repeat across accounts and regions, and one source can span several.
fn are_neighbours(a: &Resource, b: &Resource) -> bool {
    let is_global = |resource: &Resource| vocabulary::aws_type(&resource.type_name).starts_with("aws_iam_");
    may_be_same(&a.account, &b.account) && (is_global(a) || is_global(b) || may_be_same(&a.region, &b.region))
}
