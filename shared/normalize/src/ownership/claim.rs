//! What one owner holds, and how far it can answer for that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::holding;
use crate::model::path::{Step, dotted};
use crate::model::pattern::{matches, overlaps};
use crate::model::resource::{Attributes, Cause, Live, Resource};
use crate::model::value;
use crate::place::Place;
use crate::schema::vocabulary;
use crate::stakes::secrets;
use crate::tables::family::{Family, Member, Own, Owner};

/// Longer values of an owner that is compared itself are not worth storing.
const LONGEST_COPY: usize = 200;

/// Within these, other clouds' names are unique.
const SCOPES: [&str; 2] = ["resource_group_name", "project"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub owner: String,
    pub(super) account: Option<String>,
    pub(super) region: Option<String>,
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
    /// See [`Owner::only_lists`]. Such a claim is never stored.
    #[serde(skip)]
    pub only_lists: bool,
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

impl Claim {
    pub(super) fn new(name: String, resource: &Resource, family: &Family, owner: &Owner) -> Self {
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
            only_lists: owner.only_lists,
        }
    }

    /// Keeps only what is worth storing, and no secret.
    pub(super) fn withhold_values(&mut self, resource: &Resource) {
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

/// A reader may leave out what never changes.
pub(super) fn over_recorded<'a>(resource: &'a Resource, side: &'a Attributes) -> std::borrow::Cow<'a, Attributes> {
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

pub(super) fn account_or_scope(resource: &Resource) -> Option<String> {
    let scope =
        || resource.sides().flat_map(|side| SCOPES.map(|name| side.get(name))).find_map(|name| value::text(name?));
    resource.account.clone().or_else(|| Some(scope()?.to_lowercase()))
}

pub(crate) fn may_be_same(a: &Option<String>, b: &Option<String>) -> bool {
    a.is_none() || b.is_none() || a == b
}

/// The marks on attributes that have a value.
pub(super) fn marks(owner: &Resource) -> impl Iterator<Item = String> {
    let has_value = |path: &&Vec<Step>| match path.first() {
        Some(Step::Key(name)) => owner.sides().any(|side| side.get(name).is_some_and(|value| !value::is_blank(value))),
        _ => true,
    };
    owner.sensitive.iter().filter(has_value).map(|path| dotted(path))
}

pub(super) fn is_marked(owner: &Resource, attribute: &str) -> bool {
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
