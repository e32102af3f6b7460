//! Members that one resource manages on another: a group's rules, a table's routes, a role's policies.

mod families;

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use families::{FAMILIES, Owner};
pub(crate) use families::{Family, Member};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::estate::may_be_same;
use crate::place::{Place, matches};
use crate::rules::network_address;
use crate::{Attributes, Live, Resource, group_rule, value, vocabulary};

/// The members that resources own on other resources. Holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims {
    /// By a parent's attribute, then by member.
    collections: BTreeMap<String, BTreeMap<String, Vec<Claim>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub owner: String,
    account: Option<String>,
    region: Option<String>,
    /// Nothing compares the owner itself, so it would not report a change.
    #[serde(skip)]
    pub is_unchecked: bool,
    /// The strings that the owner has under the same names as the parent: live, or else as recorded.
    #[serde(skip)]
    pub copies: Attributes,
    #[serde(skip)]
    pub is_secret: bool,
}

static BY_OWNER: LazyLock<HashMap<&str, Vec<(&Family, &Owner)>>> = LazyLock::new(|| {
    let mut by_owner: HashMap<_, Vec<_>> = HashMap::new();
    for family in FAMILIES {
        family.owners.iter().for_each(|owner| by_owner.entry(owner.type_name).or_default().push((family, owner)));
    }
    by_owner
});

pub(crate) fn is_owner(type_name: &str) -> bool {
    BY_OWNER.contains_key(type_name)
}

impl Claims {
    /// What the resources of another source own, for [`Memory::elsewhere`](crate::Memory::elsewhere).
    pub fn of(source: &str, resources: &[Resource]) -> Self {
        // The other source's own check compares its values, which may be secret, so none is copied.
        Self::gather(resources, |resource, _, member| {
            let reveals_secret = !matches!(member, Member::Whole) && is_marked(resource, member);
            let owner = format!("{} in {source}", resource.address);
            (!reveals_secret).then(|| Claim { is_unchecked: false, ..Claim::new(owner, resource, member) })
        })
    }

    /// What the resources of the source being judged own.
    pub(crate) fn within(resources: &[Resource]) -> Self {
        Self::gather(resources, |resource, family, member| {
            Some(Claim {
                copies: copies(resource, family, member),
                ..Claim::new(resource.address.clone(), resource, member)
            })
        })
    }

    pub fn merge(&mut self, other: Self) {
        for (collection, members) in other.collections {
            let own = self.collections.entry(collection).or_default();
            members.into_iter().for_each(|(member, claims)| own.entry(member).or_default().extend(claims));
        }
    }

    fn gather(resources: &[Resource], claim: impl Fn(&Resource, &Family, Member) -> Option<Claim>) -> Self {
        let mut claims = Self::default();
        for resource in resources.iter().filter(|resource| !resource.is_data) {
            for (family, owner) in BY_OWNER.get(vocabulary::aws_type(&resource.type_name)).into_iter().flatten() {
                let Some(claim) = claim(resource, family, owner.member) else { continue };
                for (parent, member) in owned_by(resource, owner) {
                    let members = claims.collections.entry(family.collection(&parent)).or_default();
                    let owners = members.entry(member).or_default();
                    if owners.last() != Some(&claim) {
                        owners.push(claim.clone());
                    }
                }
            }
        }
        claims
    }

    /// Who owns `member` of the parent's attribute or, for `None`, any member of it.
    pub(crate) fn find(&self, parent: &Resource, family: &Family, member: Option<&str>) -> Option<&Claim> {
        let members = self.collections.get(&family.collection(&family.parent_id(parent)?))?;
        let is_global = matches("aws_iam_*|aws_dynamodb_table", family.parents);
        let is_near = |claim: &&Claim| {
            is_own_id_unique(family)
                || may_be_same(&claim.account, &parent.account)
                    && (is_global || may_be_same(&claim.region, &parent.region))
        };
        match member {
            Some(member) => members.get(member)?.iter().find(is_near),
            None => members.values().flatten().find(is_near),
        }
    }
}

/// An id or ARN names one resource everywhere, so its owner may live in another account or region.
fn is_own_id_unique(family: &Family) -> bool {
    matches!(family.parent_key, "id" | "arn" | "zone_id" | "bucket")
}

impl Claim {
    fn new(owner: String, resource: &Resource, member: Member) -> Self {
        Self {
            owner,
            account: resource.account.clone(),
            region: resource.region.clone(),
            is_unchecked: matches!(resource.live, Live::Unasked | Live::Unread(_)),
            copies: Attributes::new(),
            is_secret: is_marked(resource, member),
        }
    }
}

fn copies(owner: &Resource, family: &Family, member: Member) -> Attributes {
    let has_copies = matches!(member, Member::Whole) && !matches!(owner.live, Live::Gone);
    let attributes = owner.sides().next().filter(|_| has_copies).into_iter().flatten();
    let copies = attributes.filter(|(name, copy)| copy.is_string() && matches(family.attribute, name));
    copies.map(|(name, copy)| (name.clone(), copy.clone())).collect()
}

/// Whether the source marks as secret anything of an owner that its parent could repeat.
fn is_marked(owner: &Resource, member: Member) -> bool {
    let has_value = |path: &Vec<crate::Step>| match path.first() {
        Some(crate::Step::Key(name)) => {
            owner.sides().any(|side| side.get(name).is_some_and(|value| !value::is_blank(value)))
        }
        _ => true,
    };
    let is_login = |path: &Vec<crate::Step>| crate::node::dotted(path).contains("password");
    // A cluster's password is always marked, and none of its instances repeats it.
    owner.sensitive.iter().any(|path| has_value(path) && !(matches!(member, Member::Whole) && is_login(path)))
}

/// Each parent and member, on every side: an owner that was changed by hand reports that itself.
fn owned_by(resource: &Resource, owner: &Owner) -> Vec<(String, String)> {
    let mut owned = Vec::new();
    for side in resource.sides() {
        // A reader may leave out what never changes.
        let whole =
            || resource.recorded.iter().chain([side]).flatten().map(|(name, value)| (name.clone(), value.clone()));
        let get = |name: &str| {
            let top = name.split('.').next().unwrap_or(name);
            let mut sides = [side].into_iter().chain(&resource.recorded);
            let side = sides.find(|side| vocabulary::get(&resource.type_name, side, top).is_some());
            side.map(|side| vocabulary::texts(&resource.type_name, side, name)).unwrap_or_default()
        };
        if owner.only_if.is_some_and(|(name, wanted)| get(name).first().map_or("false", String::as_str) != wanted) {
            continue;
        }
        for parent in get(owner.parent) {
            let members = match owner.member {
                Member::Field(names) => {
                    names.iter().map(|name| get(name)).find(|found| !found.is_empty()).unwrap_or_default()
                }
                Member::GroupRule => group_rule::keys(&whole().collect(), &parent),
                Member::Itself | Member::MapKey | Member::Whole => vec![String::new()],
            };
            owned.extend(members.into_iter().map(|member| (parent.clone(), one_spelling(member))));
        }
    }
    owned
}

fn one_spelling(member: String) -> String {
    network_address::network(&member).unwrap_or(member)
}

impl Family {
    /// The families of a top-level attribute.
    pub fn at<'a>(place: &'a Place) -> impl Iterator<Item = &'static Self> + 'a {
        let attribute = place.attribute.split('.').next().unwrap_or_default();
        Self::of_parent(place.type_name).filter(move |family| matches(family.attribute, attribute))
    }

    pub fn of_parent(type_name: &str) -> impl Iterator<Item = &'static Self> + '_ {
        FAMILIES.iter().filter(move |family| matches(family.parents, type_name))
    }

    /// What identifies a member of the parent's list.
    pub fn member_key(&self, parent: &Resource, member: &Value) -> Option<String> {
        match self.member {
            Member::Itself => value::text(member).map(one_spelling),
            Member::Field(names) => names.iter().find_map(|name| value::text(&member[name])).map(one_spelling),
            Member::GroupRule => group_rule::keys(member.as_object()?, &self.parent_id(parent)?).pop(),
            Member::MapKey | Member::Whole => None,
        }
    }

    fn parent_id(&self, parent: &Resource) -> Option<String> {
        parent.sides().find_map(|side| value::text(vocabulary::get(&parent.type_name, side, self.parent_key)?))
    }

    fn collection(&self, parent: &str) -> String {
        // Owners name a key or a role by its id or name as often as by its ARN.
        let is_short = matches!(self.parent_key, "key_id" | "name");
        let parent = if is_short && parent.starts_with("arn:") { value::last_segment(parent) } else { parent };
        format!("{} {parent} {}", self.parents.split('|').next().unwrap_or_default(), self.attribute)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ledgers hold claims under these keys, so a table may gain a family and never respell one.
    #[test]
    fn every_released_collection_keeps_its_key() {
        let keys: Vec<_> = FAMILIES.iter().map(|family| family.collection("arn:aws:s:::kind/PARENT")).collect();
        for released in include_str!("released-keys.txt").lines() {
            assert!(keys.iter().any(|key| key == released), "{released}");
        }
    }
}
