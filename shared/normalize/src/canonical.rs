//! The canonical form of a value: every equivalence applied at every depth, until none has more to do.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::forms::document;
use crate::model::value;
use crate::place::{Place, Role};

/// The canonical form of one value whose parts are already canonical, or `None` to leave it as it is.
pub(crate) type Rewrite = fn(&Place, &Value) -> Option<Value>;

/// Equivalences only ever shorten or sort, so a few passes settle any value. The bound guards against a faulty one.
const MOST_PASSES: usize = 8;

pub(crate) struct Canon {
    rewrites: Vec<(&'static str, Rewrite)>,
    opens_documents: bool,
    /// The rules that have changed something.
    applied: RefCell<BTreeSet<&'static str>>,
}

impl Canon {
    /// Each rewrite comes with the id of its rule.
    pub fn new(rewrites: Vec<(&'static str, Rewrite)>, opens_documents: bool) -> Self {
        Self { rewrites, opens_documents, applied: RefCell::default() }
    }

    pub fn form(&self, place: &Place, value: &Value) -> Value {
        let mut value = value.clone();
        self.settle(place, &mut value);
        value
    }

    /// The document that a string holds, unless documents are compared as text.
    pub fn document(&self, place: &Place, value: &Value) -> Option<Value> {
        self.opens_documents.then(|| document::open(place, value))?
    }

    /// The ids of the rules without which two equivalent values would differ.
    pub fn rules_that_equate(&self, place: &Place, a: &Value, b: &Value) -> Vec<&'static str> {
        self.applied.borrow_mut().clear();
        self.form(place, a);
        self.form(place, b);
        let candidates = Vec::from_iter(self.applied.take());
        if candidates.len() < 2 {
            return candidates;
        }
        let is_needed = |candidate: &&str| {
            let others = self.rewrites.iter().copied().filter(|(id, _)| id != candidate).collect();
            let without = Self::new(others, self.opens_documents && *candidate != document::RULE_ID);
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
            for (id, rewrite) in &self.rewrites {
                if let Some(rewritten) = rewrite(place, value).filter(|rewritten| rewritten != value) {
                    *value = rewritten;
                    changed = true;
                    self.applied.borrow_mut().insert(id);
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
                let Some(mut parsed) = self.document(place, value) else { return };
                self.settle(&place.inside(&parsed), &mut parsed);
                let compact = Value::String(parsed.to_string());
                if compact != *value {
                    *value = compact;
                    self.applied.borrow_mut().insert(document::RULE_ID);
                }
            }
            _ => {}
        }
    }
}
