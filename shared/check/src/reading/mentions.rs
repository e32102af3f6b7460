//! Which resources of a plan have a value that ends in a name. A type is gone through when it is first asked about.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};

use truedrift_normalize::{Among, Asked};
use truedrift_sources::Plan;

pub(super) struct Mentions<'a> {
    plan: &'a Plan<'a>,
    positions: BTreeMap<&'a str, Vec<usize>>,
    /// The plan's types that a question is about, by the type that is judged.
    types: BTreeMap<(Among, &'a str), Vec<&'a str>>,
    /// By type. Each has an [`ending`] in its high half and a position in its low one, and they are sorted.
    endings: BTreeMap<&'a str, Vec<u64>>,
}

impl<'a> Mentions<'a> {
    pub fn of(plan: &'a Plan<'a>) -> Self {
        let mut positions = BTreeMap::<_, Vec<_>>::new();
        for (position, listed) in plan.resources().enumerate() {
            positions.entry(listed.type_name()).or_default().push(position);
        }
        Self { plan, positions, types: BTreeMap::new(), endings: BTreeMap::new() }
    }

    /// The positions of all that could answer what was `asked` about resources of the `judged` types.
    pub fn answering(&mut self, asked: &Asked, judged: &BTreeSet<&'a str>) -> impl Iterator<Item = usize> {
        let mut lookups = BTreeSet::new();
        for ((among, name), &judged) in asked.iter().flat_map(|one| judged.iter().map(move |judged| (one, judged))) {
            let find = || self.positions.keys().copied().filter(|other| among.includes(other, judged)).collect();
            lookups
                .extend(self.types.entry((*among, judged)).or_insert_with(find).iter().map(|&of| (of, ending(name))));
        }
        for &(type_name, _) in &lookups {
            self.endings.entry(type_name).or_insert_with(|| endings(self.plan, &self.positions[type_name]));
        }
        lookups.into_iter().flat_map(|(type_name, key)| {
            let all = &self.endings[type_name];
            let from = &all[all.partition_point(|&other| other < key)..];
            from.iter().take_while(move |&&other| other >> 32 == key >> 32).map(|&found| found as u32 as usize)
        })
    }
}

fn endings(plan: &Plan, positions: &[usize]) -> Vec<u64> {
    let mut all = Vec::new();
    for &position in positions {
        plan.at(position).each_text(&mut |text| all.push(ending(text) | position as u64));
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// The same for a name and for an ARN or URL that ends in it. A collision only brings in one more sibling.
fn ending(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.rsplit([':', '/']).next().unwrap_or_default().as_bytes());
    hasher.finish() << 32
}
