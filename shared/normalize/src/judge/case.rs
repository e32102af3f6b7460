//! One resource before the judge.

use serde_json::Value;

use crate::canonical::Canon;
use crate::difference::Difference;
use crate::estate::Estate;
use crate::model::finding::Side;
use crate::model::resource::{Action, Resource};
use crate::node::{Node, Sides, Way};
use crate::place::Place;
use crate::rules::rule::Rule;

pub(super) struct Case<'a> {
    pub resource: &'a Resource,
    pub resource_id: &'a str,
    pub estate: &'a Estate<'a>,
    pub canon: &'a Canon,
    pub rules: &'a [&'static Rule],
}

impl Case<'_> {
    /// `None` for a state, a manifest and a refresh-only plan, which do not say what the configuration wants.
    pub fn action(&self) -> Option<Action> {
        self.resource.planned.as_ref().map(|planned| planned.action)
    }

    pub fn enabled(&self, rule: &'static Rule) -> Option<&'static Rule> {
        self.rules.iter().any(|enabled| enabled.id == rule.id).then_some(rule)
    }

    /// The top of the resource, with these recorded, live and desired attributes.
    pub fn root<'a>(&'a self, sides: [&'a Value; 3]) -> Node<'a> {
        Node { parent: None, way: Way::Root, place: Place::root(self.resource), sides: Sides::from(sides.map(Some)) }
    }

    /// What a rule is asked about `node`.
    pub fn difference<'a>(&'a self, node: &'a Node<'a>, against: Side) -> Difference<'a> {
        let [live, declared] = [node.sides.live, node.sides.declared(against)].map(|side| side.unwrap_or(&Value::Null));
        Difference { against, live, declared, place: &node.place, node, estate: self.estate, canon: self.canon }
    }
}
