//! `[unmanaged]`: where a sweep looks, and what it leaves out.

use jiff::civil::Date;
use serde::Deserialize;
use serde::de::Error;
use truedrift_normalize::is_region;
use truedrift_normalize::unmanaged::{Area, Listed, Stray};

use crate::glob::Glob;
use crate::matcher::{self, PatternText};

/// The settings of a sweep for unmanaged resources.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Unmanaged {
    /// In place of those that the sources use.
    #[serde(deserialize_with = "regions")]
    pub regions: Vec<String>,
    /// The `name` of each deployment of truedrift, beside the one whose ledger is in use.
    pub deployments: Vec<String>,
    ignore: Vec<Ignore>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
struct Ignore {
    source: Option<Glob>,
    type_name: Option<Glob>,
    id: Option<Glob>,
    /// The key, and the value.
    tag: Option<(Glob, Glob)>,
    reason: String,
    until: Option<Date>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    source: Option<PatternText>,
    #[serde(rename = "type")]
    type_name: Option<PatternText>,
    id: Option<PatternText>,
    tag: Option<PatternText>,
    #[serde(deserialize_with = "matcher::reason")]
    reason: String,
    #[serde(default, deserialize_with = "matcher::date")]
    until: Option<Date>,
}

impl Default for Unmanaged {
    fn default() -> Self {
        Self { regions: Vec::new(), deployments: vec!["truedrift".to_owned()], ignore: Vec::new() }
    }
}

fn regions<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let regions = Vec::<String>::deserialize(deserializer)?;
    if regions.iter().all(|region| is_region(region)) {
        Ok(regions)
    } else {
        Err(D::Error::custom("expected regions such as eu-west-1"))
    }
}

impl TryFrom<Written> for Ignore {
    type Error = &'static str;

    fn try_from(Written { source, type_name, id, tag, reason, until }: Written) -> Result<Self, Self::Error> {
        if [&source, &type_name, &id, &tag].iter().all(|pattern| pattern.is_none()) {
            return Err("this ignore would cover everything: give it a type, an id, a tag or a source");
        }
        let glob = |text: &str| Glob::readings(text, true).remove(0);
        let [source, type_name, id] = [source, type_name, id].map(|pattern| pattern.map(|pattern| glob(&pattern.0)));
        let tag = tag.map(|tag| {
            tag.0.split_once('=').map_or((glob(&tag.0), glob("*")), |(key, value)| (glob(key), glob(value)))
        });
        Ok(Self { source, type_name, id, tag, reason, until })
    }
}

impl Ignore {
    fn is_for(&self, area: &Area, type_name: &str) -> bool {
        self.type_name.as_ref().is_none_or(|glob| glob.matches(type_name))
            && self.source.as_ref().is_none_or(|glob| glob.matches(&area.name()))
    }
}

impl Unmanaged {
    /// Whether an ignore could go by the tags of such an object.
    pub fn needs_tags(&self, area: &Area, type_name: &str) -> bool {
        self.ignore.iter().any(|ignore| ignore.tag.is_some() && ignore.is_for(area, type_name))
    }

    /// The reason of the first ignore that covers `object` `today`.
    pub fn ignoring(&self, area: &Area, object: &Listed, stray: &Stray, today: Date) -> Option<&str> {
        let names = [&stray.id, &stray.import_id, object.text("id"), object.text("name"), object.text("arn")];
        let has_tag = |(key, value): &(Glob, Glob)| {
            let mut tags = object.get("tags").as_object().into_iter().flatten();
            tags.any(|(own, text)| key.matches(own) && value.matches(text.as_str().unwrap_or_default()))
        };
        let covers = |ignore: &&Ignore| {
            ignore.is_for(area, &stray.type_name)
                && ignore.until.is_none_or(|until| until >= today)
                && ignore.id.as_ref().is_none_or(|glob| names.iter().any(|name| !name.is_empty() && glob.matches(name)))
                && ignore.tag.as_ref().is_none_or(has_tag)
        };
        self.ignore.iter().find(covers).map(|ignore| ignore.reason.as_str())
    }
}
