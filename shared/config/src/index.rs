//! Finds the few ignores that could cover a finding, without trying them all.
//!
//! An ignore is filed under the literal ends of its source, address and attribute, and then its value. Each step is a
//! hash that takes in the one before, so a lookup follows only the steps that some ignore shares. A collision costs a
//! comparison, and no more.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use crate::glob::Glob;
use crate::matcher::IgnoreMatcher;
use crate::target::Target;

#[derive(Clone, Debug, Default)]
pub(crate) struct IgnoreIndex {
    /// In the order of the file.
    all: Vec<IgnoreMatcher>,
    /// The lengths of the literal ends that occur: of sources, of addresses and of attributes.
    lengths: [BTreeSet<(usize, usize)>; 3],
    steps: HashSet<u64>,
    positions: HashMap<u64, Vec<usize>>,
    /// The same, by the step of the address.
    at_address: HashMap<u64, Vec<usize>>,
    has_values: bool,
    hasher: RandomState,
}

impl IgnoreIndex {
    pub fn push(&mut self, ignore: IgnoreMatcher) {
        let levels = [&ignore.source[..], &ignore.address, ignore.attribute.as_deref().unwrap_or_default()];
        let mut steps = vec![0];
        for (level, (globs, lengths)) in levels.into_iter().zip(&mut self.lengths).enumerate() {
            let mut ends: Vec<_> = globs.iter().map(Glob::ends).collect();
            if ends.is_empty() {
                ends.push(("", ""));
            }
            lengths.extend(ends.iter().map(|(head, tail)| (head.len(), tail.len())));
            let hasher = &self.hasher;
            steps = steps.iter().flat_map(|step| ends.iter().map(move |ends| hasher.hash_one((step, ends)))).collect();
            self.steps.extend(&steps);
            for &step in steps.iter().filter(|_| level == 1) {
                self.at_address.entry(step).or_default().push(self.all.len());
            }
        }
        for step in steps {
            let last = self.hasher.hash_one((step, ignore.value_digest.as_deref()));
            self.positions.entry(last).or_default().push(self.all.len());
        }
        self.has_values |= ignore.value_digest.is_some();
        self.all.push(ignore);
    }

    pub fn all(&self) -> &[IgnoreMatcher] {
        &self.all
    }

    /// Those that cover `target`, each with its position, in the order of the file.
    pub fn covering(&self, source: &str, target: &Target) -> impl Iterator<Item = (usize, &IgnoreMatcher)> {
        let candidates = self.candidates(source, target).into_iter().map(|position| (position, &self.all[position]));
        candidates.filter(move |(_, ignore)| ignore.covers(source, target))
    }

    /// The positions of those that name one of these `addresses`, whatever their attribute.
    pub fn naming<'a>(&self, source: &str, addresses: impl Iterator<Item = &'a str>) -> BTreeSet<usize> {
        let (mut named, mut unnamed) = (BTreeSet::new(), HashMap::new());
        for address in addresses {
            for step in self.steps_of(&[&[source], &[address]]) {
                let left =
                    unnamed.entry(step).or_insert_with(|| self.at_address.get(&step).cloned().unwrap_or_default());
                named.extend(left.extract_if(.., |position| self.all[*position].names(source, address)));
            }
        }
        named
    }

    /// Where the texts of each level lead, as far as some ignore goes the same way.
    fn steps_of(&self, levels: &[&[&str]]) -> BTreeSet<u64> {
        let mut steps = BTreeSet::from([0_u64]);
        for (texts, lengths) in levels.iter().zip(&self.lengths) {
            let ends = texts.iter().flat_map(|text| {
                let ends = |&(head, tail)| Some((text.get(..head)?, text.get(text.len().checked_sub(tail)?..)?));
                lengths.iter().filter_map(ends)
            });
            let next = ends.flat_map(|ends| steps.iter().map(move |step| self.hasher.hash_one((step, ends))));
            steps = next.filter(|step| self.steps.contains(step)).collect();
        }
        steps
    }

    fn candidates(&self, source: &str, target: &Target) -> BTreeSet<usize> {
        let paths: Vec<_> = target.paths.iter().map(String::as_str).chain([""]).collect();
        let steps = self.steps_of(&[&[source], &[&target.finding.address], &paths]);
        let value = if self.has_values && !steps.is_empty() { target.value_digest() } else { None };
        let lasts = steps.iter().flat_map(|step| [None, value].map(|value| self.hasher.hash_one((step, value))));
        lasts.filter_map(|last| self.positions.get(&last)).flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use truedrift_normalize::Finding;

    use super::*;

    /// How many ignores are tried on `count` findings that have one each. `#` stands for the number of each.
    fn comparisons(count: usize, fields: &str, finding: [&str; 4]) -> usize {
        let numbered = |text: &str, number: usize| text.replace('#', &number.to_string());
        let mut index = IgnoreIndex::default();
        for number in 0..count {
            let written = toml::from_str(&numbered(&format!("reason = 'why'\n{fields}"), number)).unwrap();
            index.push(IgnoreMatcher::new(number, written).unwrap());
        }
        let tried = |number| {
            let [source, address, path, value] = finding.map(|text| numbered(text, number));
            let finding = Finding { address, path: Some(path), actual: value.into(), ..Finding::default() };
            let target = Target::new(&finding);
            assert_eq!(index.covering(&source, &target).map(|(position, _)| position).collect::<Vec<_>>(), [number]);
            index.candidates(&source, &target).len()
        };
        (0..count).map(tried).sum()
    }

    #[test]
    fn ten_times_the_findings_and_ignores_take_ten_times_the_comparisons() {
        for (fields, finding) in [
            ("address = 'a.r[#]'", ["s", "a.r[#]", "x", "v"]),
            ("address = 'a.r#[*]'", ["s", "a.r#[0]", "x", "v"]),
            ("address = 'module.m[*].a.r#'", ["s", "module.m[0].a.r#", "x", "v"]),
            ("address = 'a.r'\nsource = '*/#.tfstate'", ["s3://b/#.tfstate", "a.r", "x", "v"]),
            ("address = '*'\nattribute = 'tags[\"k:#\"]'", ["s", "a.r", "tags_all[\"k:#\"]", "v"]),
            ("address = 'a.r'\nattribute = 'x'\nvalue = 'v#'", ["s", "a.r", "x", "v#"]),
        ] {
            let [few, many] = [200, 2000].map(|count| comparisons(count, fields, finding));
            assert!(many <= 11 * few, "{fields}: {few} and {many}");
        }
    }
}
