//! The canonical form of a value: every equivalence applied at every depth, until none has more to do.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::place::{Place, Role};
use crate::rules::{Logic, Rewrite, Rule, embedded_json};
use crate::value;

/// Equivalences only ever shorten or sort, so a few passes settle any value. The bound guards against a faulty one.
const MOST_PASSES: usize = 8;

pub(crate) struct Canon {
    rewrites: Vec<(&'static Rule, Rewrite)>,
    opens_documents: bool,
    /// The rules that have changed something.
    applied: RefCell<BTreeSet<&'static str>>,
}

impl Canon {
    pub fn new(rules: impl IntoIterator<Item = &'static Rule>) -> Self {
        let mut canon = Self { rewrites: Vec::new(), opens_documents: false, applied: RefCell::default() };
        for rule in rules {
            canon.opens_documents |= rule.id == embedded_json::RULE.id;
            if let Logic::Equivalence(rewrite) = rule.logic {
                canon.rewrites.push((rule, rewrite));
            }
        }
        canon
    }

    pub fn form(&self, place: &Place, value: &Value) -> Value {
        let mut value = value.clone();
        self.settle(place, &mut value);
        value
    }

    /// The document that a string holds, unless documents are compared as text.
    pub fn document(&self, place: &Place, value: &Value) -> Option<Value> {
        self.opens_documents.then(|| embedded_json::open(place, value))?
    }

    /// The rules without which two equivalent values would differ.
    pub fn rules_that_equate(&self, place: &Place, a: &Value, b: &Value) -> Vec<&'static Rule> {
        self.applied.borrow_mut().clear();
        self.form(place, a);
        self.form(place, b);
        let applied = self.applied.take();
        let all =
            || self.rewrites.iter().map(|(rule, _)| *rule).chain(self.opens_documents.then_some(&embedded_json::RULE));
        let mut candidates: Vec<_> = all().filter(|rule| applied.contains(rule.id)).collect();
        candidates.sort_by_key(|rule| rule.id);
        if candidates.len() < 2 {
            return candidates;
        }
        let is_needed = |candidate: &&Rule| {
            let without = Self::new(all().filter(|rule| rule.id != candidate.id));
            without.form(place, a) != without.form(place, b)
        };
        let needed: Vec<_> = candidates.iter().copied().filter(is_needed).collect();
        if needed.is_empty() { candidates } else { needed }
    }

    fn settle(&self, place: &Place, value: &mut Value) {
        if value::is_unknown(value) {
            return;
        }
        for _ in 0..MOST_PASSES {
            self.settle_parts(place, value);
            let mut changed = false;
            for (rule, rewrite) in &self.rewrites {
                if let Some(rewritten) = rewrite(place, value).filter(|rewritten| rewritten != value) {
                    *value = rewritten;
                    changed = true;
                    self.applied.borrow_mut().insert(rule.id);
                }
            }
            if !changed {
                return;
            }
        }
    }

    fn settle_parts(&self, place: &Place, value: &mut Value) {
        match value {
            Value::Array(members) => {
                let place = place.member();
                members.iter_mut().for_each(|member| self.settle(&place, member));
            }
            Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| self.settle(&place.key(key), field)),
            Value::String(_) if place.role != Role::Root => {
                let Some(mut document) = self.document(place, value) else { return };
                self.settle(&place.inside(&document), &mut document);
                let compact = Value::String(document.to_string());
                if compact != *value {
                    *value = compact;
                    self.applied.borrow_mut().insert(embedded_json::RULE.id);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
