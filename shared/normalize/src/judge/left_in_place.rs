//! Changes that a plan does not see as its business, so that nobody else will ever mention them.

use serde_json::Value;

use super::case::Case;
use crate::model::value;
use crate::node::{Node, Sides};
use crate::place::{Place, Role};
use crate::stakes::witness::Witness;
use crate::stakes::{guard, switch};
use crate::tables::row::Fact;

impl Case<'_> {
    /// For a value that moved away from the state, and that the plan keeps.
    pub(super) fn is_left_in_place(&self, node: &Node) -> bool {
        let [recorded, live] = [node.sides.recorded, node.sides.live].map(|side| side.unwrap_or(&Value::Null));
        let is_content = node.ancestry().skip(1).any(|whole| whole.place.is_known(Fact::Content));
        (is_content || matters(&node.place, recorded, live)) && !self.is_asked_for(node)
    }

    fn is_asked_for(&self, node: &Node) -> bool {
        // Only a map gains and loses keys, and whoever writes a map answers for all of them.
        let is_map_key = |entry: &&Node| {
            entry.place.role == Role::Entry
                && (entry.place.has_schema || entry.sides.recorded.is_none() || entry.sides.live.is_none())
        };
        let map = node.ancestry().filter(is_map_key).last().and_then(|entry| entry.parent);
        // A plan does not list dynamic blocks, but it changes no list that is left free.
        let is_in_planned_list =
            node.place.role == Role::Member && node.parent.is_some_and(|list| list.sides.desired != list.sides.live);
        map.unwrap_or(node).place.is_written() || is_in_planned_list || self.is_asked_for_by_a_follower(node)
    }

    /// The configuration may write the same setting under another name.
    fn is_asked_for_by_a_follower(&self, node: &Node) -> bool {
        let Some(root) = node.ancestry().last() else { return false };
        node.place.followers().map(|name| root.field(name)).any(|follower| {
            let Sides { recorded, live, desired } = follower.sides;
            follower.place.is_written()
                && (recorded != live && desired == live || desired.is_some() && desired == node.sides.live)
        })
    }
}

/// Whether a change is one that nobody may miss, even where the configuration leaves the value free.
pub(super) fn matters(place: &Place, from: &Value, to: &Value) -> bool {
    let is_whole = |value: &Value| value::is_blank(value) && place.document.is_none();
    guard::is_guard(place)
        || switch::is_thrown(place, from, to)
        || Witness::of(place, from, to).is_some()
        || is_whole(from) && guard::holds_guard(place, to)
        || is_whole(to) && guard::holds_guard(place, from)
}

/// Whether an apply would keep a value here that the configuration does not write. Otherwise it would put it back.
pub(super) fn may_be_left(place: &Place) -> bool {
    !place.has_schema
        || place.is_known(Fact::KeptWhenUnset)
        // No schema says whether a block is computed.
        || place.has_fact(|facts| facts.is_computed() || facts.is_block() && !facts.is_required())
}
