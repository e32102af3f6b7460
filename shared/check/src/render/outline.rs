//! What a report shows people, and in which order, whatever the markup.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_config::suggested_ignore;
use truedrift_normalize::lead::{Call, Leads};
use truedrift_normalize::{Cause, Effect, Finding, Unchecked, Verdict};

use crate::{Report, describe};

/// Up to this many harmless findings, or unsupported resources, are listed one by one without being asked for.
const FEW: usize = 10;

/// How much a report for people lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Long lists of what needs no attention are counted.
    Brief,
    /// Everything is listed.
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Drift,
    Unsafe,
    Pending,
    Suppressed,
    Ignored,
}

impl Topic {
    pub fn title(self) -> &'static str {
        match self {
            Self::Drift => "Drift",
            Self::Unsafe => "No drift, but not safe to apply",
            Self::Pending => "Pending edits of the configuration",
            Self::Suppressed => "Suppressed",
            Self::Ignored => "Ignored",
        }
    }

    fn of(finding: &Finding) -> Self {
        match finding.verdict {
            Verdict::Drift => Self::Drift,
            Verdict::Pending => Self::Pending,
            Verdict::Suppressed if finding.warning.is_some() => Self::Unsafe,
            Verdict::Suppressed => Self::Suppressed,
            Verdict::Ignored => Self::Ignored,
        }
    }
}

/// The topics that have findings, most pressing first.
pub(super) fn sections(report: &Report) -> impl Iterator<Item = (Topic, Vec<&Finding>)> {
    let findings =
        |topic| (topic, report.findings.iter().filter(|finding| Topic::of(finding) == topic).collect::<Vec<_>>());
    let topics = [Topic::Drift, Topic::Unsafe, Topic::Pending, Topic::Suppressed, Topic::Ignored];
    topics.into_iter().map(findings).filter(|(_, findings)| !findings.is_empty())
}

/// How many findings each rule suppressed, where they are too many to list.
pub(super) fn counted_by_rule(topic: Topic, findings: &[&Finding], detail: Detail) -> Option<BTreeMap<String, usize>> {
    let is_long = topic == Topic::Suppressed && detail == Detail::Brief && findings.len() > FEW;
    is_long.then(|| occurrences(findings.iter().map(|finding| finding.rules.join(", "))))
}

/// What is said once of a resource that has drifted.
#[derive(Default)]
pub(super) struct About<'a> {
    pub whereabouts: Option<String>,
    pub console: Option<&'a str>,
    pub calls: Vec<String>,
    /// Unless a finding says so itself.
    pub danger: Option<&'static str>,
}

impl<'a> About<'a> {
    /// `findings` are all of one resource.
    pub fn resource(topic: Topic, findings: &[&Finding], leads: &'a Leads) -> Self {
        let own = Vec::from_iter(findings.iter().filter_map(|finding| leads.get(&finding.id)));
        let Some(first) = own.first().filter(|_| topic == Topic::Drift) else { return Self::default() };
        let mut calls = Vec::new();
        Call::merge(&mut calls, own.iter().flat_map(|lead| lead.changed_by.clone()));
        let is_told = findings.iter().any(|finding| matches!(finding.effect, Some(Effect::Replace | Effect::Delete)));
        Self {
            whereabouts: describe::whereabouts(&first.cloud),
            console: first.cloud.console.as_deref(),
            calls: calls.iter().map(describe::call).collect(),
            danger: own.iter().find_map(|lead| describe::danger(lead.revert?)).filter(|_| !is_told),
        }
    }
}

/// In the order in which each resource first appears.
pub(super) fn by_resource<'a>(findings: &[&'a Finding]) -> Vec<Vec<&'a Finding>> {
    describe::grouped(findings.iter().copied(), |finding| &finding.address)
}

/// The ignores that would silence the drift. `None` where they are too many to list.
pub(super) fn ignores(report: &Report, detail: Detail) -> Option<Vec<String>> {
    let mut seen = BTreeSet::new();
    let all = report.drift().map(|finding| suggested_ignore(&report.source, finding));
    (detail == Detail::All || report.drift().count() <= FEW)
        .then(|| all.filter(|one| seen.insert(one.clone())).collect())
}

/// What went unchecked, as pairs of what and why. One cause that hits many resources is one line for each type.
pub(super) fn unchecked(report: &Report, detail: Detail) -> Vec<(String, String)> {
    let why = |unchecked: &Unchecked| match (unchecked.why.cause, unchecked.why.detail.as_str()) {
        (Cause::Unsupported, "") => "unsupported type".to_owned(),
        (cause, "") => cause.as_str().to_owned(),
        (cause, detail) => format!("{}: {detail}", cause.as_str()),
    };
    if detail == Detail::All || report.unchecked.len() <= FEW {
        let what = |unchecked: &Unchecked| match &unchecked.attribute {
            Some(attribute) => format!("{}.{attribute}", unchecked.address),
            None => unchecked.address.clone(),
        };
        return report.unchecked.iter().map(|unchecked| (what(unchecked), why(unchecked))).collect();
    }
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for unchecked in &report.unchecked {
        let cause = unchecked.why.cause;
        groups
            .entry((!cause.is_failure(), cause, &unchecked.type_name, &unchecked.attribute))
            .or_default()
            .push(unchecked);
    }
    let line = |((_, _, type_name, attribute), group): ((_, _, &String, &Option<String>), Vec<&Unchecked>)| {
        let attribute = attribute.as_ref().map(|attribute| format!(".{attribute}")).unwrap_or_default();
        let what =
            if let [only] = group[..] { only.address.clone() } else { format!("{} of {type_name}", group.len()) };
        (what + &attribute, why(group[0]))
    };
    groups.into_iter().map(line).collect()
}

/// The last line of a report: resources first, then differences.
pub(super) fn tally(reports: &[Report]) -> String {
    let sum = |of: &dyn Fn(&Report) -> usize| reports.iter().map(of).sum::<usize>();
    let with = |verdict| sum(&|report| report.with_verdict(verdict).count());
    let resources = |addresses: &mut dyn Iterator<Item = &String>| addresses.collect::<BTreeSet<_>>().len();
    let drifted = sum(&|report| resources(&mut report.drift().map(|finding| &finding.address)));
    let unchecked = sum(&|report| resources(&mut report.unchecked.iter().map(|unchecked| &unchecked.address)));
    let counts = [
        (with(Verdict::Drift), "drift", true),
        (with(Verdict::Pending), "pending", false),
        (with(Verdict::Suppressed), "suppressed", true),
        (with(Verdict::Ignored), "ignored", false),
    ];
    let shown = counts.iter().filter(|(count, _, always)| *always || *count > 0);
    let counts: Vec<_> = shown.map(|(count, what, _)| format!("{count} {what}")).collect();
    let checked = describe::count(sum(&|report| report.checked), "resource");
    let line =
        format!("Checked {checked}: {drifted} drifted, {unchecked} unchecked. Differences: {}.", counts.join(", "));
    match sum(&|report| usize::from(report.error.is_some())) {
        0 => line,
        failed => format!("{} failed. {line}", describe::count(failed, "source")),
    }
}

fn occurrences(names: impl Iterator<Item = String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}
