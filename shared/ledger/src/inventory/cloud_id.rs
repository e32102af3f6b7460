//! What a resource is found by.

use super::layout;

/// Stands for an account or region that is not known, or that says nothing.
const ANY: &str = "any";

/// A name, with where it is valid as far as that is known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CloudId {
    name: String,
    account: String,
    region: String,
}

impl CloudId {
    /// Where either side leaves the `account` or `region` open, it fits any.
    pub fn new(name: &str, account: Option<&str>, region: Option<&str>) -> Self {
        let is_plain = |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let in_a_key = |text: Option<&str>| text.filter(is_plain).unwrap_or(ANY).to_owned();
        Self { name: layout::of_id(name), account: in_a_key(account), region: in_a_key(region) }
    }

    /// What all of this name are listed under.
    pub(super) fn topic(&self) -> &str {
        &self.name
    }

    /// As a holding and the key of a pointer have it.
    pub(super) fn stored(&self) -> String {
        format!("{}/{}/{}", self.name, self.account, self.region)
    }

    /// Whether a `stored` one may be the same.
    pub(super) fn fits(&self, stored: &str) -> bool {
        let fits = |own: &str, other: &str| own == other || own == ANY || other == ANY;
        matches!(stored.split('/').collect::<Vec<_>>()[..], [name, account, region]
            if name == self.name && fits(&self.account, account) && fits(&self.region, region))
    }
}
