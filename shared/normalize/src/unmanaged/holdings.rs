//! What sources hold, as hashes of keys.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::key::{Part, keys};
use super::kind::{Kind, Way};
use super::kinds::{self, KINDS};
use super::listing::{Area, OTHER_SERVICES, is_global};
use crate::lead::own_arn;
use crate::model::resource::{Attributes, Resource};
use crate::model::value::digest;

/// The type of the [`Related`](crate::Related) that has the `id`, `name` and `arn` of an ACK object without a reader.
pub const ACK_OBJECT: &str = "ack";

const ACK_GROUPS: &str = ".services.k8s.aws";

/// The kind under which an ARN is held by a type that has no row.
const ANY_KIND: &str = "*";

/// What one source holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// The accounts and regions of its AWS resources, each where it is known.
    pub places: BTreeSet<(Option<String>, Option<String>)>,
    holders: Vec<Holder>,
}

/// One resource.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Holder {
    pub address: String,
    account: Option<String>,
    region: Option<String>,
    /// Its controller undoes what is added to it.
    pub is_ack: bool,
    keys: Vec<String>,
    inline: Vec<String>,
    /// The collections of a parent in which it is a separate resource.
    collections: Vec<String>,
}

/// What all sources hold.
#[derive(Default)]
pub struct Holdings {
    keys: HashMap<String, Vec<Arc<Holder>>>,
    inline: HashMap<String, Vec<Arc<Holder>>>,
    collections: HashMap<String, Vec<Arc<Holder>>>,
}

/// A key of a live object.
pub(super) struct Key {
    pub hash: String,
    collection: String,
    /// It names one object in all the world.
    is_unique: bool,
}

impl Held {
    /// Changes whenever the same source would give other keys.
    pub fn version() -> &'static str {
        static VERSION: LazyLock<String> =
            LazyLock::new(|| digest(&[env!("CARGO_PKG_VERSION"), &format!("{:?}", *KINDS)], 8));
        &VERSION
    }

    /// Of `resources`, within the services that are `wanted`.
    pub fn of(resources: impl IntoIterator<Item = Resource>, wanted: impl Fn(&str) -> bool) -> Self {
        let mut held = Self::default();
        for resource in resources.into_iter().filter(|resource| !resource.is_data).filter_map(as_recorded) {
            held.places.insert((resource.account.clone(), resource.region.clone()));
            let holder = Holder::of(resource, &wanted);
            held.holders.extend((!holder.keys.is_empty() || !holder.inline.is_empty()).then_some(holder));
        }
        held
    }
}

/// `None` for what is not AWS's, or does not exist yet.
fn as_recorded(mut resource: Resource) -> Option<Resource> {
    if let Some(kind) = resource.type_name.strip_suffix(ACK_GROUPS) {
        resource.type_name = kind.to_owned();
        resource.recorded = Some(resource.related.drain(..).find(|one| one.type_name == ACK_OBJECT)?.attributes);
        return Some(resource);
    }
    let is_of_aws = ["aws_", "awscc_"].iter().any(|start| resource.type_name.starts_with(start));
    (is_of_aws && resource.recorded.is_some()).then_some(resource)
}

impl Holder {
    fn of(resource: Resource, wanted: &impl Fn(&str) -> bool) -> Self {
        /// The kinds that each type can hold beside its own.
        type Others = HashMap<&'static str, Vec<(&'static Kind, Way, &'static [Part])>>;
        static OTHERS: LazyLock<Others> = LazyLock::new(|| {
            let mut others = Others::new();
            for (kind, (types, way, key)) in
                KINDS.iter().flat_map(|kind| kind.holders.iter().map(move |one| (kind, one)))
            {
                types.split('|').for_each(|name| others.entry(name).or_default().push((kind, *way, key)));
            }
            others
        });

        let (type_name, mut holder) = (resource.type_name.as_str(), Self::default());
        let kind = kinds::of(type_name);
        if wanted(kind.map_or(OTHER_SERVICES, |kind| kind.service)) {
            let is_a_part = kind.is_some_and(|kind| !kind.parents.is_empty());
            let own = Key::all_of(&resource);
            holder.collections.extend(own.first().filter(|_| is_a_part).map(|key| key.collection.clone()));
            holder.keys.extend(own.into_iter().map(|key| key.hash));
            // A plugin lists under its own type what awscc or ACK holds under another. A policy has its target's ARN.
            let is_foreign = kind.is_none() && !type_name.starts_with("aws_") && !type_name.ends_with("_policy");
            holder.keys.extend(own_arn(&resource).filter(|_| is_foreign).map(|arn| Key::of_arn(ANY_KIND, arn).hash));
        }
        for &(kind, way, parts) in OTHERS.get(type_name).into_iter().flatten().filter(|(kind, ..)| wanted(kind.service))
        {
            for key in resource.recorded.iter().flat_map(|attributes| Key::spelled(kind, parts, attributes)) {
                holder.collections.extend((way == Way::Separately).then_some(key.collection));
                if way == Way::Inline { &mut holder.inline } else { &mut holder.keys }.push(key.hash);
            }
        }
        holder.collections.dedup();
        let is_ack = type_name.contains('.');
        Self { address: resource.address, account: resource.account, region: resource.region, is_ack, ..holder }
    }

    /// A source that does not say where a resource is may hold it anywhere.
    fn may_be_in(&self, area: &Area) -> bool {
        let in_region = self.region.is_none() || area.region.is_none() || self.region == area.region;
        area.service == "s3" || in_region && self.account.as_ref().is_none_or(|account| *account == area.account)
    }
}

impl Key {
    /// The first one identifies it.
    pub fn all_of(resource: &Resource) -> Vec<Self> {
        let (kind, mut all) = (kinds::of(&resource.type_name), Vec::new());
        let name = kind.map_or(resource.type_name.as_str(), |kind| kind.name());
        match kind.zip(resource.recorded.as_ref()) {
            Some((kind, attributes)) => {
                all.extend(kind.keys.iter().flat_map(|key| Self::spelled(kind, key, attributes)))
            }
            None => all.extend(resource.recorded_str("id").map(|id| Self::new(name, &[id.to_owned()]))),
        }
        all.extend(own_arn(resource).map(|arn| Self::of_arn(name, arn)));
        all
    }

    pub fn spelled(kind: &Kind, parts: &[Part], attributes: &Attributes) -> Vec<Self> {
        let ignores_case = is_global(kind.service) || kind.service == "rds";
        let key = |mut pieces: Vec<String>| match &pieces[..] {
            [arn] if arn.starts_with("arn:") => Self::of_arn(kind.name(), arn),
            _ => {
                pieces.iter_mut().filter(|_| ignores_case).for_each(|piece| *piece = piece.to_lowercase());
                Self::new(kind.name(), &pieces)
            }
        };
        keys(parts, attributes).into_iter().map(key).collect()
    }

    fn new(kind: &str, pieces: &[String]) -> Self {
        let hash = |pieces: &[String]| digest(&[kind, &pieces.join("\n")], 10);
        Self { hash: hash(pieces), collection: hash(&pieces[..pieces.len().saturating_sub(1)]), is_unique: false }
    }

    fn of_arn(kind: &str, arn: &str) -> Self {
        Self { is_unique: true, ..Self::new(kind, &[arn.to_owned()]) }
    }
}

impl Holdings {
    /// Adds what one source holds.
    pub fn add(&mut self, held: &Held) {
        for holder in &held.holders {
            let (keys, inline, collections) = (Vec::new(), Vec::new(), Vec::new());
            let (address, account, region) = (holder.address.clone(), holder.account.clone(), holder.region.clone());
            let bare = Arc::new(Holder { address, account, region, is_ack: holder.is_ack, keys, inline, collections });
            for (index, hashes) in [
                (&mut self.keys, &holder.keys),
                (&mut self.inline, &holder.inline),
                (&mut self.collections, &holder.collections),
            ] {
                hashes.iter().for_each(|hash| index.entry(hash.clone()).or_default().push(bare.clone()));
            }
        }
    }

    /// Of the object in `area` that has these keys, which `resource` describes.
    pub(super) fn holder(&self, area: &Area, resource: &Resource, keys: &[Key]) -> Option<&Holder> {
        fn find<'a>(
            index: &'a HashMap<String, Vec<Arc<Holder>>>,
            hash: &str,
            area: Option<&Area>,
        ) -> Option<&'a Holder> {
            index.get(hash)?.iter().map(Arc::as_ref).find(|holder| area.is_none_or(|area| holder.may_be_in(area)))
        }
        let foreign = own_arn(resource).map(|arn| Key::of_arn(ANY_KIND, arn));
        let mut all = keys.iter().chain(&foreign);
        all.find_map(|key| find(&self.keys, &key.hash, Some(area).filter(|_| !key.is_unique))).or_else(|| {
            // Beside separate resources, the parent's own list is only what a refresh has copied.
            let key = keys.first().filter(|key| find(&self.collections, &key.collection, Some(area)).is_none())?;
            find(&self.inline, &key.hash, Some(area))
        })
    }
}
