//! What the judge says about one difference. Everything here is already redacted.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::resource::Unread;

/// One difference, and its verdict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Stable across runs, `moved` blocks and shifted lists.
    pub id: String,
    /// Stands for the resource as `id` does for the finding: it holds no address.
    pub resource_id: String,
    /// The resource's address in its source.
    pub address: String,
    /// The resource's type.
    #[serde(rename = "type")]
    pub type_name: String,
    /// As Terraform spells it, such as `parameter[2].value`. `None` for the whole resource.
    pub attribute: Option<String>,
    /// The same place with members named by their key, and followed into documents:
    /// `parameter["work_mem"].value`, `policy.Statement["Read"].Action`.
    pub path: Option<String>,
    /// Whether it is drift.
    pub verdict: Verdict,
    /// Whether a value changed, came or went.
    pub change: Change,
    /// How much is at stake.
    pub severity: Severity,
    /// Where `expected` comes from: the state or, where only the configuration differs, the configuration.
    #[serde(default)]
    pub against: Side,
    /// The value on the side that `against` names.
    pub expected: Value,
    /// The live value.
    pub actual: Value,
    /// The values are secret, so `expected` and `actual` only stand in for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sensitive: bool,
    /// What the apply will do. Only a plan knows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    /// The ids of the rules that explain it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    /// What those rules saw, or what the change means.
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

/// What a difference is taken for, the strongest first.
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
    /// What the state or manifest last recorded.
    #[default]
    Recorded,
    /// What the configuration asks for.
    Desired,
}

/// How `actual` stands to `expected`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Both sides have a value.
    #[default]
    Changed,
    /// Only the live side has it.
    Added,
    /// The live side lacks it. On the whole resource, drift of this kind is a deletion.
    Removed,
}

/// How much is at stake, the most first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// A deletion, or a change to access, exposure, encryption, protection, backups or logging.
    High,
    /// Any other change.
    #[default]
    Normal,
}

/// What the apply does about a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// Overwrites a change that was made outside Terraform.
    Revert,
    /// Changes the value in place.
    Update,
    /// Destroys the resource and makes it again.
    Replace,
    /// Leaves the live value in place.
    Leave,
    /// Makes the resource.
    Create,
    /// Destroys the resource.
    Delete,
    /// Drops the resource from the state, and leaves it in the cloud.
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
    /// The resource's address in its source.
    pub address: String,
    /// As in a [`Finding`].
    pub resource_id: String,
    /// The resource's type.
    #[serde(default, rename = "type")]
    pub type_name: String,
    /// A top-level attribute, or `None` for the whole resource.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attribute: Option<String>,
    /// What kept it from being compared.
    #[serde(flatten)]
    pub why: Unread,
}
