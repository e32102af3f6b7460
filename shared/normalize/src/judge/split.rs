//! Takes a value apart: an object into fields, a list into aligned members, a string into its document.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::align;
use super::align::Row;
use super::case::Case;
use super::comparison::Inherited;
use crate::forms::{group_rule, policy};
use crate::model::finding::{Change, Finding, Side, Verdict};
use crate::model::value;
use crate::node::{Node, Sides, Way};
use crate::place::{Document, Role};
use crate::rules::{policy_meaning, security_group_rules};
use crate::tables::family::Kind;

impl Case<'_> {
    /// Whether the live value and `other` can be compared part by part.
    pub(super) fn has_parts(&self, node: &Node, other: Option<&Value>) -> bool {
        let place = &node.place;
        let pair = [node.sides.live, other].map(|side| side.filter(|value| !value.is_null() && *value != ""));
        let is_whole = pair.iter().all(Option::is_some);
        let mut present = pair.into_iter().flatten().peekable();
        // A member that a side lacks is one change. A collection that it lacks is an empty one.
        let may_be_empty = place.role != Role::Member;
        match present.peek() {
            Some(Value::Array(_)) => present.all(Value::is_array) && (is_whole || may_be_empty),
            Some(Value::Object(_)) => {
                let is_collection = place.may_be_map() || place.document == Some(Document::Policy);
                present.all(Value::is_object) && (is_whole || may_be_empty && is_collection)
            }
            Some(Value::String(_)) => present.all(|text| {
                self.canon
                    .document(place, text)
                    .is_some_and(|document| is_whole || may_be_empty && value::is_policy(&document))
            }),
            _ => false,
        }
    }

    pub(super) fn compare_parts(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        let place = &node.place;
        let sides = node.sides.all();
        let documents = sides.map(|side| self.canon.document(place, side?));
        if let Some(first) = documents[1].as_ref().or(documents.iter().flatten().next()) {
            let mut inside = place.inside(first);
            let are_policies =
                documents.iter().flatten().all(value::is_policy) && self.enabled(&policy_meaning::RULE).is_some();
            if inside.document == Some(Document::Policy) && !are_policies {
                inside.document = Some(Document::Other);
            }
            let tidy = |document: Option<Value>| {
                Some(document.map_or(json!({"Statement": []}), |document| policy::tidy(&document)))
            };
            let documents = if are_policies { documents.map(tidy) } else { documents };
            let sides = Sides::from(documents.each_ref().map(Option::as_ref));
            if sides.present().all(Value::is_object) || sides.present().all(Value::is_array) {
                self.compare_plain_parts(
                    &Node { parent: Some(node), way: Way::Opened, place: inside, sides },
                    inherited,
                    findings,
                );
            }
        } else if group_rule::is_inline(place) && self.enabled(&security_group_rules::RULE).is_some() {
            let rules = sides.map(|side| group_rule::flatten(place, side?).or(side.cloned()));
            let sides = Sides::from(rules.each_ref().map(Option::as_ref));
            self.compare_members(
                &Node { parent: Some(node), way: Way::Opened, place: place.clone(), sides },
                inherited,
                findings,
            );
        } else {
            self.compare_plain_parts(node, inherited, findings);
        }
    }

    fn compare_plain_parts(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        if node.sides.present().any(Value::is_array) {
            self.compare_members(node, inherited, findings);
        } else {
            self.compare_fields(node, inherited, findings);
        }
    }

    fn compare_members(&self, node: &Node, inherited: &Inherited, findings: &mut Vec<Finding>) {
        let lists = node.sides.all().map(|side| side.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
        let is_only = lists.iter().all(|list| list.len() < 2 && list.iter().all(Value::is_object));
        let place = node.place.member();
        let before = findings.len();
        let mut rows = align::rows(self.canon, &node.place, lists);
        self.join_respelled(node, lists, &mut rows);
        for row in rows {
            let sides = Sides::from(std::array::from_fn(|side| row.indexes[side].map(|index| &lists[side][index])));
            let [recorded, live, desired] = row.indexes;
            let index = live.or(recorded).or(desired).unwrap_or_default();
            let is_labelled = sides.present().all(|member| !value::is_unknown(member));
            let way = Way::Member { index, label: row.label.as_deref().filter(|_| is_labelled), is_only };
            self.compare(&Node { parent: Some(node), way, place: place.clone(), sides }, inherited, findings);
        }
        // A stray keeps an identity of its own, by which the ledger holds it open.
        let holds_strays = node.place.is_top_level() && place.families().any(|family| family.kind == Kind::Guarded);
        if !holds_strays && lists.iter().copied().flatten().all(Value::is_string) {
            join_a_swap(findings, before);
        }
    }

    /// A string that went away is wanted back, also where the configuration has another name for it.
    fn join_respelled(&self, list: &Node, lists: [&[Value]; 3], rows: &mut Vec<Row>) {
        let only_on = |side: usize| {
            let is_alone = |row: &Row| row.indexes.iter().flatten().count() == 1;
            let alone = rows.iter().enumerate().filter(|(_, row)| is_alone(row));
            let strings = alone.filter_map(|(at, row)| Some((at, &lists[side][row.indexes[side]?])));
            Vec::from_iter(strings.filter(|(_, member)| member.is_string()))
        };
        let (lost, mut wanted) = (only_on(0), only_on(2));
        if lost.len() * wanted.len() > align::MOST_PAIRS {
            return;
        }
        let mut joined = HashSet::new();
        for (at, member) in lost {
            let is_respelled = |(_, other): &(usize, &Value)| {
                let sides = Sides { recorded: None, live: Some(member), desired: Some(other) };
                let way = Way::Member { index: 0, label: None, is_only: false };
                let pair = Node { parent: Some(list), way, place: list.place.member(), sides };
                self.comparison(&pair, Side::Desired, None).is_explained()
            };
            if let Some((other, _)) = wanted.iter().position(is_respelled).map(|position| wanted.swap_remove(position))
            {
                rows[at].indexes[2] = rows[other].indexes[2];
                joined.insert(other);
            }
        }
        *rows = std::mem::take(rows)
            .into_iter()
            .enumerate()
            .filter(|(at, _)| !joined.contains(at))
            .map(|(_, row)| row)
            .collect();
    }
}

/// One string that takes the place of another is one change. `from` is where the list's findings start.
fn join_a_swap(findings: &mut Vec<Finding>, from: usize) {
    let loud: Vec<_> = (from..findings.len()).filter(|&index| findings[index].verdict != Verdict::Suppressed).collect();
    let [added, removed] = loud[..] else { return };
    let (new, old) = (&findings[added], &findings[removed]);
    if (new.change, old.change) == (Change::Added, Change::Removed)
        && (new.verdict, new.effect) == (old.verdict, old.effect)
    {
        findings[removed] = Finding { change: Change::Changed, actual: new.actual.clone(), ..old.clone() };
        findings.remove(added);
    }
}
