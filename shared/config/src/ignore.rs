//! An `[[ignore]]` table, as `truedrift ignores` writes it for the user.

use std::fmt;

use jiff::civil::Date;
use truedrift_normalize::Finding;
use truedrift_sources::Kind;

use crate::glob::escape;
use crate::printable::printable;

/// Displays as the table that a user would write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ignore {
    /// A pattern for the name of the source. `None` is every source.
    pub source: Option<String>,
    /// A pattern for the resource's address.
    pub address: String,
    /// A pattern for the attribute. `None` is the whole resource.
    pub attribute: Option<String>,
    /// Why the difference is accepted.
    pub reason: String,
    /// The last day, in UTC, on which it holds.
    pub until: Option<Date>,
}

impl Ignore {
    /// Covers every value of the attribute of `finding`; [`suggested_ignore`](crate::suggested_ignore) covers only one.
    /// Its reason is blank, so that it does not parse until one is given.
    pub fn silencing(source: &str, kind: Option<Kind>, finding: &Finding) -> Self {
        Self {
            // Tomorrow's plan may have another name.
            source: (kind != Some(Kind::Plan)).then(|| escape(source)),
            address: escape(&finding.address),
            attribute: finding.path.as_deref().or(finding.attribute.as_deref()).map(escape),
            ..Self::default()
        }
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
