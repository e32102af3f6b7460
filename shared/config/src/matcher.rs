//! One `[[ignore]]` of the file, and which findings it covers.

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::glob::Glob;
use crate::pattern::Pattern;
use crate::printable::printable;
use crate::target::{ChangeKind, Target, plain_path};
use crate::value::{self, DIGEST_DIGITS};

/// An ignore of the configuration, ready to be matched. Of a list of globs, one has to match.
#[derive(Clone, Debug)]
pub(crate) struct IgnoreMatcher {
    pub line: usize,
    /// Names it in notes.
    pub label: String,
    /// Names it in the ledger, wherever it stands in the file.
    pub key: String,
    pub source: Vec<Glob>,
    pub address: Vec<Glob>,
    /// The attribute itself, and the two ways in which a path goes on below it.
    pub attribute: Option<Vec<Glob>>,
    change: Option<ChangeKind>,
    pub value_digest: Option<String>,
    pub reason: String,
    pub until: Option<Date>,
    /// It is no mistake if it matches nothing.
    pub is_optional: bool,
    pub names_a_source: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    source: Option<PatternText>,
    address: PatternText,
    attribute: Option<PatternText>,
    change: Option<ChangeKind>,
    #[serde(default, deserialize_with = "digest_of_value")]
    value: Option<String>,
    #[serde(default, deserialize_with = "digest")]
    value_digest: Option<String>,
    #[serde(deserialize_with = "reason")]
    reason: String,
    #[serde(default, deserialize_with = "date")]
    until: Option<Date>,
    #[serde(default)]
    optional: bool,
}

/// A [`Pattern`] would fold the stars of `{**}` into one.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct PatternText(pub String);

impl TryFrom<String> for PatternText {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Pattern::try_from(text.clone()).map(|_| Self(text))
    }
}

fn digest_of_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let value = value::from_toml(&toml::Value::deserialize(deserializer)?);
    let mistake = || D::Error::custom("no attribute holds a date, inf or nan; put it in quotes");
    Ok(Some(value::digest(&value.ok_or_else(mistake)?)))
}

fn digest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let text = String::deserialize(deserializer)?;
    if text.len() != DIGEST_DIGITS || !text.chars().all(|c| c.is_ascii_hexdigit()) {
        return Err(D::Error::custom(format!("expected the {DIGEST_DIGITS} hexadecimal digits that the alert gives")));
    }
    Ok(Some(text.to_ascii_lowercase()))
}

pub(crate) fn reason<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    if text.trim().is_empty() { Err(D::Error::custom("an ignore needs a reason")) } else { Ok(text) }
}

pub(crate) fn date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Date>, D::Error> {
    let mistake = || D::Error::custom("expected a date without quotes or a time, such as 2027-03-01");
    let written = toml::value::Datetime::deserialize(deserializer).map_err(|_| mistake())?;
    if written.time.is_some() {
        return Err(mistake());
    }
    written.to_string().parse().map(Some).map_err(|_| mistake())
}

impl IgnoreMatcher {
    pub fn new(line: usize, written: Written) -> Result<Self, String> {
        let Written { source, address, attribute, change, value, value_digest, reason, until, optional } = written;
        if value.is_some() && value_digest.is_some() {
            return Err("an ignore takes `value` or `value_digest`, not both".to_owned());
        }
        let value_digest = value.or(value_digest);
        if let Some(whole) = change.filter(|change| change.is_of_whole_resource())
            && (attribute.is_some() || value_digest.is_some())
        {
            let whole = whole.as_str();
            return Err(format!("change = \"{whole}\" is about the whole resource, so it takes no attribute or value"));
        }

        let part = |lead: &str, pattern: Option<&PatternText>| {
            pattern.map(|pattern| format!("{lead}{}", Pattern::new(&pattern.0))).unwrap_or_default()
        };
        let kind = change.map(|change| format!(", {}", change.as_str())).unwrap_or_default();
        let label = [part("", Some(&address)), part(" ", attribute.as_ref()), part(" in ", source.as_ref()), kind];
        let label = printable(&label.concat()).into_owned();
        let key = value_digest.as_ref().map_or_else(|| label.clone(), |digest| format!("{label} = {}", &digest[..12]));

        let is_strict = change.is_some() || value_digest.is_some();
        let globs = |text: &str| Glob::readings(text, is_strict);
        let attribute = attribute.map(|attribute| {
            let path = plain_path(&attribute.0);
            ["", ".*", "[*"].iter().flat_map(|below| globs(&format!("{path}{below}"))).collect()
        });
        let names_a_source = source.is_some();
        let (source, address) = (globs(source.as_ref().map_or("*", |source| &source.0)), globs(&address.0));
        Ok(Self {
            line,
            label,
            key,
            source,
            address,
            attribute,
            change,
            value_digest,
            reason,
            until,
            is_optional: optional,
            names_a_source,
        })
    }

    /// For any change there.
    pub fn of_place(source: Option<PatternText>, address: PatternText, attribute: Option<PatternText>) -> Self {
        let (change, value, value_digest, reason) = (None, None, None, String::new());
        let written =
            Written { source, address, attribute, change, value, value_digest, reason, until: None, optional: true };
        Self::new(0, written).expect("only values and kinds of change can be at odds")
    }

    pub fn names(&self, source: &str, address: &str) -> bool {
        self.applies_to(source) && matches(&self.address, address)
    }

    pub fn applies_to(&self, source: &str) -> bool {
        matches(&self.source, source)
    }

    pub fn covers(&self, source: &str, target: &Target) -> bool {
        let change = ChangeKind::of(target.finding);
        // To accept that a member is there is not to accept that it is gone.
        let by_default = self.value_digest.is_none() || change != ChangeKind::Removed;
        self.names(source, &target.finding.address)
            && self.attribute.as_ref().is_none_or(|globs| target.paths.iter().any(|path| matches(globs, path)))
            && self.change.map_or(by_default, |wanted| wanted == change)
            && self.value_digest.as_deref().is_none_or(|digest| target.value_digest() == Some(digest))
    }
}

fn matches(globs: &[Glob], text: &str) -> bool {
    globs.iter().any(|glob| glob.matches(text))
}
