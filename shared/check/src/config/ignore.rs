//! `[[ignore]]`: differences that the user accepts.

use std::collections::BTreeSet;
use std::fmt;

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use truedrift_normalize::{Finding, Verdict};
use truedrift_sources::Kind;

use super::{Config, Pattern};
use crate::Report;
use crate::describe::printable;

/// Displays as the table that a user would write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ignore {
    pub source: Option<String>,
    pub address: String,
    pub attribute: Option<String>,
    pub reason: String,
    /// The last day, in UTC, on which it holds.
    pub until: Option<Date>,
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

impl From<Written> for Ignore {
    fn from(Written { source, address, attribute, reason, until }: Written) -> Self {
        Self {
            source: source.map(Into::into),
            address: address.into(),
            attribute: attribute.map(Into::into),
            reason,
            until,
        }
    }
}

impl Ignore {
    /// The narrowest ignore that covers `finding`. Its reason is blank, so that it does not parse until one is given.
    pub fn silencing(source: &str, kind: Option<Kind>, finding: &Finding) -> Self {
        Self {
            // Tomorrow's plan may have another name.
            source: (kind != Some(Kind::Plan)).then(|| source.to_owned()),
            address: finding.address.clone(),
            attribute: finding.path.clone().or_else(|| finding.attribute.clone()),
            ..Self::default()
        }
    }

    fn applies_to(&self, source: &str) -> bool {
        self.source.as_deref().is_none_or(|pattern| Pattern::new(pattern).matches(source))
    }

    fn covers(&self, finding: &Finding) -> bool {
        let covers_attribute = |attribute: &str| {
            let attribute = plain_path(attribute);
            let patterns = ["", ".*", "[*"].map(|below| Pattern::new(&format!("{attribute}{below}")));
            let mut paths = [&finding.attribute, &finding.path].into_iter().flatten().map(|path| plain_path(path));
            paths.any(|path| patterns.iter().any(|pattern| pattern.matches(&path)))
        };
        Pattern::new(&self.address).matches(&finding.address) && self.attribute.as_deref().is_none_or(covers_attribute)
    }

    /// Names it in notes and in the ledger, wherever it stands in the file.
    fn label(&self) -> String {
        let attribute = self.attribute.as_ref().map(|attribute| format!(" {attribute}")).unwrap_or_default();
        let source = self.source.as_ref().map(|source| format!(" in {source}")).unwrap_or_default();
        printable(&format!("{}{attribute}{source}", self.address)).into_owned()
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

impl fmt::Display for Ignore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[[ignore]]\n")?;
        let fields = [
            ("source", self.source.as_ref()),
            ("address", Some(&self.address)),
            ("attribute", self.attribute.as_ref()),
            ("reason", Some(&self.reason)),
        ];
        for (name, text) in fields {
            let Some(text) = text else { continue };
            if text.contains('"') && !text.contains('\'') && printable(text) == *text {
                writeln!(f, "{name} = '{text}'")?;
            } else {
                // The escapes of JSON and of `printable` are TOML's too.
                writeln!(f, "{name} = {}", printable(&serde_json::Value::from(text.as_str()).to_string()))?;
            }
        }
        self.until.map_or(Ok(()), |until| writeln!(f, "until = {until}"))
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
            .filter(|(_, ignore)| ignore.applies_to(source))
            .partition(|(_, ignore)| ignore.until.is_some_and(|until| until < today));
        for finding in findings.iter_mut().filter(|finding| is_open(finding)) {
            if let Some((_, ignore)) = in_force.iter().find(|(_, ignore)| ignore.covers(finding)) {
                finding.verdict = Verdict::Ignored;
                finding.reason = Some(ignore.reason.clone());
            }
        }
        expired
            .into_iter()
            .filter(|(_, ignore)| findings.iter().any(|finding| is_open(finding) && ignore.covers(finding)))
            .filter_map(|(line, ignore)| {
                Some(format!("the ignore on line {line} ({}) expired on {}", ignore.label(), ignore.until?))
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
            .map(|(_, ignore)| ignore)
            .filter(|ignore| ignore.applies_to(&report.source))
            .filter(|ignore| report.findings.iter().any(|finding| ignore.covers(finding)))
            .map(Ignore::label)
            .collect()
    }

    /// A note for each ignore that is not among those that all sources together have `in_use`.
    pub fn ignores_not_among(&self, in_use: &BTreeSet<String>) -> Vec<String> {
        self.idle_notes(in_use, |_| true)
    }

    fn idle_notes(&self, in_use: &BTreeSet<String>, had_its_chance: impl Fn(&Ignore) -> bool) -> Vec<String> {
        self.ignores
            .iter()
            .filter(|(_, ignore)| had_its_chance(ignore) && !in_use.contains(&ignore.label()))
            .map(|(line, ignore)| format!("the ignore on line {line} ({}) matches nothing", ignore.label()))
            .collect()
    }
}
