//! `[[provider]]`: what a provider block would say, which a state does not keep.

use std::fmt;

use serde::Deserialize;
use truedrift_normalize::Attributes;
use truedrift_sources::ProviderAddress;

use crate::pattern::Pattern;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Provider {
    name: String,
    alias: Option<String>,
    source: Option<Pattern>,
    /// Any value is taken here, since an error about its type would quote it.
    settings: Option<serde_json::Value>,
}

impl Provider {
    pub fn mistake(&self, earlier: &[Self]) -> Option<&'static str> {
        let is_same =
            |other: &Self| (&other.name, &other.alias, &other.source) == (&self.name, &self.alias, &self.source);
        if self.name.is_empty() {
            Some("a provider's name is the last part of its address, such as kubernetes")
        } else if self.settings.as_ref().is_some_and(|settings| !settings.is_object()) {
            Some("settings is a table of the provider block's arguments")
        } else {
            earlier.iter().any(is_same).then_some("this provider is listed twice")
        }
    }

    fn applies_to(&self, source: &str, address: &ProviderAddress) -> bool {
        let before_name = address.provider.strip_suffix(&self.name);
        before_name.is_some_and(|before| before.is_empty() || before.ends_with('/'))
            && (self.alias.is_none() || self.alias == address.alias)
            && self.source.as_ref().is_none_or(|pattern| pattern.matches(source))
    }
}

/// Those of the narrowest table that applies, and of the first among equals. Tables are not merged.
pub(crate) fn settings<'a>(tables: &'a [Provider], source: &str, address: &ProviderAddress) -> Option<&'a Attributes> {
    let applying = tables.iter().filter(|table| table.applies_to(source, address));
    applying.min_by_key(|table| (table.alias.is_none(), table.source.is_none()))?.settings.as_ref()?.as_object()
}

/// Settings hold passwords.
impl fmt::Debug for Provider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Provider").field("name", &self.name).finish_non_exhaustive()
    }
}
