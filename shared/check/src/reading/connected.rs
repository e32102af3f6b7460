//! Reads a scope with only those resources around it that own or explain something in it.

use std::collections::BTreeSet;

use serde_json::Value;
use truedrift_normalize::{Live, Resource, may_accompany};

use super::evidence::Evidence;
use super::wanted::{Wanted, outside_the_scope};
use crate::scope::Scope;

/// What only a live value names, such as a new key, is read in a second round.
pub(super) async fn read(scope: &Scope, resources: &mut [Resource], read_live: &impl AsyncFn(&mut [Resource])) {
    Wanted::new(scope, resources.iter()).pass_over_the_rest(resources);
    if *scope == Scope::Whole {
        return read_live(resources).await;
    }
    let is_spare = |resource: &Resource| matches!(resource.live, Live::Unasked) && !scope.covers(resource);
    let mut spare = BTreeSet::from_iter((0..resources.len()).filter(|&position| is_spare(&resources[position])));
    let types = Vec::from_iter(resources.iter().map(|resource| resource.type_name.clone()));
    let mut evidence = Evidence::default();
    for &position in &spare {
        evidence.add(position, &types[position], &mut resources[position]);
        resources[position].live = outside_the_scope();
    }
    for round in 0..2 {
        let covered = resources.iter().filter(|resource| scope.covers(resource));
        let connected = BTreeSet::from_iter(covered.flat_map(|judged| {
            let bearing = evidence.bearing_on(&judged.type_name);
            let companions = spare.iter().copied().filter(|&position| accompanies(&resources[position], judged));
            Vec::from_iter(
                bearing.on(std::slice::from_ref(judged)).into_iter().chain(bearing.on_all()).chain(companions),
            )
        }));
        let due = Vec::from_iter(spare.extract_if(.., |position| connected.contains(position)));
        due.iter().for_each(|&position| resources[position].live = Live::Unasked);
        if round == 0 || !due.is_empty() {
            read_live(resources).await;
        }
    }
}

fn accompanies(other: &Resource, parent: &Resource) -> bool {
    let names = ["id", "arn", "name", "object_id", "self_link"].map(|name| parent.recorded_str(name));
    let mut texts = other.recorded.iter().flatten().filter_map(|(_, value)| Value::as_str(value));
    may_accompany(&other.type_name, &parent.type_name) && texts.any(|text| names.contains(&Some(text)))
}
