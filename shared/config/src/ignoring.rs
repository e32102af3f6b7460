//! The ignores at work: which findings they silence, and which of them match nothing.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use truedrift_normalize::{Finding, Verdict};
use truedrift_sources::{Document, Kind};

use crate::config::Config;
use crate::matcher::IgnoreMatcher;
use crate::target::Target;

/// What ignores need to know of the report on a source.
pub trait CheckedSource {
    /// What an ignore's `source` is matched with.
    fn name(&self) -> &str;
    /// Of every verdict.
    fn findings(&self) -> &[Finding];
    /// Whether the source as a whole could not be checked.
    fn has_failed(&self) -> bool;
}

impl<T: CheckedSource> CheckedSource for &T {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn findings(&self) -> &[Finding] {
        (**self).findings()
    }

    fn has_failed(&self) -> bool {
        (**self).has_failed()
    }
}

impl Config {
    /// Turns the drift and pending findings that an ignore covers into ignored ones, with its reason.
    /// An ignore's attribute covers all below it, and may match `Finding::attribute` or `Finding::path`.
    /// Returns notes for the report, such as that an ignore has expired.
    pub fn apply_ignores(&self, source: &str, findings: &mut [Finding], today: Date) -> Vec<String> {
        let is_open = |finding: &Finding| matches!(finding.verdict, Verdict::Drift | Verdict::Pending);
        let mut expired = BTreeMap::new();
        for finding in findings.iter_mut().filter(|finding| is_open(finding)) {
            let mut lapsed = Vec::new();
            let in_force = self.ignores.covering(source, &Target::new(finding)).find_map(|(position, ignore)| {
                let Some(until) = ignore.until.filter(|until| *until < today) else {
                    return Some(ignore.reason.clone());
                };
                lapsed.push((position, (ignore, until)));
                None
            });
            match in_force {
                Some(reason) => (finding.verdict, finding.reason) = (Verdict::Ignored, Some(reason)),
                None => expired.extend(lapsed),
            }
        }
        let note = |(ignore, until): (&IgnoreMatcher, Date)| {
            format!("the ignore on line {} ({}) expired on {until}", ignore.line, ignore.label)
        };
        expired.into_values().map(note).collect()
    }

    /// A note for each ignore that matches nothing in these reports. One for other sources is not idle.
    pub fn idle_ignores(&self, reports: &[impl CheckedSource]) -> Vec<String> {
        let reports: Vec<_> = reports.iter().filter(|report| !report.has_failed()).collect();
        let in_use = reports.iter().flat_map(|report| self.ignores_in_use(report)).collect();
        self.idle_notes(&in_use, |ignore| reports.iter().any(|report| ignore.applies_to(report.name())))
    }

    /// Labels for the ignores that match something in `report`.
    pub fn ignores_in_use(&self, report: &impl CheckedSource) -> BTreeSet<String> {
        let mut used = BTreeSet::new();
        for finding in report.findings() {
            used.extend(self.ignores.covering(report.name(), &Target::new(finding)).map(|(position, _)| position));
        }
        used.into_iter().map(|position| self.ignores.all()[position].key.clone()).collect()
    }

    /// Labels for the ignores that name a resource of `document`, the `source`, whether or not it differs today.
    /// A plan is not parsed for what it leaves unchanged, so there it is enough that they name the source.
    pub fn ignores_in_reach(&self, source: &str, document: &Document) -> BTreeSet<String> {
        let all = self.ignores.all();
        let positions = match document.kind() {
            _ if all.iter().all(|ignore| ignore.is_optional) => BTreeSet::new(),
            Kind::Plan => (0..all.len()).filter(|&at| all[at].names_a_source && all[at].applies_to(source)).collect(),
            Kind::State | Kind::Manifest => self.ignores.naming(source, document.addresses()),
        };
        positions.into_iter().map(|at| &all[at]).filter(|one| !one.is_optional).map(|one| one.key.clone()).collect()
    }

    /// A note for each ignore that is for one of these states or manifests, and names no resource of any.
    pub fn misdirected_ignores(&self, sources: &[(&str, &Document)]) -> Vec<String> {
        let whole = Vec::from_iter(sources.iter().filter(|(_, document)| document.kind() != Kind::Plan));
        let in_reach = sources.iter().flat_map(|(name, document)| self.ignores_in_reach(name, document)).collect();
        self.idle_notes(&in_reach, |ignore| whole.iter().any(|(name, _)| ignore.applies_to(name)))
    }

    /// A note for each ignore that is not among those that all sources together have `in_use`.
    pub fn ignores_not_among(&self, in_use: &BTreeSet<String>) -> Vec<String> {
        self.idle_notes(in_use, |_| true)
    }

    fn idle_notes(&self, in_use: &BTreeSet<String>, had_its_chance: impl Fn(&IgnoreMatcher) -> bool) -> Vec<String> {
        self.ignores
            .all()
            .iter()
            .filter(|ignore| !ignore.is_optional && !in_use.contains(&ignore.key) && had_its_chance(ignore))
            .map(|ignore| format!("the ignore on line {} ({}) matches nothing", ignore.line, ignore.label))
            .collect()
    }
}
