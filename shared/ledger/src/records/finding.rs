//! A finding as format 1 spells it, whatever reports come to say of one.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use truedrift_normalize::{Change, Effect, Finding, Severity, Side, Verdict};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Finding")]
pub(super) struct StoredFinding {
    id: String,
    resource_id: String,
    address: String,
    #[serde(rename = "type")]
    type_name: String,
    attribute: Option<String>,
    path: Option<String>,
    verdict: Verdict,
    change: Change,
    severity: Severity,
    #[serde(default)]
    against: Side,
    expected: Value,
    actual: Value,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sensitive: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    effect: Option<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip)]
    ownable: bool,
}
