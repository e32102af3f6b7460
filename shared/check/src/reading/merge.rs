//! Puts the rulings on parts of a state together, as the judge would have given them for the whole.

use std::collections::HashMap;

use truedrift_normalize::{Finding, Resource, Ruling, Unchecked, digest, resource_id};

/// Each list has the position of the resource beside what is said of it.
#[derive(Default)]
pub(super) struct Merged {
    rest: Ruling,
    findings: Vec<(usize, Finding)>,
    unchecked: Vec<(usize, Unchecked)>,
    put_back: Vec<(usize, Finding)>,
}

impl Merged {
    /// `part` is the ruling on `resources`, which stand at `positions` in the source called `name`.
    pub fn add(&mut self, name: &str, positions: &[usize], resources: &[Resource], part: Ruling) {
        let mut judgement = part.judgement;
        unnumber(&mut judgement.findings);
        let addresses = Vec::from_iter(resources.iter().map(|resource| resource.address.clone()));
        self.findings.extend(placed(judgement.findings, |one| &one.address, &addresses, positions));
        self.unchecked.extend(placed(judgement.unchecked, |one| &one.address, &addresses, positions));
        if !part.put_back.is_empty() {
            // These were told earlier, perhaps at another address.
            let ids = Vec::from_iter(resources.iter().map(|resource| resource_id(name, resource)));
            self.put_back.extend(placed(part.put_back, |one| &one.resource_id, &ids, positions));
        }
        self.rest.judgement.checked += judgement.checked;
        self.rest.judgement.resource_ids.extend(judgement.resource_ids);
        self.rest.state_only += part.state_only;
        self.rest.endings.extend(part.endings);
        self.rest.recorded.extend(part.recorded);
        self.rest.written.extend(part.written);
    }

    pub fn finish(self) -> Ruling {
        let mut ruling = self.rest;
        ruling.judgement.findings = in_order(self.findings);
        ruling.judgement.unchecked = in_order(self.unchecked);
        ruling.put_back = in_order(self.put_back);
        number(&mut ruling.judgement.findings);
        ruling
    }
}

/// `items` come in the order of `keys`, of which there is one for each of `positions`.
fn placed<T>(
    items: Vec<T>,
    key: impl Fn(&T) -> &String,
    keys: &[String],
    positions: &[usize],
) -> impl Iterator<Item = (usize, T)> {
    let mut at = 0;
    items.into_iter().map(move |item| {
        at += keys[at..].iter().position(|own| own == key(&item)).unwrap_or_default();
        (positions[at], item)
    })
}

fn in_order<T>(mut items: Vec<(usize, T)>) -> Vec<T> {
    if !items.is_sorted_by_key(|(position, _)| *position) {
        items.sort_by_cached_key(|(position, _)| *position);
    }
    items.into_iter().map(|(_, item)| item).collect()
}

/// The judge tells apart the findings that share an id by their number, counting drift first.
fn numbered(id: &str, count: usize) -> String {
    digest(&[id, &count.to_string()], 8)
}

fn by_verdict(findings: &mut [Finding]) -> Vec<&mut Finding> {
    let mut findings = Vec::from_iter(findings);
    findings.sort_by_key(|finding| finding.verdict);
    findings
}

fn number(findings: &mut [Finding]) {
    let mut seen = HashMap::new();
    for finding in by_verdict(findings) {
        let count = *seen.entry(finding.id.clone()).and_modify(|count| *count += 1).or_insert(0);
        if count > 0 {
            finding.id = numbered(&finding.id, count);
        }
    }
}

fn unnumber(findings: &mut [Finding]) {
    let mut expected = HashMap::new();
    for finding in by_verdict(findings) {
        let (id, count) = expected.remove(&finding.id).unwrap_or_else(|| (finding.id.clone(), 0));
        expected.insert(numbered(&id, count + 1), (id.clone(), count + 1));
        finding.id = id;
    }
}
