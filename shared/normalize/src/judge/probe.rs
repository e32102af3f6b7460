//! Looks in the live side for the two values that an earlier finding told of.

use serde_json::Value;

use super::align;
use super::case::Case;
use crate::difference::Reason;
use crate::forms::{group_rule, policy};
use crate::model::finding::{Change, Finding, Side};
use crate::model::path::AttributePath;
use crate::model::value;
use crate::node::{Node, Sides, Way};
use crate::place::{Document, Place, Role};
use crate::rules::owned_elsewhere;
use crate::rules::rule::Logic;
use crate::stakes::secrets;

/// How the live side stands to an earlier finding.
#[derive(PartialEq)]
pub(super) enum Found {
    /// The change is still there. A member that was added may have changed further, to this.
    Still(Option<Value>),
    /// The value from before the change is there again.
    Back,
    /// A third value, or the place cannot be found.
    Neither,
}

pub(super) struct Probed {
    pub found: Found,
    /// Why another resource accounts for what is there.
    pub owner: Option<Reason>,
}

#[derive(Default)]
struct Tally {
    has_expected: bool,
    has_actual: bool,
    /// Something is set at the end of the path.
    is_set: bool,
    /// The member that the path names by its key, as it is now.
    member: Option<Value>,
    /// A member on the way has lost its key, so the rest of the path says nothing.
    is_lost: bool,
    owner: Option<Reason>,
}

impl Case<'_> {
    pub(super) fn probe(&self, root: &Node, finding: &Finding, path: &AttributePath) -> Probed {
        let mut tally = Tally::default();
        self.follow(root, &Vec::from_iter(path.names()), finding, &mut tally);
        let has = |value: &Value, is_there: bool| if value::is_unset(value) { !tally.is_set } else { is_there };
        let is_read = root.sides.live.is_some_and(|live| key_in(live, path.root()).is_some());
        let found = match (
            finding.change,
            has(&finding.expected, tally.has_expected),
            has(&finding.actual, tally.has_actual),
        ) {
            _ if !is_read || tally.is_lost => Found::Neither,
            _ if finding.sensitive => {
                if tally.is_set {
                    Found::Still(None)
                } else {
                    Found::Neither
                }
            }
            (Change::Added, ..) if tally.has_actual => Found::Still(None),
            (Change::Added, ..) => tally.member.map_or(Found::Back, |member| Found::Still(Some(member))),
            (Change::Removed, ..) if tally.has_expected => Found::Back,
            (Change::Removed, ..) if tally.member.is_some() => Found::Neither,
            (Change::Removed, ..) | (Change::Changed, _, true) => Found::Still(None),
            (Change::Changed, true, false) => Found::Back,
            (Change::Changed, false, false) => Found::Neither,
        };
        Probed { found, owner: tally.owner }
    }

    fn follow(&self, node: &Node, names: &[&str], finding: &Finding, tally: &mut Tally) {
        let Some(live) = node.sides.live else { return };
        if node.place.is_top_level() && !matches!(node.way, Way::Opened) {
            tally.owner = self.owner_of(node);
        }
        if names.is_empty() {
            tally.is_set |= !value::is_unset(live);
            self.note(node, finding, tally);
        }
        if let Some((place, opened)) =
            self.open(node).filter(|_| !names.is_empty() || group_rule::is_inline(&node.place))
        {
            let inside = Node { parent: Some(node), way: Way::Opened, place, sides: only_live(&opened) };
            return self.follow(&inside, names, finding, tally);
        }
        match (live, names) {
            (Value::Array(members), _) => self.follow_members(node, members, names, finding, tally),
            (_, [name, rest @ ..]) => {
                let Some(field) = key_in(live, name).map(|key| node.field(key)) else { return };
                self.follow(&field, rest, finding, tally);
                if let Some(now) = field.sides.live.filter(|_| rest.is_empty() && field.place.role == Role::Entry) {
                    tally.member = Some(secrets::redact(&field.place, now));
                    tally.owner = tally.owner.take().or_else(|| self.owner_of(&field));
                }
            }
            _ => {}
        }
    }

    fn follow_members(&self, list: &Node, members: &[Value], names: &[&str], finding: &Finding, tally: &mut Tally) {
        let way = Way::Member { index: 0, label: None, is_only: false };
        let node = |member| Node {
            parent: Some(list),
            way: way.clone(),
            place: list.place.member(),
            sides: only_live(member),
        };
        let is_field = |name: &str| members.iter().any(|member| key_in(member, name).is_some());
        let labelled =
            names.first().and_then(|name| members.iter().find(|member| align::is_keyed(&list.place, member, name)));
        match (labelled, names) {
            (Some(member), [_, rest @ ..]) => {
                self.follow(&node(member), rest, finding, tally);
                tally.owner = tally.owner.take().or_else(|| self.owner_of(&node(member)));
                tally.member = tally
                    .member
                    .take()
                    .or_else(|| rest.is_empty().then(|| secrets::redact(&node(member).place, member)));
            }
            (_, [name, ..]) if is_field(name) => {
                members.iter().for_each(|member| self.follow(&node(member), names, finding, tally))
            }
            (_, [] | [_]) => {
                members.iter().for_each(|member| self.note(&node(member), finding, tally));
                tally.has_actual |=
                    list.place.document == Some(Document::Policy) && policy::includes(members, &finding.actual);
            }
            _ => tally.is_lost |= !members.is_empty(),
        }
    }

    fn note(&self, node: &Node, finding: &Finding, tally: &mut Tally) {
        let Some(live) = node.sides.live else { return };
        let shown = self.canon.form(&node.place, &secrets::redact(&node.place, live));
        let is = |told: &Value| !told.is_null() && is_alike(&node.place, &shown, &self.canon.form(&node.place, told));
        tally.has_expected |= is(&finding.expected);
        if is(&finding.actual) {
            tally.has_actual = true;
            tally.owner = tally.owner.take().or_else(|| self.owner_of(node));
        }
    }

    /// The document that a string holds, or a group's rules one by one.
    fn open<'a>(&self, node: &Node<'a>) -> Option<(Place<'a>, Value)> {
        let (place, live) = (&node.place, node.sides.live?);
        if group_rule::is_inline(place) {
            return Some((
                place.clone(),
                group_rule::flatten(place, live).filter(|_| !matches!(node.way, Way::Opened))?,
            ));
        }
        let parsed = self.canon.document(place, live)?;
        Some((place.inside(&parsed), if value::is_policy(&parsed) { policy::tidy(&parsed) } else { parsed }))
    }

    fn owner_of(&self, node: &Node) -> Option<Reason> {
        let Logic::Explanation(explain) = self.enabled(&owned_elsewhere::RULE)?.logic else { return None };
        explain(&self.difference(node, Side::Recorded))
    }
}

fn only_live(live: &Value) -> Sides<'_> {
    Sides { recorded: None, live: Some(live), desired: Some(live) }
}

/// A manifest spells `backup_retention_period` as `backupRetentionPeriod`.
fn key_in<'a>(object: &'a Value, name: &str) -> Option<&'a str> {
    let fields = object.as_object()?;
    let respelled = || fields.keys().find(|key| key.contains('_') && key.replace('_', "").eq_ignore_ascii_case(name));
    fields.get_key_value(name).map(|(key, _)| key).or_else(respelled).map(String::as_str)
}

/// A reader and a provider may know different fields of a block, and spell unset ones differently.
fn is_alike(place: &Place, a: &Value, b: &Value) -> bool {
    match (a, b) {
        _ if a == b => true,
        _ if place.document.is_some() => false,
        (Value::Object(a), Value::Object(b)) => {
            let shared = Vec::from_iter(a.iter().filter_map(|(name, field)| Some((name, field, b.get(name)?))));
            !shared.is_empty() && shared.iter().all(|(name, a, b)| is_alike(&place.key(name), a, b))
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_alike(&place.member(), a, b))
        }
        _ => value::is_unset(a) && value::is_unset(b) || value::text(a).is_some() && value::text(a) == value::text(b),
    }
}
