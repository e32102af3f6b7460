//! Cases as data: resources written as the values that all sides share, and what each side has instead.

// Each test binary uses its own part of this.
#![allow(dead_code)]

use serde::Deserialize;
use serde_json::Value;
use truedrift_normalize::rules::{self, Rule};
use truedrift_normalize::{
    Action, Attributes, Finding, History, Judge, Live, Memory, Planned, Related, Resource, Step, Verdict, judge,
    unknown,
};

const NOW: &str = "2026-12-01T06:00:00Z";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub about: String,
    /// A state whose live side a reader gave, rather than a plan.
    #[serde(default)]
    pub is_state: bool,
    pub resources: Vec<Written>,
    /// An earlier state of them, whose drift a ledger has told.
    #[serde(default)]
    told: Vec<Written>,
    /// Address, attribute and verdict.
    #[serde(default)]
    pub expect: Vec<(String, String, String)>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    address: String,
    #[serde(default)]
    values: Attributes,
    /// Null where the resource does not exist.
    #[serde(default = "same")]
    recorded: Value,
    #[serde(default = "same")]
    live: Value,
    #[serde(default = "same")]
    desired: Value,
    #[serde(default)]
    unknown: Vec<String>,
    #[serde(default)]
    replace: Vec<String>,
    #[serde(default)]
    sensitive: Vec<String>,
    /// Arguments that the configuration writes, beside those that the plan changes.
    #[serde(default)]
    written: Vec<String>,
    #[serde(default)]
    related: Vec<(String, Attributes)>,
    #[serde(default)]
    queued: Attributes,
    /// No reader knows its type.
    #[serde(default)]
    is_unread: bool,
    region: Option<String>,
    account: Option<String>,
}

fn same() -> Value {
    Attributes::new().into()
}

pub fn parse<T: serde::de::DeserializeOwned>(yaml: &str) -> T {
    serde_saphyr::from_str(yaml).unwrap_or_else(|error| panic!("{error}"))
}

impl Case {
    pub fn resources(&self) -> Vec<Resource> {
        let resource = |written: &Written| written.resource(self.is_state, &self.resources);
        self.resources.iter().map(resource).collect()
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.findings_with(rules::ALL)
    }

    pub fn findings_with(&self, rules: &[&'static Rule]) -> Vec<Finding> {
        let earlier: Vec<_> = self.told.iter().map(|written| written.resource(true, &self.told)).collect();
        let (context, mut history) = (Memory::default(), History::default());
        history.open = drift(&earlier, &context);
        let judge = Judge::new("source", rules, &context).remembering(&history).at(NOW.parse().unwrap());
        judge.judge(&self.resources(), []).judgement.findings
    }
}

impl Written {
    fn side(&self, instead: &Value) -> Option<Attributes> {
        Some(self.values.clone().into_iter().chain(instead.as_object()?.clone()).collect())
    }

    fn resource(&self, is_state: bool, all: &[Self]) -> Resource {
        let paths = |names: &[String]| {
            names.iter().map(|name| name.split('.').map(|key| Step::Key(key.into())).collect()).collect()
        };
        let (live, mut desired) = (self.side(&self.live), self.side(&self.desired));
        let is_planned = |(name, value): &(&String, &Value)| {
            let is_set = !value.is_null() && *value != "" && value.as_array().is_none_or(|list| !list.is_empty());
            is_set && !self.unknown.contains(name) && live.as_ref().and_then(|live| live.get(*name)) != Some(value)
        };
        let mut written: Vec<_> = desired.iter().flatten().filter(is_planned).map(|(name, _)| name.clone()).collect();
        written.extend(self.written.clone());
        if all.iter().any(|other| other.address.starts_with("data.") && !other.unknown.is_empty()) {
            written.extend(self.unknown.clone());
        }
        desired
            .iter_mut()
            .for_each(|desired| desired.extend(self.unknown.iter().map(|name| (name.clone(), unknown()))));
        let action = match (&live, &desired) {
            (None, _) => Action::Create,
            (_, None) => Action::Delete,
            _ if !self.replace.is_empty() => Action::Replace,
            _ if live == desired => Action::Keep,
            _ => Action::Update,
        };
        let related = |(type_name, attributes): &(String, Attributes)| Related {
            type_name: type_name.clone().leak(),
            attributes: attributes.clone(),
        };
        let without_key = self.address.strip_suffix(']').and_then(|keyed| keyed.rsplit_once('['));
        let without_key = without_key.map_or(self.address.as_str(), |(address, _)| address);
        Resource {
            address: self.address.clone(),
            type_name: without_key.rsplit('.').nth(1).expect("an address has a type").to_owned(),
            region: self.region.clone(),
            account: self.account.clone(),
            recorded: self.side(&self.recorded),
            live: if self.is_unread { Live::Unasked } else { live.map_or(Live::Gone, Live::Found) },
            refreshed: !is_state,
            is_data: self.address.starts_with("data."),
            planned: (!is_state).then(|| Planned {
                action,
                desired,
                replace_paths: paths(&self.replace),
                written,
                remark: None,
            }),
            sensitive: paths(&self.sensitive),
            related: self.related.iter().map(related).collect(),
            queued: self.queued.clone(),
            unread: Vec::new(),
        }
    }
}

/// Each file of a folder beside the tests, by its stem.
pub fn files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(format!("{}/tests/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let read = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().to_string_lossy().into_owned(), std::fs::read_to_string(&path).unwrap())
    };
    let mut files: Vec<_> = entries.map(|entry| read(entry.unwrap().path())).collect();
    files.sort();
    files
}

/// The cases of one rule.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleCases {
    pub phantoms: Vec<Case>,
    /// The most harmful change by hand that the rule could be taken to excuse.
    pub worst: Case,
    /// The nearest real changes: by hand, and in the configuration.
    #[serde(default)]
    pub drift: Vec<Case>,
    #[serde(default)]
    pub pending: Vec<Case>,
}

pub fn every_case() -> Vec<Case> {
    let by_rule = files("rules").into_iter().map(|(_, yaml)| parse::<RuleCases>(&yaml));
    let reported = files("reported").into_iter().flat_map(|(_, yaml)| parse::<Vec<Case>>(&yaml));
    by_rule
        .flat_map(|cases| [cases.phantoms, vec![cases.worst], cases.drift, cases.pending].concat())
        .chain(reported)
        .collect()
}

/// Holds a file that is made from the code to `text`, or rewrites it under `UPDATE_GENERATED`.
pub fn assert_current(relative: &str, text: &str) {
    let path = format!("{}/{relative}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    let first = text.lines().zip(kept.lines()).find(|(new, old)| new != old);
    assert!(kept == text, "{relative} is out of date, from {first:?} on: run `make docs`, and read the diff");
}

/// One line for each finding, for the message of a failed test.
pub fn brief(findings: &[Finding]) -> Vec<String> {
    let line = |found: &Finding| {
        let path = found.path.as_deref().unwrap_or_default();
        format!(
            "{:?} {} {path}: {} -> {} {:?}",
            found.verdict, found.address, found.expected, found.actual, found.rules
        )
    };
    findings.iter().map(line).collect()
}

pub fn case(is_state: bool, resources: &str) -> Case {
    parse(&format!("{{about: a test, is_state: {is_state}, resources: [{resources}]}}"))
}

pub fn drift(resources: &[Resource], memory: &Memory) -> Vec<Finding> {
    let mut findings = judge("source", resources, rules::ALL, memory).findings;
    findings.retain(|finding| finding.verdict == Verdict::Drift);
    findings
}

/// The one drift in a state.
pub fn the_drift(resources: &str) -> Finding {
    let mut findings = drift(&case(true, resources).resources(), &Memory::default());
    assert_eq!(findings.len(), 1, "{:#?}", brief(&findings));
    findings.remove(0)
}
