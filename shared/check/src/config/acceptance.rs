//! `[[ignore]]` at work: which findings each one covers, and which ones cover nothing.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use truedrift_normalize::{Finding, Verdict};

use super::{Config, Pattern};
use crate::Report;
use crate::describe::printable;

/// An ignore of the configuration, ready to be matched.
#[derive(Clone, Debug)]
pub(super) struct Acceptance {
    line: usize,
    /// Names it in notes and in the ledger, wherever it stands in the file.
    label: String,
    source: Option<Pattern>,
    address: Pattern,
    /// The attribute itself, and the two ways in which a path goes on below it.
    attribute: Option<[Pattern; 3]>,
    reason: String,
    until: Option<Date>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    source: Option<Pattern>,
    address: Pattern,
    attribute: Option<Pattern>,
    #[serde(deserialize_with = "reason")]
    reason: String,
    #[serde(default, deserialize_with = "date")]
    until: Option<Date>,
}

fn reason<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    if text.trim().is_empty() { Err(D::Error::custom("an ignore needs a reason")) } else { Ok(text) }
}

fn date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Date>, D::Error> {
    let mistake = || D::Error::custom("expected a date without quotes or a time, such as 2027-03-01");
    let written = toml::value::Datetime::deserialize(deserializer).map_err(|_| mistake())?;
    if written.time.is_some() {
        return Err(mistake());
    }
    written.to_string().parse().map(Some).map_err(|_| mistake())
}

impl Acceptance {
    pub fn new(line: usize, Written { source, address, attribute, reason, until }: Written) -> Self {
        let at = attribute.as_ref().map(|attribute| format!(" {attribute}")).unwrap_or_default();
        let within = source.as_ref().map(|source| format!(" in {source}")).unwrap_or_default();
        let label = printable(&format!("{address}{at}{within}")).into_owned();
        let attribute = attribute.map(|attribute| plain_path(&attribute.to_string()));
        let attribute = attribute.map(|path| ["", ".*", "[*"].map(|below| Pattern::new(&format!("{path}{below}"))));
        Self { line, label, source, address, attribute, reason, until }
    }

    fn applies_to(&self, source: &str) -> bool {
        self.source.as_ref().is_none_or(|pattern| pattern.matches(source))
    }

    fn covers(&self, finding: &Finding) -> bool {
        let covers_attribute = |patterns: &[Pattern; 3]| {
            let mut paths = [&finding.attribute, &finding.path].into_iter().flatten().map(|path| plain_path(path));
            paths.any(|path| patterns.iter().any(|pattern| pattern.matches(&path)))
        };
        self.address.matches(&finding.address) && self.attribute.as_ref().is_none_or(covers_attribute)
    }
}

/// One spelling for `tags["Name"]`, `tags.Name` and `tags_all.Name`.
fn plain_path(path: &str) -> String {
    let mut pieces = path.split("[\"");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("\"]") {
            Some((key, rest)) if key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) => {
                plain.extend([".", key, rest]);
            }
            _ => plain.extend(["[\"", piece]),
        }
    }
    match plain.strip_prefix("tags_all") {
        Some(rest) if rest.is_empty() || rest.starts_with(['.', '[']) => format!("tags{rest}"),
        _ => plain,
    }
}

impl Config {
    /// Turns the drift and pending findings that an ignore covers into ignored ones, with its reason.
    /// An ignore's attribute covers all below it, and may match `Finding::attribute` or `Finding::path`.
    /// Returns notes for the report, such as that an ignore has expired.
    pub fn apply_ignores(&self, source: &str, findings: &mut [Finding], today: Date) -> Vec<String> {
        let is_open = |finding: &Finding| matches!(finding.verdict, Verdict::Drift | Verdict::Pending);
        let (expired, in_force): (Vec<_>, Vec<_>) = self
            .ignores
            .iter()
            .filter(|ignore| ignore.applies_to(source))
            .partition(|ignore| ignore.until.is_some_and(|until| until < today));
        for finding in findings.iter_mut().filter(|finding| is_open(finding)) {
            if let Some(ignore) = in_force.iter().find(|ignore| ignore.covers(finding)) {
                finding.verdict = Verdict::Ignored;
                finding.reason = Some(ignore.reason.clone());
            }
        }
        expired
            .into_iter()
            .filter(|ignore| findings.iter().any(|finding| is_open(finding) && ignore.covers(finding)))
            .filter_map(|ignore| {
                Some(format!("the ignore on line {} ({}) expired on {}", ignore.line, ignore.label, ignore.until?))
            })
            .collect()
    }

    /// A note for each ignore that matches nothing in these reports. One for other sources is not idle.
    pub fn idle_ignores(&self, reports: &[Report]) -> Vec<String> {
        let reports: Vec<_> = reports.iter().filter(|report| report.error.is_none()).collect();
        let in_use = reports.iter().flat_map(|report| self.ignores_in_use(report)).collect();
        self.idle_notes(&in_use, |ignore| reports.iter().any(|report| ignore.applies_to(&report.source)))
    }

    /// Labels for the ignores that match something in `report`.
    pub fn ignores_in_use(&self, report: &Report) -> BTreeSet<String> {
        self.ignores
            .iter()
            .filter(|ignore| ignore.applies_to(&report.source))
            .filter(|ignore| report.findings.iter().any(|finding| ignore.covers(finding)))
            .map(|ignore| ignore.label.clone())
            .collect()
    }

    /// A note for each ignore that is not among those that all sources together have `in_use`.
    pub fn ignores_not_among(&self, in_use: &BTreeSet<String>) -> Vec<String> {
        self.idle_notes(in_use, |_| true)
    }

    fn idle_notes(&self, in_use: &BTreeSet<String>, had_its_chance: impl Fn(&Acceptance) -> bool) -> Vec<String> {
        self.ignores
            .iter()
            .filter(|ignore| had_its_chance(ignore) && !in_use.contains(&ignore.label))
            .map(|ignore| format!("the ignore on line {} ({}) matches nothing", ignore.line, ignore.label))
            .collect()
    }
}
