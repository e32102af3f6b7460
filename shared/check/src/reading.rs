//! Reading is slow and judging is pure, so they are two steps: one reading can be judged twice.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use truedrift_config::Config;
use truedrift_normalize::{
    AttributePath, Cause, Claims, Ending, Finding, History, Judge, JudgeContext, Live, Resource, Unread, bears_on,
    may_accompany, resource_id, rules,
};
use truedrift_sources::{Document, Kind, Snapshot, Source, manifest};

use crate::report::Report;
use crate::scope::Scope;

/// What a source is judged by.
#[non_exhaustive]
pub struct Terms<'a> {
    /// For its rules and ignores.
    pub config: &'a Config,
    /// When the check is made.
    pub now: Timestamp,
    /// What it covers.
    pub scope: Scope,
    /// What a ledger has told of the source.
    pub history: History,
    /// The ids of drift that a ledger has seen, told or not.
    pub seen: BTreeSet<String>,
}

/// A source with the live side of its resources.
pub struct Reading<'a> {
    name: &'a str,
    terms: &'a Terms<'a>,
    source: Cow<'a, Source>,
}

/// A report, and what it means for the history of its source.
#[derive(Default)]
#[non_exhaustive]
pub struct Judged {
    /// The findings.
    pub report: Report,
    /// Only a raw state has one.
    pub snapshot: Option<Snapshot>,
    /// When a plan was made.
    pub planned_at: Option<String>,
    /// The collections in which another state would claim what has drifted.
    pub ownable: BTreeSet<String>,
    /// Those addresses of open findings at which the source still has a resource.
    pub open_addresses: BTreeSet<String>,
    /// As in [`Ruling`](truedrift_normalize::Ruling), like the fields below.
    pub endings: BTreeMap<String, Ending>,
    /// Undone drift that the state still records.
    pub put_back: Vec<Finding>,
    /// Drift that is open until a plan shows it to be written.
    pub recorded: BTreeMap<String, String>,
    /// The changes that this plan shows to be written.
    pub written: BTreeSet<String>,
}

impl<'a> Terms<'a> {
    /// For all of a source of which nothing is remembered.
    pub fn new(config: &'a Config, now: Timestamp) -> Self {
        Self { config, now, scope: Scope::Whole, history: History::default(), seen: BTreeSet::new() }
    }
}

impl<'a> Reading<'a> {
    /// Has `read_live` fill in the live side of those resources that are [`Live::Unasked`]. A plan has its own.
    pub async fn take(
        name: &'a str,
        document: &'a Document,
        terms: &'a Terms<'a>,
        read_live: impl AsyncFn(&mut [Resource]),
    ) -> Self {
        let remembered = terms.history.open.iter().chain(&terms.history.put_back);
        let mut source = document.source(&remembered.map(|finding| finding.type_name.clone()).collect());
        if source.kind != Kind::Plan {
            let resources = &mut source.to_mut().resources;
            pass_over_the_needless(resources, &terms.scope);
            read_live(resources).await;
        }
        if source.kind == Kind::Manifest {
            source.to_mut().resources.iter_mut().for_each(manifest::keep_to_the_declared);
        }
        Self { name, terms, source }
    }

    /// Of a source whose live side is already there.
    pub fn of(name: &'a str, source: &'a Source, terms: &'a Terms<'a>) -> Self {
        Self { name, terms, source: Cow::Borrowed(source) }
    }

    /// Judges it with what other states own `elsewhere`.
    pub fn judge(&self, elsewhere: Claims) -> Judged {
        let (Terms { config, now, scope, history, seen }, source) = (self.terms, &*self.source);
        let rules: Vec<_> =
            rules::ALL.iter().copied().filter(|rule| !config.disabled_rules.contains(rule.id)).collect();
        let context = JudgeContext { open: seen.clone(), elsewhere };
        let read_at = source.planned_at.as_ref().and_then(|time| time.parse().ok()).unwrap_or(*now);
        let (judged, siblings): (Vec<_>, Vec<_>) = source.resources.iter().partition(|resource| scope.covers(resource));
        let ruling = Judge::new(self.name, &rules, &context).remembering(history).at(read_at).judge(judged, siblings);

        let mut judgement = ruling.judgement;
        let collections = self.collections(&judgement.findings);
        if source.kind == Kind::Manifest {
            manifest::respell(&source.resources, &mut judgement.findings, &mut judgement.unchecked);
        }
        let mut notes = source.notes.clone();
        notes.extend(config.apply_ignores(self.name, &mut judgement.findings, TimeZone::UTC.to_datetime(*now).date()));
        judgement.findings.sort_by_key(|finding| (finding.verdict, finding.severity));
        let report = Report {
            source: self.name.to_owned(),
            kind: Some(source.kind),
            checked: judgement.checked + source.unchanged,
            findings: judgement.findings,
            unchecked: judgement.unchecked,
            notes,
            error: source.fault.clone(),
            resource_ids: judgement.resource_ids,
        };
        let open: BTreeSet<_> = history.open.iter().map(|finding| &finding.address).collect();
        let addresses = source.resources.iter().map(|resource| &resource.address);
        Judged {
            ownable: report.drift().filter_map(|finding| collections.get(&finding.id)).flatten().cloned().collect(),
            open_addresses: addresses.filter(|address| open.contains(address)).cloned().collect(),
            report,
            snapshot: source.snapshot.clone(),
            planned_at: source.planned_at.clone(),
            endings: ruling.endings,
            put_back: ruling.put_back,
            recorded: ruling.recorded,
            written: ruling.written,
        }
    }

    /// By the id of each finding that another state could account for.
    fn collections(&self, findings: &[Finding]) -> HashMap<String, Vec<String>> {
        let ownable = Vec::from_iter(findings.iter().filter(|finding| finding.ownable));
        let addresses: BTreeSet<_> = ownable.iter().map(|finding| &finding.address).collect();
        let parents = self.source.resources.iter().filter(|resource| addresses.contains(&resource.address));
        let parents: HashMap<_, _> = parents.map(|parent| (resource_id(self.name, parent), parent)).collect();
        let of = |finding: &&Finding| {
            let path = AttributePath::parse(finding.attribute.as_deref()?)?;
            Some((finding.id.clone(), Claims::collections_of(parents.get(&finding.resource_id)?, path.root())))
        };
        ownable.iter().filter_map(of).collect()
    }
}

/// Outside the scope, only evidence is read.
fn pass_over_the_needless(resources: &mut [Resource], scope: &Scope) {
    if *scope == Scope::Whole {
        return;
    }
    let judged = resources.iter().filter(|resource| scope.covers(resource));
    let judged: BTreeSet<_> = judged.map(|resource| resource.type_name.clone()).collect();
    for other in resources.iter_mut().filter(|resource| !scope.covers(resource)) {
        if !judged.iter().any(|judged| bears_on(&other.type_name, judged) || may_accompany(&other.type_name, judged)) {
            other.live = Live::Unread(Unread::new(Cause::NotPlanned, "it is outside the check's scope"));
        }
    }
}
