//! How the live value stands to one other side.

use serde_json::Value;

use super::case::Case;
use crate::difference::Reason;
use crate::model::finding::Side;
use crate::model::value;
use crate::node::Node;
use crate::place::{Document, Role};
use crate::rules;
use crate::rules::rule::{Logic, Rule};
use crate::rules::{null_or_empty, policy_meaning};

#[derive(Clone)]
pub(super) enum Comparison {
    Same,
    /// Another spelling of the same value.
    Equivalent(Excuse),
    /// Another value, for a harmless reason.
    Explained(Excuse),
    Differs,
    /// Known only after apply.
    Unknown,
}

/// Every rule that finds a difference harmless, with its reason.
pub(super) type Excuse = Vec<(&'static Rule, Reason)>;

/// What is already settled for the whole of which a node is a part.
#[derive(Default)]
pub(super) struct Inherited {
    pub refresh: Option<Comparison>,
    pub plan: Option<Comparison>,
}

impl Comparison {
    pub fn excuse(&self) -> Option<&Excuse> {
        match self {
            Self::Equivalent(excuse) | Self::Explained(excuse) => Some(excuse),
            _ => None,
        }
    }

    pub fn differs(&self) -> bool {
        matches!(self, Self::Differs)
    }

    pub fn is_explained(&self) -> bool {
        matches!(self, Self::Explained(_))
    }
}

pub(super) fn by_summary(rule: &'static Rule) -> (&'static Rule, Reason) {
    (rule, Reason::new(rule.summary))
}

impl Case<'_> {
    pub(super) fn comparison(&self, node: &Node, against: Side, inherited: Option<&Comparison>) -> Comparison {
        let (live, declared) = (node.sides.live, node.sides.declared(against));
        if live == declared {
            return Comparison::Same;
        }
        if declared.is_some_and(value::is_unknown) {
            return Comparison::Unknown;
        }
        let [live_value, declared_value] = [live, declared].map(|side| side.unwrap_or(&Value::Null));
        if self.are_equivalent(node, live, declared) {
            let ids = self.canon.rules_that_equate(&node.place, live_value, declared_value);
            let rules: Vec<_> = ids.into_iter().filter_map(rules::find).collect();
            return if rules.is_empty() {
                Comparison::Same
            } else {
                Comparison::Equivalent(rules.into_iter().map(by_summary).collect())
            };
        }
        if let Some(inherited) = inherited {
            return inherited.clone();
        }
        let difference = self.difference(node, against);
        let explain = |rule: &&'static Rule| match rule.logic {
            Logic::Explanation(explain) => Some((*rule, explain(&difference)?)),
            _ => None,
        };
        let excuse: Excuse = self.rules.iter().filter_map(explain).collect();
        if excuse.is_empty() { Comparison::Differs } else { Comparison::Explained(excuse) }
    }

    /// Whether the apply only puts back what was recorded.
    pub(super) fn restores_recorded(&self, node: &Node) -> bool {
        self.are_equivalent(node, node.sides.recorded, node.sides.desired)
    }

    /// Whether the two differ in no more than their spelling.
    fn are_equivalent(&self, node: &Node, a: Option<&Value>, b: Option<&Value>) -> bool {
        let place = &node.place;
        if a == b {
            return true;
        }
        let has_no_names = |side: Option<&Value>| side.is_none_or(value::is_blank);
        if place.document == Some(Document::Policy)
            && place.role == Role::Field
            && place.is("*", "*Principal.*")
            && has_no_names(a)
            && has_no_names(b)
        {
            return self.enabled(&policy_meaning::RULE).is_some();
        }
        if a.is_some() != b.is_some() && (place.role == Role::Member || !null_or_empty::absent_is_null(place)) {
            return false;
        }
        let (a, b) = (a.unwrap_or(&Value::Null), b.unwrap_or(&Value::Null));
        self.canon.form(place, a) == self.canon.form(place, b)
    }
}
