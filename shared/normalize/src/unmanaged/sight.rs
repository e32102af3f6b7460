//! What a rule can ask about a live object that no source holds.

use std::collections::{BTreeSet, HashMap};

use super::holdings::Key;
use super::key::Part;
use super::kinds;
use super::listing::{Area, Listed, StackResource};
use crate::model::pattern::matches;

/// What a listing is judged by, beside the holdings.
#[derive(Default)]
pub struct Terms<'a> {
    /// The ids of the rules that silence nothing.
    pub disabled_rules: Option<&'a BTreeSet<String>>,
    /// What CloudFormation's stacks own there.
    pub stacks: &'a [StackResource],
    /// The names of truedrift's own deployments.
    pub deployments: &'a [String],
    /// The bucket of the ledger that is in use.
    pub ledger_bucket: Option<&'a str>,
}

/// One listing, with a way to find an object in it.
pub(super) struct Scene<'a> {
    pub area: &'a Area,
    pub objects: &'a [Listed],
    pub terms: &'a Terms<'a>,
    pub keys: Vec<Vec<Key>>,
    positions: HashMap<String, usize>,
    /// By the last name in the physical id.
    stacks: HashMap<&'a str, Vec<&'a StackResource>>,
}

pub(super) struct Sight<'a> {
    pub object: &'a Listed,
    pub scene: &'a Scene<'a>,
    /// What it is a part of.
    pub parent: Option<&'a Listed>,
    /// The address at which a source holds that.
    pub parent_address: Option<&'a str>,
}

impl<'a> Scene<'a> {
    pub fn new(area: &'a Area, objects: &'a [Listed], terms: &'a Terms<'a>) -> Self {
        let keys = Vec::from_iter(objects.iter().map(|object| Key::all_of(&object.resource)));
        let positions =
            keys.iter().enumerate().flat_map(|(at, keys)| keys.iter().map(move |key| (key.hash.clone(), at)));
        let mut stacks = HashMap::<_, Vec<_>>::new();
        for owned in terms.stacks {
            stacks.entry(owned.physical_id.rsplit('|').next().unwrap_or_default()).or_default().push(owned);
        }
        Self { area, objects, terms, positions: positions.collect(), keys, stacks }
    }

    /// The position of the object of `kind` that `from` names.
    pub fn find(&self, from: &Listed, kind: &str, key: &[Part]) -> Option<usize> {
        let keys = Key::spelled(kinds::of(kind)?, key, from.resource.recorded.as_ref()?);
        self.positions.get(&keys.first()?.hash).copied()
    }
}

impl Sight<'_> {
    pub fn is(&self, types: &str) -> bool {
        matches(types, &self.object.resource.type_name)
    }

    pub fn has(&self, attribute: &str) -> bool {
        let value = self.object.get(attribute);
        *value == true || value.as_str().is_some_and(|text| !text.is_empty())
    }

    /// Whether the attribute fits a pattern.
    pub fn says(&self, attribute: &str, pattern: &str) -> bool {
        matches(pattern, self.object.text(attribute))
    }

    pub fn has_any_tag(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.object.has_tag(key))
    }

    pub fn is_in_the_default_vpc(&self, object: &Listed) -> bool {
        let vpc = self.scene.find(object, "aws_vpc", &[Part::Text("vpc_id")]);
        vpc.is_some_and(|position| *self.scene.objects[position].get("is_default") == true)
    }

    /// Whether a stack has a resource of its kind, all of whose names are among its own.
    pub fn is_owned_by_a_stack(&self) -> bool {
        let names =
            Vec::from_iter(self.object.resource.recorded.iter().flatten().filter_map(|(_, value)| value.as_str()));
        let squashed = |name: &str| name.replace("awscc_", "aws").replace(['_', ':'], "").to_lowercase();
        let is_it = |owned: &&StackResource| match kinds::of(&self.object.resource.type_name) {
            Some(kind) => {
                kind.types.split('|').any(|name| squashed(name) == squashed(&owned.type_name))
                    && owned.physical_id.split('|').all(|name| names.contains(&name))
            }
            None => ["id", "arn"].iter().any(|name| self.object.text(name) == owned.physical_id),
        };
        names.iter().filter_map(|name| self.scene.stacks.get(name)).any(|owned| owned.iter().any(is_it))
    }
}
