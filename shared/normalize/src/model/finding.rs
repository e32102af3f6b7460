//! What the judge says about one difference. Everything here is already redacted.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::resource::Unread;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Stable across runs, `moved` blocks and shifted lists.
    pub id: String,
    /// Stands for the resource as `id` does for the finding: it holds no address.
    pub resource_id: String,
    pub address: String,
    #[serde(rename = "type")]
    pub type_name: String,
    /// As Terraform spells it, such as `parameter[2].value`. `None` for the whole resource.
    pub attribute: Option<String>,
    /// The same place with members named by their key, and followed into documents:
    /// `parameter["work_mem"].value`, `policy.Statement["Read"].Action`.
    pub path: Option<String>,
    pub verdict: Verdict,
    pub change: Change,
    pub severity: Severity,
    /// Where `expected` comes from: the state or, where only the configuration differs, the configuration.
    #[serde(default)]
    pub against: Side,
    pub expected: Value,
    /// The live value.
    pub actual: Value,
    /// The values are secret, so `expected` and `actual` only stand in for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sensitive: bool,
    /// What the apply will do. Only a plan knows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Why a harmless difference is not safe to apply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// Drift that a resource in another state could account for.
    #[serde(skip)]
    pub ownable: bool,
}

impl Finding {
    pub(crate) fn is_plainly_harmless(&self) -> bool {
        self.verdict == Verdict::Suppressed && self.warning.is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Changed outside Terraform.
    #[default]
    Drift,
    /// An edit of the configuration that is not applied yet.
    Pending,
    /// A rule shows it to be harmless.
    Suppressed,
    /// The user's configuration silences it.
    Ignored,
}

/// A side that the live value is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    #[default]
    Recorded,
    Desired,
}

/// How `actual` stands to `expected`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    #[default]
    Changed,
    /// Only the live side has it.
    Added,
    /// The live side lacks it. On the whole resource, drift of this kind is a deletion.
    Removed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// A deletion, or a change to access, exposure, encryption, protection, backups or logging.
    High,
    #[default]
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// Overwrites a change that was made outside Terraform.
    Revert,
    Update,
    Replace,
    /// Leaves the live value in place.
    Leave,
    Create,
    Delete,
    Forget,
}

impl Effect {
    /// Completes "the apply will …".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Revert => "revert it",
            Self::Update => "update it",
            Self::Replace => "replace the resource",
            Self::Leave => "leave it in place, and not undo it",
            Self::Create => "create the resource",
            Self::Delete => "destroy the resource",
            Self::Forget => "forget the resource without destroying it",
        }
    }
}

/// A resource, or one attribute of it, that was not compared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unchecked {
    pub address: String,
    pub resource_id: String,
    #[serde(default, rename = "type")]
    pub type_name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attribute: Option<String>,
    #[serde(flatten)]
    pub why: Unread,
}
