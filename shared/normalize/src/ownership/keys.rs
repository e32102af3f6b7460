//! The keys under which a parent and its owners meet. Ledgers hold them.

use serde_json::Value;

use crate::forms::{group_rule, network};
use crate::model::resource::{Attributes, Resource};
use crate::model::value;
use crate::schema::vocabulary;
use crate::tables::family::{Family, Member, Owner};

/// Stands for the part of a member's key that is secret.
pub(crate) const MASK: &str = "\u{2026}";

/// The attribute of one parent, as that parent names it.
pub(crate) fn collection_of(family: &Family, parent: &Resource) -> Option<String> {
    Some(collection(family, &parent_id(family, parent)?))
}

pub(super) fn collection(family: &Family, parent: &str) -> String {
    // Owners name a key or a role by its id or name as often as by its ARN.
    let is_short = matches!(family.parent_key, "key_id" | "name");
    let parent = if is_short && parent.starts_with("arn:") { value::last_segment(parent) } else { parent };
    format!("{} {parent} {}", family.parents.split('|').next().unwrap_or_default(), family.attribute)
}

pub(crate) fn parent_id(family: &Family, parent: &Resource) -> Option<String> {
    parent.sides().find_map(|side| value::text(vocabulary::get(&parent.type_name, side, family.parent_key)?))
}

/// What identifies a member of the parent's list.
pub(crate) fn member(family: &Family, parent: &Resource, member: &Value) -> Option<String> {
    match family.member {
        Member::Itself => value::text(member).map(one_spelling),
        Member::Field(names) => names.iter().find_map(|name| value::text(&member[name])).map(one_spelling),
        Member::GroupRule => group_rule::keys(member.as_object()?, &parent_id(family, parent)?).pop(),
        Member::MapKey | Member::Whole => None,
    }
}

/// A group rule's key without its peer.
pub(crate) fn without_peer(key: &str) -> String {
    format!("{} {MASK}", key.rsplit_once(' ').unwrap_or_default().0)
}

/// Each parent and member that one side of an owner names.
pub(super) fn named_by(type_name: &str, side: &Attributes, owner: &Owner) -> Vec<(String, String)> {
    let get = |name: &str| vocabulary::texts(type_name, side, name);
    if owner.only_if.is_some_and(|(name, wanted)| get(name).first().map_or("false", String::as_str) != wanted) {
        return Vec::new();
    }
    let members = |parent: &str| match owner.member {
        Member::Field(names) => names.iter().map(|name| get(name)).find(|found| !found.is_empty()).unwrap_or_default(),
        Member::GroupRule => group_rule::keys(side, parent),
        Member::Itself | Member::MapKey | Member::Whole => vec![String::new()],
    };
    let pairs = |parent: String| members(&parent).into_iter().map(move |member| (parent.clone(), one_spelling(member)));
    get(owner.parent).into_iter().flat_map(pairs).collect()
}

fn one_spelling(member: String) -> String {
    network::range(&member).unwrap_or(member)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A question about a collection is put to the owners in its parent's own families.
    #[test]
    fn families_that_share_a_collection_have_the_same_parents() {
        let mut parents = std::collections::HashMap::new();
        for family in crate::tables::families() {
            assert_eq!(*parents.entry(collection(family, "")).or_insert(family.parents), family.parents);
        }
    }

    /// Ledgers hold claims under these keys, so a table may gain a family and never respell one.
    #[test]
    fn every_released_collection_keeps_its_key() {
        let keys: Vec<_> =
            crate::tables::families().map(|family| collection(family, "arn:aws:s:::kind/PARENT")).collect();
        for released in include_str!("released-keys.txt").lines() {
            assert!(keys.iter().any(|key| key == released), "{released}");
        }
    }
}
