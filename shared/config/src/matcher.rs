//! One `[[ignore]]` of the file, and which findings it covers.

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use truedrift_normalize::Finding;

use crate::pattern::Pattern;
use crate::printable::printable;

/// An ignore of the configuration, ready to be matched.
#[derive(Clone, Debug)]
pub(crate) struct IgnoreMatcher {
    pub line: usize,
    /// Names it in notes and in the ledger, wherever it stands in the file.
    pub label: String,
    source: Option<Pattern>,
    address: Pattern,
    /// The attribute itself, and the two ways in which a path goes on below it.
    attribute: Option<[Pattern; 3]>,
    pub reason: String,
    pub until: Option<Date>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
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

impl IgnoreMatcher {
    pub fn new(line: usize, Written { source, address, attribute, reason, until }: Written) -> Self {
        let at = attribute.as_ref().map(|attribute| format!(" {attribute}")).unwrap_or_default();
        let within = source.as_ref().map(|source| format!(" in {source}")).unwrap_or_default();
        let label = printable(&format!("{address}{at}{within}")).into_owned();
        let attribute = attribute.map(|attribute| plain_path(&attribute.to_string()));
        let attribute = attribute.map(|path| ["", ".*", "[*"].map(|below| Pattern::new(&format!("{path}{below}"))));
        Self { line, label, source, address, attribute, reason, until }
    }

    pub fn applies_to(&self, source: &str) -> bool {
        self.source.as_ref().is_none_or(|pattern| pattern.matches(source))
    }

    pub fn covers(&self, finding: &Finding) -> bool {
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
