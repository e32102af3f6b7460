//! Who owns what, by parent and member.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::claim::{Claim, Standing, account_or_scope, is_marked, marks, may_be_same, over_recorded};
use super::keys;
use crate::forms::group_rule;
use crate::model::pattern::matches;
use crate::model::resource::{Live, Resource};
use crate::model::value::{self, Arn};
use crate::place::Place;
use crate::schema::vocabulary;
use crate::tables::{self, family::Family, family::Member, family::Owner};

/// The members that resources own on other resources. Holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims {
    /// By a parent's attribute, then by member.
    collections: BTreeMap<String, BTreeMap<String, Vec<Claim>>>,
}

impl Claims {
    /// What the resources of another source own, for [`JudgeContext::elsewhere`](crate::JudgeContext::elsewhere).
    ///
    /// An owner that no reader has been asked about is taken to be compared by that source's own check.
    pub fn of(source: &str, resources: &[Resource]) -> Self {
        let mut claims = Self::default();
        for (resource, family, owner) in owners(resources.iter()) {
            if owner.only_lists || is_marked(resource, owner.parent) {
                continue;
            }
            let mut claim = Claim::new(format!("{} in {source}", resource.address), resource, family, owner);
            if matches!(resource.live, Live::Unasked) {
                claim.standing = Standing::Compared;
            }
            claim.withhold_values(resource);
            claims.add(resource, family, owner, &claim, |member| masked(resource, owner, member));
        }
        claims
    }

    /// What the resources of the source being judged own.
    pub(crate) fn within<'a>(resources: impl Iterator<Item = &'a Resource>) -> Self {
        let mut claims = Self::default();
        for (resource, family, owner) in owners(resources) {
            let claim = Claim::new(resource.address.clone(), resource, family, owner);
            claims.add(resource, family, owner, &claim, |member| member);
        }
        claims
    }

    /// Adds the claims of `other`.
    pub fn merge(&mut self, other: Self) {
        for (collection, members) in other.collections {
            let own = self.collections.entry(collection).or_default();
            members.into_iter().for_each(|(member, claims)| own.entry(member).or_default().extend(claims));
        }
    }

    /// A key for each attribute of each parent on which something is owned.
    pub fn collections(&self) -> impl Iterator<Item = &str> {
        self.collections.keys().map(String::as_str)
    }

    /// The keys under which others would claim members of the top-level `attribute` of `parent`.
    pub fn collections_of(parent: &Resource, attribute: &str) -> Vec<String> {
        let place = Place::root(parent).key(attribute);
        place.families().filter_map(|family| keys::collection_of(family, parent)).collect()
    }

    /// Only the claims on these collections.
    pub fn among(&self, collections: &BTreeSet<String>) -> Self {
        let wanted = collections.iter().filter_map(|key| self.collections.get_key_value(key));
        Self { collections: wanted.map(|(key, members)| (key.clone(), members.clone())).collect() }
    }

    /// Claims are made on every side, since an owner that was changed by hand reports that itself.
    fn add(
        &mut self,
        resource: &Resource,
        family: &Family,
        owner: &Owner,
        claim: &Claim,
        key: impl Fn(String) -> String,
    ) {
        let mut named = Vec::new();
        for side in resource.sides() {
            named.extend(keys::named_by(&resource.type_name, &over_recorded(resource, side), owner));
        }
        let asked_for = [resource.recorded.as_ref(), resource.desired_attributes()].into_iter().flatten();
        let asked_for: Vec<_> = asked_for.flat_map(|side| keys::named_by(&resource.type_name, side, owner)).collect();
        for pair in BTreeSet::from_iter(named) {
            let is_changed = claim.is_changed || resource.recorded.is_some() && !asked_for.contains(&pair);
            let (parent, member) = pair;
            // A parent's ARN says in which account it is.
            let account = Arn::parse(&parent).map(|arn| arn.account.to_owned()).filter(|id| value::is_account_id(id));
            let claim = Claim { is_changed, account: account.or(claim.account.clone()), ..claim.clone() };
            let members = self.collections.entry(keys::collection(family, &parent)).or_default();
            members.entry(key(member)).or_default().push(claim);
        }
    }

    /// Who owns `member` of the parent's attribute or, for `None`, any member of it.
    pub(crate) fn find(&self, parent: &Resource, family: &Family, member: Option<&str>) -> Vec<&Claim> {
        let Some(members) = keys::collection_of(family, parent).and_then(|key| self.collections.get(&key)) else {
            return Vec::new();
        };
        // An id or ARN names one resource everywhere, so its owner may live in another account or region.
        let is_unique = matches!(family.parent_key, "id" | "arn" | "zone_id" | "bucket");
        let is_global = matches("aws_iam_*|aws_dynamodb_table", family.parents);
        let account = account_or_scope(parent);
        let is_near = |claim: &&Claim| {
            is_unique
                || may_be_same(&claim.account, &account) && (is_global || may_be_same(&claim.region, &parent.region))
        };
        match member {
            Some(member) => members.get(member).into_iter().flatten().filter(is_near).collect(),
            None => members.values().flatten().filter(is_near).collect(),
        }
    }

    /// Whether another source keeps secret a value or a member's key that the parent shows.
    pub(crate) fn hides(&self, parent: &Resource, family: &Family) -> bool {
        let members = keys::collection_of(family, parent).and_then(|key| self.collections.get(&key));
        members.into_iter().flatten().any(|(member, claims)| {
            member.ends_with(keys::MASK) || member.is_empty() && claims.iter().any(|claim| claim.is_secret)
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.collections.is_empty()
    }
}

fn owners<'a>(
    resources: impl Iterator<Item = &'a Resource>,
) -> impl Iterator<Item = (&'a Resource, &'static Family, &'static Owner)> {
    resources.filter(|resource| !resource.is_data).flat_map(|resource| {
        let owns = &tables::of(vocabulary::aws_type(&resource.type_name)).owns;
        owns.iter().map(move |&(family, owner)| (resource, family, owner))
    })
}

/// A member's key without what its owner keeps secret.
fn masked(resource: &Resource, owner: &Owner, member: String) -> String {
    let is_in_key = |mark: &String| mark != "description" && !mark.starts_with("tags");
    let is_peer = |mark: String| group_rule::is_peer(mark.split('.').next().unwrap_or_default());
    match owner.member {
        Member::Field(names) if names.iter().any(|name| is_marked(resource, name)) => keys::MASK.to_owned(),
        Member::GroupRule if marks(resource).any(|mark| is_in_key(&mark)) => {
            if marks(resource).filter(is_in_key).all(is_peer) {
                keys::without_peer(&member)
            } else {
                keys::MASK.to_owned()
            }
        }
        _ => member,
    }
}
