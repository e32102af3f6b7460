//! Who owns what, and how far each owner can answer for it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{holding, keys};
use crate::forms::group_rule;
use crate::model::path::{Step, dotted};
use crate::model::pattern::{matches, overlaps};
use crate::model::resource::{Attributes, Cause, Live, Resource};
use crate::model::value::{self, Arn};
use crate::place::Place;
use crate::schema::vocabulary;
use crate::stakes::secrets;
use crate::tables::{self, family::Family, family::Member, family::Own, family::Owner};

/// Longer values of an owner that is compared itself are not worth storing.
const LONGEST_COPY: usize = 200;

/// Within these, other clouds' names are unique.
const SCOPES: [&str; 2] = ["resource_group_name", "project"];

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
    #[serde(default, skip_serializing_if = "Standing::is_compared")]
    pub standing: Standing,
    /// A ledger's older claims lack this, and cover every name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holds: Option<Holds>,
    /// What the parent shows of it is secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_secret: bool,
    /// The owner was itself changed by hand, and reports that.
    #[serde(skip)]
    pub is_changed: bool,
}

/// What an owner has of what its parent shows, by a pattern for the parent's names. `None` where that is not at hand.
type Holds = BTreeMap<String, Option<Attributes>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    /// It is compared with what is live, and would report a change.
    #[default]
    Compared,
    /// It is gone, and reports that.
    Gone,
    /// Nothing compares it, so it answers only for what it recorded.
    Unread,
    /// A read that should have worked did not.
    Failed(Cause),
    /// A plan has yet to create it, so it answers only for what it asks for.
    Planned,
}

impl Standing {
    fn is_compared(&self) -> bool {
        *self == Self::Compared
    }

    fn of(owner: &Resource) -> Self {
        let gap = owner.unread.iter().find(|(name, _)| !name.starts_with("tags")).map(|(_, why)| why);
        match (&owner.live, gap) {
            (Live::Found(_), None) => Self::Compared,
            (Live::Gone, _) if owner.recorded.is_some() => Self::Gone,
            (Live::Gone, _) => Self::Planned,
            (Live::Unread(why), _) | (Live::Found(_), Some(why))
                if why.cause.is_failure() || why.cause == Cause::Busy =>
            {
                Self::Failed(why.cause)
            }
            _ => Self::Unread,
        }
    }
}

impl Claims {
    /// What the resources of another source own, for [`JudgeContext::elsewhere`](crate::JudgeContext::elsewhere).
    ///
    /// An owner that no reader has been asked about is taken to be compared by that source's own check.
    pub fn of(source: &str, resources: &[Resource]) -> Self {
        let mut claims = Self::default();
        for (resource, family, owner) in owners(resources.iter()) {
            if is_marked(resource, owner.parent) {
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

impl Claim {
    fn new(name: String, resource: &Resource, family: &Family, owner: &Owner) -> Self {
        let holds =
            |side: Option<&Attributes>| side.map(|side| held(resource, &over_recorded(resource, side), family, owner));
        let standing = Standing::of(resource);
        let own = holds(resource.sides().next());
        let is_changed = resource.live_attributes().is_some()
            && holds(resource.recorded.as_ref()).zip(own.as_ref()).is_some_and(|(recorded, live)| {
                recorded
                    .values()
                    .zip(live.values())
                    .any(|pair| matches!(pair, (Some(a), Some(b)) if !holding::is_alike(a, b)))
            });
        Self {
            owner: name,
            account: account_or_scope(resource),
            region: resource.region.clone(),
            standing,
            is_secret: own.as_ref().is_some_and(|holds| repeats_a_secret(resource, owner, holds)),
            holds: own,
            is_changed: is_changed || standing == Standing::Gone,
        }
    }

    /// Keeps only what is worth storing, and no secret.
    fn withhold_values(&mut self, resource: &Resource) {
        let root = Place::root(resource);
        for held in self.holds.iter_mut().flat_map(BTreeMap::values_mut) {
            let mut values = held.iter().flatten();
            let is_short = |value: &Value| match value {
                Value::String(text) => text.len() <= LONGEST_COPY && value::document(value).is_none(),
                _ => !value.is_array() && !value.is_object(),
            };
            let is_kept = values.all(|(name, value)| {
                secrets::redact(&root.key(name), value) == *value
                    && (self.standing != Standing::Compared || is_short(value))
            });
            if self.is_secret || !is_kept {
                *held = None;
            }
        }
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

/// A reader may leave out what never changes.
fn over_recorded<'a>(resource: &'a Resource, side: &'a Attributes) -> std::borrow::Cow<'a, Attributes> {
    let mut whole = std::borrow::Cow::Borrowed(side);
    for (name, recorded) in resource.recorded.iter().flatten().filter(|(name, _)| !side.contains_key(*name)) {
        whole.to_mut().insert(name.clone(), recorded.clone());
    }
    whole
}

fn held(resource: &Resource, side: &Attributes, family: &Family, owner: &Owner) -> Holds {
    let mut holds = BTreeMap::new();
    for held in owner.holds {
        let shown_as = if held.shown_as == "*" && matches!(family.member, Member::Whole) {
            family.attribute
        } else {
            held.shown_as
        };
        let copy = |(name, value): (&String, &Value)| (name.clone(), value.clone());
        match held.own {
            Own::Same => {
                let same = side.iter().filter(|(name, _)| matches(shown_as, name));
                holds.extend(
                    same.map(|attribute| (attribute.0.clone(), Some(Attributes::from_iter([copy(attribute)])))),
                );
            }
            Own::Attributes(names) => {
                let at = |name: &&str| {
                    let values = vocabulary::values(&resource.type_name, side, name);
                    let value =
                        if let [only] = values[..] { only.clone() } else { values.into_iter().cloned().collect() };
                    ((*name).to_owned(), value)
                };
                holds.insert(shown_as.to_owned(), Some(names.iter().map(at).collect()));
            }
            Own::Everything => {
                let settings = side.iter().filter(|(name, _)| !matches("id|arn|region|tags*|timeouts", name));
                holds.insert(shown_as.to_owned(), Some(settings.map(copy).collect()));
            }
            Own::Implied => _ = holds.insert(shown_as.to_owned(), Some(Attributes::new())),
        }
    }
    holds
}

fn account_or_scope(resource: &Resource) -> Option<String> {
    let scope =
        || resource.sides().flat_map(|side| SCOPES.map(|name| side.get(name))).find_map(|name| value::text(name?));
    resource.account.clone().or_else(|| Some(scope()?.to_lowercase()))
}

pub(crate) fn may_be_same(a: &Option<String>, b: &Option<String>) -> bool {
    a.is_none() || b.is_none() || a == b
}

/// The marks on attributes that have a value.
fn marks(owner: &Resource) -> impl Iterator<Item = String> {
    let has_value = |path: &&Vec<Step>| match path.first() {
        Some(Step::Key(name)) => owner.sides().any(|side| side.get(name).is_some_and(|value| !value::is_blank(value))),
        _ => true,
    };
    owner.sensitive.iter().filter(has_value).map(|path| dotted(path))
}

fn is_marked(owner: &Resource, attribute: &str) -> bool {
    marks(owner).any(|mark| mark.is_empty() || overlaps(&mark, attribute))
}

/// Whether the source marks as secret anything of an owner that its parent could repeat.
fn repeats_a_secret(resource: &Resource, owner: &Owner, holds: &Holds) -> bool {
    let mut held = holds.values().flatten().flat_map(Attributes::keys);
    match owner.member {
        Member::Whole => held.any(|name| is_marked(resource, name)),
        _ => marks(resource).next().is_some(),
    }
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
