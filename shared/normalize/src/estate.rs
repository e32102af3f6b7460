//! The whole source, as evidence for the rules.

use std::cell::RefCell;
use std::collections::HashMap;

use serde_json::Value;

use crate::node::dotted;
use crate::ownership::{self, Claims};
use crate::place::{matches, overlaps};
use crate::{Attributes, Resource, value, vocabulary};

/// The types that rules look up, beside those that own members.
const EVIDENCE: &str = "aws_rds_cluster|aws_*_cluster_instance|aws_appautoscaling_*|aws_autoscaling_policy|\
    aws_autoscaling_schedule|aws_ecs_capacity_provider|aws_kms_alias|aws_kms_key|aws_iam_role|aws_iam_user|\
    aws_security_group|aws_launch_template|aws_ecs_task_definition|aws_secretsmanager_secret_rotation|\
    kubernetes_horizontal_pod_autoscaler*";

/// Whether a resource of this type can explain a difference on another. A plan's other unchanged ones need no parsing.
pub fn is_evidence(type_name: &str) -> bool {
    let type_name = vocabulary::aws_type(type_name);
    matches(EVIDENCE, type_name) || ownership::is_owner(type_name)
}

/// Positions in the source, by the value of a key.
type Index = HashMap<String, Vec<usize>>;

pub(crate) struct Estate<'a> {
    resources: &'a [Resource],
    /// By type and key, each made when a rule first asks.
    indexes: RefCell<HashMap<(&'static str, &'static str), Index>>,
    /// What this source's resources own, then what other states' do.
    pub claims: [&'a Claims; 2],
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
    pub fn new(resources: &'a [Resource], claims: [&'a Claims; 2]) -> Self {
        Self { resources, indexes: RefCell::default(), claims }
    }

    pub fn find(
        &self,
        near: &'a Resource,
        type_name: &'static str,
        key: &'static str,
        wanted: &str,
    ) -> Vec<Evidence<'a>> {
        debug_assert!(is_evidence(type_name), "a plan's unchanged {type_name} would not be parsed");
        let brought = near
            .related
            .iter()
            .filter(|related| {
                related.type_name == type_name && related.attributes.get(key).is_some_and(|key| key == wanted)
            })
            .map(|related| Evidence { type_name, live: Some(&related.attributes), sibling: None });
        let mut indexes = self.indexes.borrow_mut();
        let index = indexes.entry((type_name, key)).or_insert_with(|| self.index(type_name, key));
        let siblings = index.get(wanted).into_iter().flatten().map(|&position| &self.resources[position]);
        let siblings = siblings.filter(|sibling| are_neighbours(near, sibling)).map(|sibling| Evidence {
            type_name: &sibling.type_name,
            live: sibling.live_attributes(),
            sibling: Some(sibling),
        });
        siblings.chain(brought).collect()
    }

    fn index(&self, type_name: &str, key: &str) -> Index {
        let mut index = Index::new();
        let is_wanted = |(_, resource): &(usize, &Resource)| vocabulary::aws_type(&resource.type_name) == type_name;
        for (position, resource) in self.resources.iter().enumerate().filter(is_wanted) {
            // A reader may leave out what identifies the resource, so any side will do.
            if let Some(found) =
                resource.sides().find_map(|side| vocabulary::texts(&resource.type_name, side, key).pop())
            {
                index.entry(found).or_default().push(position);
            }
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

pub(crate) fn may_be_same(a: &Option<String>, b: &Option<String>) -> bool {
    a.is_none() || b.is_none() || a == b
}
