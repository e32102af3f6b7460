//! The top level of a JSON source, which says what kind it is. Its parts stay unparsed until they are needed.

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
pub(crate) struct Envelope<'a> {
    // A raw state
    pub version: Option<&'a RawValue>,
    pub serial: Option<u64>,
    pub lineage: Option<String>,
    #[serde(borrow)]
    pub resources: Option<&'a RawValue>,
    pub backend: Option<&'a RawValue>,
    pub encryption_version: Option<&'a RawValue>,

    // `show -json`
    pub format_version: Option<String>,
    pub values: Option<&'a RawValue>,
    pub planned_values: Option<&'a RawValue>,
    pub resource_changes: Option<&'a RawValue>,
    pub resource_drift: Option<&'a RawValue>,
    pub deferred_changes: Option<&'a RawValue>,
    pub prior_state: Option<&'a RawValue>,
    pub configuration: Option<&'a RawValue>,
    pub variables: Option<&'a RawValue>,
    pub timestamp: Option<String>,
    pub errored: Option<bool>,
    pub complete: Option<bool>,

    /// Only the plan that HCP Terraform redacts for display has it.
    pub plan_format_version: Option<&'a RawValue>,
    #[serde(rename = "apiVersion")]
    pub kubernetes_version: Option<&'a RawValue>,
    #[serde(rename = "@level")]
    pub log_level: Option<&'a RawValue>,
}
