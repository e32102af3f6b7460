//! A plan that is judged one resource at a time, each with only the siblings that the rules turn out to ask for.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_normalize::{Judge, Resource, Ruling};
use truedrift_sources::Plan;

use super::mentions::Mentions;
use super::merge::Merged;

/// Resources with more are judged together at the end, so that no crowd is parsed once for each of them.
const MOST_SIBLINGS: usize = 16;

/// Gives what judging all of `plan` at once would.
pub(super) fn judge(plan: &Plan, name: &str, judge: &Judge) -> Ruling {
    let (judge, mut mentions, mut merged) = (judge.asking(), Mentions::of(plan), Merged::default());
    // Siblings may lead to further questions, so it ends only when all that could answer one were there.
    let mut settle = |judged: &BTreeSet<usize>, most_siblings: usize| {
        let mut parsed = BTreeMap::from_iter(judged.iter().map(|&position| (position, plan.at(position).resource())));
        let types = BTreeSet::from_iter(judged.iter().map(|&position| plan.at(position).type_name()));
        loop {
            let (ruling, asked) = judge(&Vec::from_iter(parsed.iter().map(|(at, one)| (judged.contains(at), one))));
            let (mut lacking, room) = (BTreeSet::new(), most_siblings - (parsed.len() - judged.len()));
            for position in mentions.answering(&asked, &types).filter(|at| !parsed.contains_key(at)) {
                if lacking.insert(position) && lacking.len() > room {
                    return false;
                }
            }
            if lacking.is_empty() {
                parsed.retain(|position, _| judged.contains(position));
                let (positions, resources): (Vec<_>, Vec<Resource>) = parsed.into_iter().unzip();
                merged.add(name, &positions, &resources, ruling);
                return true;
            }
            parsed.extend(lacking.into_iter().map(|position| (position, plan.at(position).resource())));
        }
    };
    let (unchanged, changed): (Vec<_>, Vec<_>) =
        (0..plan.resources().len()).partition(|&at| plan.at(at).is_unchanged());
    let crowded = changed.into_iter().filter(|&position| !settle(&[position].into(), MOST_SIBLINGS)).collect();
    settle(&crowded, usize::MAX);

    let mut ruling = merged.finish();
    ruling.judgement.checked += unchanged.len();
    ruling
}
