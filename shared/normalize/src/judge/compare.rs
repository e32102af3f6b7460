//! The walk over all sides at once, down to the smallest part that has a verdict of its own.

use serde_json::Value;

use super::case::Case;
use super::comparison::{Comparison, Inherited};
use crate::forms::group_rule;
use crate::model::finding::{Finding, Side, Verdict};
use crate::model::value;
use crate::node::{Node, Sides, Way};
use crate::place::Document;
use crate::stakes::secrets;

fn is_secret(node: &Node) -> bool {
    let mut around = node.parent.iter().flat_map(|parent| parent.sides.present());
    node.sides.present().any(|side| secrets::is_secret(&node.place, side))
        || around.any(|pair| secrets::is_value_of_secret_pair(pair, node.place.name()))
}

impl Case<'_> {
    pub(super) fn compare(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        let hides = |family| self.estate.hides(self.resource, family);
        if !(is_secret(node) || node.place.is_top_level() && node.place.families().any(hides)) {
            return self.compare_in_the_open(node, inherited, findings);
        }
        // Rules look inside a secret, and the finding says only that it changed.
        let mut inside = Vec::new();
        self.compare_in_the_open(node, inherited, &mut inside);
        findings.extend(self.as_one_secret(node, inside));
    }

    fn compare_in_the_open(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        let refresh = self.comparison(node, Side::Recorded, inherited.refresh.as_ref());
        // Drift that the apply undoes is the usual case, and no rule on the second comparison could excuse it.
        let is_undone = refresh.differs() && node.sides.desired == node.sides.recorded;
        let plan =
            if is_undone { Comparison::Differs } else { self.comparison(node, Side::Desired, inherited.plan.as_ref()) };
        let before = findings.len();

        let desires_no_parts =
            matches!(plan, Comparison::Unknown) || (plan.differs() && !self.has_parts(node, node.sides.desired));
        if refresh.differs() && desires_no_parts && self.has_parts(node, node.sides.recorded) {
            // The apply overwrites all of it, so each part that changed is judged as if it were put back.
            let put_back = Node { sides: Sides { desired: node.sides.recorded, ..node.sides }, ..node.clone() };
            self.compare_parts(&put_back, &Inherited::default(), findings);
            if findings.len() > before {
                if findings[before..].iter().all(|finding| finding.verdict != Verdict::Drift) {
                    findings.extend(self.verdict(node, &Comparison::Same, &plan));
                }
                return;
            }
        } else if self.is_worth_splitting(node, &refresh, &plan) {
            let settled = |edge: &Comparison| edge.excuse().is_some().then(|| edge.clone());
            self.compare_parts(node, &Inherited { refresh: settled(&refresh), plan: settled(&plan) }, findings);
            // One explanation of the whole reads better than the same one of each part.
            let parts = &findings[before..];
            if refresh.is_explained() && parts.len() > 1 && parts.iter().all(Finding::is_plainly_harmless) {
                findings.truncate(before);
                findings.extend(self.verdict(node, &refresh, &refresh));
            }
        }
        // Where no part differs, the difference is in the whole: its order, or that it is there at all.
        let is_accounted_for =
            |found: &Finding| !refresh.differs() || found.against == Side::Recorded || !found.rules.is_empty();
        if !findings[before..].iter().any(is_accounted_for) {
            findings.extend(self.verdict(node, &refresh, &plan));
        }
    }

    fn is_worth_splitting(&self, node: &Node, refresh: &Comparison, plan: &Comparison) -> bool {
        let Sides { recorded, desired, .. } = node.sides;
        match (refresh, plan) {
            (_, Comparison::Unknown) => false,
            (Comparison::Explained(_), Comparison::Differs) if self.restores_recorded(node) => false,
            _ if refresh.differs() || plan.differs() => {
                (!refresh.differs() || self.has_parts(node, recorded))
                    && (!plan.differs() || self.has_parts(node, desired))
            }
            _ if refresh.is_explained() || plan.is_explained() => false,
            // Only the spelling differs. Follow plain blocks, to name the attribute that is respelled.
            _ => {
                node.sides.all().iter().all(|side| side.and_then(value::block).is_some_and(Value::is_object))
                    && node.sides.present().all(|side| value::members(side).len() == 1)
                    && !group_rule::is_inline(&node.place)
            }
        }
    }

    pub(super) fn compare_fields(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        let fields = node.sides.all().map(|side| side.and_then(Value::as_object));
        let mut names: Vec<_> = match fields {
            // The usual case, in which most fields need not be sorted or looked up.
            [Some(a), Some(b), Some(c)] if a.len() == b.len() && b.len() == c.len() => {
                let rows = a.iter().zip(b).zip(c).filter(|((a, b), c)| a != b || b != c);
                rows.flat_map(|((a, b), c)| [a.0, b.0, c.0]).collect()
            }
            _ => fields.iter().flatten().flat_map(|fields| fields.keys()).collect(),
        };
        names.sort_unstable();
        names.dedup();
        names.retain(|name| node.place.document != Some(Document::Policy) || *name != "Sid");
        for name in names {
            let sides = Sides::from(fields.map(|fields| fields?.get(name)));
            if sides.recorded != sides.live || sides.live != sides.desired {
                let field = Node { parent: Some(node), way: Way::Key(name), place: node.place.key(name), sides };
                self.compare(&field, inherited, findings);
            }
        }
    }
}
