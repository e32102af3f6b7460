//! What an explanation is asked about, and what it answers.

use std::collections::HashSet;

use serde_json::Value;

use crate::canonical::Canon;
use crate::estate::{Estate, Evidence};
use crate::model::finding::Side;
use crate::model::value;
use crate::node::Node;
use crate::place::{Place, Role};
use crate::schema::vocabulary;

/// The live value against one other side. Rules are asked from the top of an attribute down to each leaf.
pub(crate) struct Difference<'a> {
    pub against: Side,
    /// Null where a side has nothing.
    pub live: &'a Value,
    pub declared: &'a Value,
    pub place: &'a Place<'a>,
    pub node: &'a Node<'a>,
    pub estate: &'a Estate<'a>,
    pub canon: &'a Canon,
}

/// Why a difference is harmless.
#[derive(Clone, Default)]
pub(crate) struct Reason {
    pub text: String,
    /// The harm that an apply does if it acts on the difference all the same.
    pub warning: Option<String>,
    /// The warning holds without a plan, since the attribute is one that every apply writes whole.
    pub warns_without_plan: bool,
    /// The value is a copy of another resource's secret.
    pub is_secret: bool,
    /// It is drift all the same, which another resource reports.
    pub is_told_elsewhere: bool,
}

impl Reason {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn with_warning(self, warning: impl Into<String>) -> Self {
        Self { warning: Some(warning.into()), ..self }
    }
}

impl<'a> Difference<'a> {
    /// A top-level attribute of the same resource. Where the reader left it out, the recorded value stands.
    pub fn attribute(&self, name: &str) -> Option<&'a Value> {
        let resource = self.place.resource;
        resource.sides().find_map(|attributes| vocabulary::get(&resource.type_name, attributes, name))
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.attribute(name)?.as_str().filter(|text| !text.is_empty())
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.attribute(name).and_then(value::flag) == Some(true)
    }

    /// The live and declared values of the block or list around this one.
    pub fn surroundings(&self) -> (&'a Value, &'a Value) {
        let sides = self.node.parent.map(|parent| parent.sides).unwrap_or_default();
        (sides.live.unwrap_or(&Value::Null), sides.declared(self.against).unwrap_or(&Value::Null))
    }

    /// The live value of the nearest field called `name`, in any block around this one. It may be dotted once.
    pub fn nearest(&self, name: &str) -> Option<&'a Value> {
        let (block, field) = name.split_once('.').map_or((name, None), |(block, field)| (block, Some(field)));
        let found = self.node.ancestry().find_map(|node| node.sides.live?.get(block))?;
        field.map_or(Some(found), |field| value::block(found)?.get(field))
    }

    /// The member that only the live side has.
    pub fn added_member(&self) -> Option<&'a Value> {
        let is_added = self.place.role == Role::Member && self.node.sides.declared(self.against).is_none();
        is_added.then_some(self.live)
    }

    /// The live and declared strings that could name the same thing. For a member that one side lacks, those are the
    /// member and each of the other side's own.
    pub fn spellings(&self) -> Vec<(&'a str, &'a str)> {
        let (live_list, declared_list) = self.surroundings();
        let only_in = |list: &'a Value, other: &'a Value| {
            let others: HashSet<_> = value::members(other).iter().filter_map(Value::as_str).collect();
            value::members(list).iter().filter_map(Value::as_str).filter(move |text| !others.contains(text))
        };
        // Each of these pairs is tried once for every member that differs.
        let is_short_list = self.place.role == Role::Member
            && [live_list, declared_list].iter().all(|list| value::members(list).len() <= LONGEST_RESPELLED_LIST);
        match (self.live.as_str(), self.declared.as_str()) {
            (Some(live), Some(declared)) => vec![(live, declared)],
            (Some(live), None) if is_short_list => {
                only_in(declared_list, live_list).map(|other| (live, other)).collect()
            }
            (None, Some(declared)) if is_short_list => {
                only_in(live_list, declared_list).map(|other| (other, declared)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The live objects of `type_name`, in this resource's account and region, whose `key` is `wanted`.
    pub fn find(&self, type_name: &'static str, key: &'static str, wanted: &str) -> Vec<Evidence<'a>> {
        self.estate.find(self.place.resource, type_name, key, wanted)
    }

    pub fn are_equivalent(&self, a: &Value, b: &Value) -> bool {
        self.canon.form(self.place, a) == self.canon.form(self.place, b)
    }
}

const LONGEST_RESPELLED_LIST: usize = 200;
