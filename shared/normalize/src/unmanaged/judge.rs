//! What becomes of each object in a listing.

use serde::Serialize;

use super::holdings::{Holder, Holdings};
use super::import::import_block;
use super::kinds;
use super::listing::{Area, Listed, Listing};
use super::sight::{Scene, Sight, Terms};
use super::silences::{self, ACK_PART, PART_OF_UNMANAGED, RULES};
use crate::lead::{Lead, Whereabouts};
use crate::model::finding::{Change, Finding, Severity};
use crate::model::pattern::matches;
use crate::model::resource::Resource;
use crate::model::value::digest;

/// Of the types that only a plugin lists, those that grant access or exposure.
const GRANTING: &str = "aws_iam_*|*_policy|*_permission|*_grant|*_access_entry|*_policy_association|*_peering_connection|\
    aws_cloudfront_distribution|aws_api_gateway_rest_api|aws_apigatewayv2_api";

/// One live object, and what it is taken for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stray {
    /// Stable from one sweep to the next.
    pub id: String,
    /// The type that would manage it.
    #[serde(rename = "type")]
    pub type_name: String,
    /// What `terraform import` takes.
    pub import_id: String,
    /// The address of the managed resource that it was added to.
    pub parent: Option<String>,
    /// High if it or one of its parts grants access or exposure.
    pub severity: Severity,
    /// Where it is. Empty for one that is managed.
    pub cloud: Whereabouts,
    /// What it is taken for.
    #[serde(skip)]
    pub fate: Fate,
    /// The position of the unmanaged resource that it goes with.
    #[serde(skip)]
    pub part_of: Option<usize>,
}

/// What a live object is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// A source holds it.
    Managed,
    /// None does, and nothing explains it.
    Unmanaged,
    /// The rule with this id does.
    Silenced(&'static str),
    /// The user does, with this reason.
    Ignored(String),
}

/// One for each object of `listing`, in its order.
pub fn judge(area: &Area, listing: &Listing, holdings: &Holdings, terms: &Terms) -> Vec<Stray> {
    let scene = Scene::new(area, &listing.objects, terms);
    let objects = listing.objects.iter().zip(&scene.keys);
    let holders = Vec::from_iter(objects.map(|(object, keys)| holdings.holder(area, &object.resource, keys)));
    let mut judge = Judge { strays: vec![None; holders.len()], scene, holders };
    (0..listing.objects.len()).for_each(|position| judge.decide(position));

    let mut strays = Vec::from_iter(judge.strays.into_iter().flatten());
    for position in 0..strays.len() {
        if let Some(whole) = strays[position].part_of {
            strays[whole].severity = strays[whole].severity.min(strays[position].severity);
        }
    }
    strays
}

struct Judge<'a> {
    scene: Scene<'a>,
    holders: Vec<Option<&'a Holder>>,
    strays: Vec<Option<Stray>>,
}

impl Judge<'_> {
    /// Its parents are decided first.
    fn decide(&mut self, position: usize) {
        if self.strays[position].is_some() {
            return;
        }
        let (object, area) = (&self.scene.objects[position], self.scene.area);
        let kind = kinds::of(&object.resource.type_name);
        let key = self.scene.keys[position].first().map_or(&object.import_id, |key| &key.hash);
        let is_high = kind.map_or_else(|| matches(GRANTING, &object.resource.type_name), |kind| kind.is_high(object));
        let mut stray = Stray {
            id: digest(&[&area.name(), key], 8),
            type_name: object.resource.type_name.clone(),
            import_id: object.import_id.clone(),
            parent: None,
            severity: if is_high { Severity::High } else { Severity::Normal },
            cloud: Whereabouts::default(),
            fate: Fate::Managed,
            part_of: None,
        };
        if self.holders[position].is_none() {
            let parents = kind.iter().flat_map(|kind| &kind.parents);
            let parents = Vec::from_iter(parents.filter_map(|(kind, key)| self.scene.find(object, kind, key)));
            parents.iter().for_each(|&parent| self.decide(parent));
            stray.cloud = Whereabouts::of(&object.placed_in(area));
            stray.parent = parents.iter().find_map(|&parent| Some(self.holders[parent]?.address.clone()));
            (stray.fate, stray.part_of) = self.explain(object, &parents);
        }
        self.strays[position] = Some(stray);
    }

    fn explain(&self, object: &Listed, parents: &[usize]) -> (Fate, Option<usize>) {
        let is_on = |id: &&str| self.scene.terms.disabled_rules.is_none_or(|disabled| !disabled.contains(*id));
        let holder = parents.iter().find_map(|&parent| self.holders[parent]);
        let parent = parents.first().map(|&parent| &self.scene.objects[parent]);
        let sight =
            Sight { object, scene: &self.scene, parent, parent_address: holder.map(|one| one.address.as_str()) };
        if let Some(silence) = RULES.iter().find(|silence| is_on(&silence.rule.id) && (silence.applies)(&sight)) {
            return (Fate::Silenced(silence.rule.id), None);
        }
        let silenced = |id| Some(id).filter(is_on).map_or(Fate::Unmanaged, Fate::Silenced);
        if let Some(holder) = holder {
            return (if holder.is_ack { silenced(ACK_PART) } else { Fate::Unmanaged }, None);
        }

        // Of a user and its group, the user comes last and is the one that it goes with.
        let decided = || parents.iter().rev().filter_map(|&parent| Some((parent, self.strays[parent].as_ref()?)));
        let whole =
            decided().find_map(|(at, parent)| parent.part_of.or((parent.fate == Fate::Unmanaged).then_some(at)));
        let inherited = decided().find_map(|(_, parent)| match parent.fate {
            Fate::Silenced(id) if silences::covers_parts(id) => Some(id),
            _ => None,
        });
        match (whole, inherited) {
            (Some(whole), _) if is_on(&PART_OF_UNMANAGED) => (Fate::Silenced(PART_OF_UNMANAGED), Some(whole)),
            (None, Some(id)) => (Fate::Silenced(id), None),
            _ => (Fate::Unmanaged, None),
        }
    }
}

impl Stray {
    /// As the ledger and alerts have it, at the `address` that it would be imported to.
    pub fn as_finding(&self, address: String) -> (Finding, Lead) {
        let keep = Some(import_block(&address, &self.import_id));
        let (cloud, import_id, parent) = (self.cloud.clone(), Some(self.import_id.clone()), self.parent.clone());
        let finding = Finding {
            id: self.id.clone(),
            resource_id: self.id.clone(),
            address,
            type_name: self.type_name.clone(),
            change: Change::Added,
            severity: self.severity,
            reason: Some(
                parent.as_ref().map_or_else(|| "no source holds it".to_owned(), |parent| format!("added to {parent}")),
            ),
            ..Finding::default()
        };
        (finding, Lead { cloud, keep, import_id, parent, ..Lead::default() })
    }
}

impl Listed {
    /// With the account and region of `area`.
    pub fn placed_in(&self, area: &Area) -> Resource {
        Resource { account: Some(area.account.clone()), region: area.region.clone(), ..self.resource.clone() }
    }
}
