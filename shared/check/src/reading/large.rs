//! A state that is read and judged in parts, since all of it would not fit in memory once it is parsed.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_normalize::{Cause, Judge, Live, Resource, Ruling, Unread};
use truedrift_sources::{Outline, Outlines};

use super::evidence::{Bearing, Evidence};
use super::merge::Merged;
use super::packed::Packed;
use super::wanted::Wanted;
use crate::scope::Scope;

/// What the evidence on one resource may weigh, however small the state.
const HEAVIEST_EVIDENCE: usize = 64 << 20;

pub(super) struct Large<'a> {
    outlines: Outlines<'a>,
    room: usize,
    /// By position, like `is_covered`.
    live: Vec<Packed>,
    is_covered: Vec<bool>,
    evidence: Evidence<'a>,
}

impl<'a> Large<'a> {
    /// Hands `read_live` about `room` bytes of resources at a time.
    pub async fn read(
        outlines: Outlines<'a>,
        scope: &Scope,
        room: usize,
        read_live: &impl AsyncFn(&mut [Resource]),
    ) -> Self {
        let all = Vec::from_iter(0..outlines.iter().len());
        let wanted = Wanted::new(scope, outlines.iter().map(Outline::resource));
        let live = all.iter().map(|_| Packed::Other(Live::Unasked)).collect();
        let mut large =
            Self { outlines, room, live, is_covered: vec![false; all.len()], evidence: Evidence::default() };
        let mut doubts = Doubts::default();
        for part in large.parts(&all) {
            let mut resources = large.unread(part);
            wanted.pass_over_the_rest(&mut resources);
            read_live(&mut resources).await;
            for (&position, resource) in part.iter().zip(resources) {
                large.is_covered[position] = scope.covers(&resource);
                doubts.note(position, outlines.at(position).type_name(), &resource, part[0]);
                large.keep(position, resource);
            }
        }
        for (doubted, witnesses) in doubts.worth_another_read() {
            for part in large.parts(&doubted) {
                let mut resources = large.unread(&[part, &witnesses].concat());
                read_live(&mut resources).await;
                for (&position, resource) in part.iter().zip(resources) {
                    large.keep(position, resource);
                }
            }
        }
        large
    }

    pub fn outlines(&self) -> Outlines<'a> {
        self.outlines
    }

    /// With its live side.
    pub fn resource(&self, position: usize) -> Resource {
        self.live[position].onto(self.outlines.at(position).resource())
    }

    /// Judges one type after the other, each part with only the siblings that bear on it.
    pub fn judge(&self, name: &str, judge: &Judge) -> Ruling {
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        for (position, outline) in self.outlines.iter().enumerate().filter(|(position, _)| self.is_covered[*position]) {
            by_type.entry(outline.type_name()).or_default().push(position);
        }
        let mut merged = Merged::default();
        for (type_name, positions) in by_type {
            let bearing = self.evidence.bearing_on(type_name);
            for part in self.parts(&positions) {
                let mut resources = Vec::from_iter(part.iter().map(|&position| self.resource(position)));
                self.judge_part(name, judge, &bearing, (part, &mut resources), &mut merged);
            }
        }
        merged.finish()
    }

    fn judge_part(
        &self,
        name: &str,
        judge: &Judge,
        bearing: &Bearing,
        (positions, resources): (&[usize], &mut [Resource]),
        merged: &mut Merged,
    ) {
        let is_compared = |resource: &Resource| matches!(resource.live, Live::Found(_) | Live::Gone);
        let weight = |positions: &BTreeSet<usize>| positions.iter().map(|&at| self.weight(at)).sum::<usize>();
        let mut siblings = BTreeSet::new();
        if resources.iter().any(is_compared) {
            siblings = bearing.on(resources);
            if positions.len() > 1 && weight(&siblings) > self.room {
                let middle = positions.len() / 2;
                let (positions, resources) = (positions.split_at(middle), resources.split_at_mut(middle));
                self.judge_part(name, judge, bearing, (positions.0, resources.0), merged);
                return self.judge_part(name, judge, bearing, (positions.1, resources.1), merged);
            }
            siblings.extend(bearing.on_all());
            siblings.retain(|sibling| positions.binary_search(sibling).is_err());
        }
        if weight(&siblings) > HEAVIEST_EVIDENCE.max(self.outlines.size()) {
            let detail = "the resources that bear on it would take too much memory to compare it with";
            for resource in resources.iter_mut().filter(|resource| is_compared(resource)) {
                resource.live = Live::Unread(Unread::new(Cause::Failed, detail));
            }
            siblings.clear();
        }
        // Where several owners would do, the judge names the first, and meets those in the scope before the others.
        let (covered, others): (Vec<_>, Vec<_>) = siblings.into_iter().partition(|&sibling| self.is_covered[sibling]);
        let siblings = Vec::from_iter(covered.into_iter().chain(others).map(|sibling| self.resource(sibling)));
        merged.add(name, positions, resources, judge.judge(&*resources, &siblings));
    }

    fn unread(&self, positions: &[usize]) -> Vec<Resource> {
        positions.iter().map(|&position| self.outlines.at(position).resource()).collect()
    }

    fn keep(&mut self, position: usize, mut resource: Resource) {
        self.evidence.add(position, self.outlines.at(position).type_name(), &mut resource);
        self.live[position] = Packed::of(resource);
    }

    fn weight(&self, position: usize) -> usize {
        self.live[position].weight(self.outlines.at(position).weight())
    }

    /// Each fits the room, or is one resource.
    fn parts<'p>(&self, positions: &'p [usize]) -> Vec<&'p [usize]> {
        let (mut parts, mut start, mut weight) = (Vec::new(), 0, 0);
        for (index, &position) in positions.iter().enumerate() {
            if index > start && weight + self.weight(position) > self.room {
                parts.push(&positions[start..index]);
                (start, weight) = (index, 0);
            }
            weight += self.weight(position);
        }
        parts.extend((start < positions.len()).then(|| &positions[start..]));
        parts
    }
}

/// Where a state leaves the account or region open, "not found" is a deletion only if the same read finds a neighbour.
/// That neighbour may be in another part. By account.
#[derive(Default)]
struct Doubts<'a>(BTreeMap<Option<String>, Neighbours<'a>>);

#[derive(Default)]
struct Neighbours<'a> {
    doubted: Vec<usize>,
    /// One that was found, for each type and region.
    witnesses: BTreeMap<(&'a str, Option<String>), usize>,
    /// The parts that these were read in.
    parts: BTreeSet<usize>,
}

impl<'a> Doubts<'a> {
    fn note(&mut self, position: usize, type_name: &'a str, resource: &Resource, part: usize) {
        let is_doubted = match &resource.live {
            Live::Found(_) => false,
            Live::Unread(why) if matches!(why.cause, Cause::UnknownRegion | Cause::Unconfirmed) => true,
            Live::Unread(why) if why.cause == Cause::OtherAccount && resource.account.is_none() => true,
            _ => return,
        };
        let neighbours = self.0.entry(resource.account.clone()).or_default();
        neighbours.parts.insert(part);
        if is_doubted {
            neighbours.doubted.push(position);
        } else {
            neighbours.witnesses.entry((type_name, resource.region.clone())).or_insert(position);
        }
    }

    /// The positions of those in doubt, and of those to read beside them.
    fn worth_another_read(self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let split = self.0.into_values().filter(|all| all.parts.len() > 1 && !all.witnesses.is_empty());
        split.map(|all| (all.doubted, all.witnesses.into_values().collect())).collect()
    }
}
