//! Reading is slow and judging is pure, so they are two steps: one reading can be judged twice.

mod connected;
mod evidence;
mod large;
mod large_plan;
mod mentions;
mod merge;
mod packed;
mod wanted;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use truedrift_config::Config;
use truedrift_normalize::lead::{self, Leads};
use truedrift_normalize::{
    AttributePath, Claims, Ending, Finding, History, Judge, JudgeContext, Resource, resource_id, rules,
};
use truedrift_sources::{Document, Kind, Listed, Outline, Plan, Snapshot, Source, manifest};

use self::large::Large;
use crate::report::Report;
use crate::scope::Scope;

/// Enough for a state of a few MiB, which has some thousands of resources.
const ROOM: usize = 24 << 20;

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
    /// About how many bytes of a state's resources are parsed at a time.
    pub room: usize,
}

/// A source with the live side of its resources.
pub struct Reading<'a> {
    name: &'a str,
    terms: &'a Terms<'a>,
    source: Cow<'a, Source>,
    resources: Resources<'a>,
}

/// Where they are. `source` has none of those that stay text.
enum Resources<'a> {
    Parsed,
    /// A state that is past the room.
    OfState(Large<'a>),
    OfPlan(Box<Cow<'a, Plan<'a>>>),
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
        Self { config, now, scope: Scope::Whole, history: History::default(), seen: BTreeSet::new(), room: ROOM }
    }
}

impl<'a> Reading<'a> {
    /// Has `read_live` fill in the live side of those resources that are unasked. A plan has its own.
    ///
    /// A state that is past [`Terms::room`] is handed over in parts. If it leaves the account or region of a missing
    /// resource open, that resource is handed over once more, beside some that were found.
    pub async fn take(
        name: &'a str,
        document: &'a Document,
        terms: &'a Terms<'a>,
        read_live: impl AsyncFn(&mut [Resource]),
    ) -> Self {
        if let Some(outlines) = document.outlines()
            && outlines.iter().map(Outline::weight).sum::<usize>() > terms.room
        {
            let large = Large::read(outlines, &terms.scope, terms.room, &read_live).await;
            let source = Cow::Borrowed(document.without_outlined());
            return Self { name, terms, source, resources: Resources::OfState(large) };
        }
        let remembered = terms.history.open.iter().chain(&terms.history.put_back);
        let remembered = remembered.map(|finding| finding.type_name.clone()).collect();
        if terms.scope == Scope::Whole
            && let Some(plan) = document.plan(&remembered)
        {
            let source = Cow::Owned(plan.without_resources().clone());
            return Self { name, terms, source, resources: Resources::OfPlan(plan.into()) };
        }
        let mut source = document.source(&remembered);
        if source.kind != Kind::Plan {
            connected::read(&terms.scope, &mut source.to_mut().resources, &read_live).await;
        }
        if source.kind == Kind::Manifest {
            source.to_mut().resources.iter_mut().for_each(manifest::keep_to_the_declared);
        }
        Self { name, terms, source, resources: Resources::Parsed }
    }

    /// Of a source whose live side is already there.
    pub fn of(name: &'a str, source: &'a Source, terms: &'a Terms<'a>) -> Self {
        Self { name, terms, source: Cow::Borrowed(source), resources: Resources::Parsed }
    }

    /// Judges it with what other states own `elsewhere`.
    pub fn judge(&self, elsewhere: Claims) -> Judged {
        let (Terms { config, now, scope, history, seen, .. }, source) = (self.terms, &*self.source);
        let rules: Vec<_> =
            rules::ALL.iter().copied().filter(|rule| !config.disabled_rules.contains(rule.id)).collect();
        let context = JudgeContext { open: seen.clone(), elsewhere };
        let read_at = source.planned_at.as_ref().and_then(|time| time.parse().ok()).unwrap_or(*now);
        let judge = Judge::new(self.name, &rules, &context).remembering(history).at(read_at);
        let ruling = match &self.resources {
            Resources::OfState(large) => large.judge(self.name, &judge),
            Resources::OfPlan(plan) => large_plan::judge(plan, self.name, &judge),
            Resources::Parsed => {
                let (judged, siblings): (Vec<_>, Vec<_>) = source.resources.iter().partition(|one| scope.covers(one));
                judge.judge(judged, siblings)
            }
        };

        let mut judgement = ruling.judgement;
        let collections = self.collections(&judgement.findings);
        if source.kind == Kind::Manifest {
            manifest::respell(&source.resources, &mut judgement.findings, &mut judgement.unchecked);
        }
        config.apply_severities(self.name, &mut judgement.findings);
        let mut notes = source.notes.clone();
        notes.extend(config.apply_ignores(self.name, &mut judgement.findings, TimeZone::UTC.to_datetime(*now).date()));
        judgement.findings.sort_by_key(|finding| (finding.verdict, finding.severity));
        let mut report = Report {
            source: self.name.to_owned(),
            kind: Some(source.kind),
            checked: judgement.checked + source.unchanged,
            findings: judgement.findings,
            unchecked: judgement.unchecked,
            notes,
            error: source.fault.clone(),
            resource_ids: judgement.resource_ids,
        };
        report.note_state_only(ruling.state_only);
        let open: BTreeSet<_> = history.open.iter().map(|finding| finding.address.as_str()).collect();
        Judged {
            ownable: report.drift().filter_map(|finding| collections.get(&finding.id)).flatten().cloned().collect(),
            open_addresses: self.addresses().filter(|address| open.contains(&**address)).map(String::from).collect(),
            report,
            snapshot: source.snapshot.clone(),
            planned_at: source.planned_at.clone(),
            endings: ruling.endings,
            put_back: ruling.put_back,
            recorded: ruling.recorded,
            written: ruling.written,
        }
    }

    /// Those of the `findings`, which its judging gave.
    pub fn leads<'f>(&self, findings: impl IntoIterator<Item = &'f Finding>) -> Leads {
        let mut leads = Leads::new();
        self.each_resource(findings, |resource, own| leads.extend(lead::of(resource, own.iter().copied())));
        leads
    }

    /// Hands `visit` each resource that has some of the `findings`, with those.
    pub fn each_resource<'f>(
        &self,
        findings: impl IntoIterator<Item = &'f Finding>,
        mut visit: impl FnMut(&Resource, &[&'f Finding]),
    ) {
        let mut by_address = HashMap::<&str, Vec<_>>::new();
        findings.into_iter().for_each(|finding| by_address.entry(&finding.address).or_default().push(finding));
        for (position, address) in self.addresses().enumerate().take_while(|_| !by_address.is_empty()) {
            let Some(findings) = by_address.get(&*address) else { continue };
            let resource = match &self.resources {
                Resources::OfState(large) => Cow::Owned(large.resource(position)),
                Resources::OfPlan(plan) => Cow::Owned(plan.at(position).resource()),
                Resources::Parsed => Cow::Borrowed(&self.source.resources[position]),
            };
            // A deposed object has the address of its successor.
            let id = resource_id(self.name, &resource);
            let own = Vec::from_iter(findings.iter().copied().filter(|finding| finding.resource_id == id));
            if !own.is_empty() {
                visit(&resource, &own);
            }
        }
    }

    /// By the id of each finding that another state could account for.
    fn collections(&self, findings: &[Finding]) -> HashMap<String, Vec<String>> {
        let mut collections = HashMap::new();
        self.each_resource(findings.iter().filter(|finding| finding.ownable), |parent, own| {
            for finding in own {
                let Some(path) = finding.attribute.as_deref().and_then(AttributePath::parse) else { continue };
                collections.insert(finding.id.clone(), Claims::collections_of(parent, path.root()));
            }
        });
        collections
    }

    fn addresses(&self) -> Box<dyn Iterator<Item = Cow<'_, str>> + '_> {
        match &self.resources {
            Resources::OfState(large) => Box::new(large.outlines().iter().map(|outline| outline.address().into())),
            Resources::OfPlan(plan) => Box::new(plan.resources().map(Listed::address)),
            Resources::Parsed => Box::new(self.source.resources.iter().map(|one| one.address.as_str().into())),
        }
    }
}
