//! `[accounts]`: one role for many accounts.

use serde::Deserialize;
use truedrift_normalize::is_account_id;

const PLACEHOLDER: &str = "{account}";

/// The role that is assumed in each allowed account.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Accounts {
    role: String,
    allow: Vec<String>,
    external_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    role: String,
    allow: Vec<String>,
    external_id: Option<String>,
}

impl TryFrom<Written> for Accounts {
    type Error = &'static str;

    fn try_from(Written { role, allow, external_id }: Written) -> Result<Self, Self::Error> {
        let is_external_id = |id: &String| {
            (2..=1224).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || "_+=,.@:/-".contains(c))
        };
        if account_of_role(&role) != Some(PLACEHOLDER) {
            Err("expected a role with {account} in place of the id: arn:aws:iam::{account}:role/NAME")
        } else if allow.is_empty() || !allow.iter().all(|id| id == "*" || is_account_id(id)) {
            Err("`allow` lists account ids of 12 digits, or \"*\" for any that a state names")
        } else if !external_id.iter().all(is_external_id) {
            Err("an external id has 2 to 1224 letters, digits or any of _ + = , . @ : / -")
        } else {
            Ok(Self { role, allow, external_id })
        }
    }
}

impl Accounts {
    /// The ARN of the role in `account`, if that is allowed.
    pub fn role_in(&self, account: &str) -> Option<String> {
        let is_allowed = is_account_id(account) && self.allow.iter().any(|id| id == "*" || id == account);
        is_allowed.then(|| self.role.replace(PLACEHOLDER, account))
    }

    /// The ARNs that a policy must let truedrift assume.
    pub fn roles(&self) -> impl Iterator<Item = String> {
        self.allow.iter().map(|id| self.role.replace(PLACEHOLDER, id))
    }

    /// What the roles' trust policies ask for.
    pub fn external_id(&self) -> Option<&str> {
        self.external_id.as_deref()
    }
}

pub(crate) fn account_of_role(arn: &str) -> Option<&str> {
    match arn.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["arn", _, "iam", "", account, resource] if resource.starts_with("role/") => Some(account),
        _ => None,
    }
}
