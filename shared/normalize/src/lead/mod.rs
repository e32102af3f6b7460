//! What helps to act on a finding: where its resource is, who touched it, and how to undo or keep the change.
//!
//! A lead stands beside its finding, whose fields release 0.1.0 has fixed. It holds no secret either.

mod call;
mod hcl;
mod keep;
mod revert;
mod whereabouts;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::call::{Call, Via};
pub(crate) use self::hcl::quoted;
pub use self::revert::Revert;
pub use self::whereabouts::{Whereabouts, gives_away_a_secret, own_arn};
use crate::model::finding::{Finding, Verdict};
use crate::model::resource::Resource;

/// By the id of the finding.
pub type Leads = BTreeMap<String, Lead>;

/// Each part is there where it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Lead {
    /// Where the resource is.
    pub cloud: Whereabouts,
    /// The write calls that touched it since it was last seen clean, newest first. They prove nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed_by: Vec<Call>,
    /// What an apply does about the drift.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revert: Option<Revert>,
    /// The live value, as HCL for the resource's block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<String>,
    /// Only an unmanaged resource has one. Its `keep` is then an `import` block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub import_id: Option<String>,
    /// The address of the managed resource that an unmanaged one was added to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
}

impl Lead {
    /// Without what only open drift has use for.
    #[must_use]
    pub fn of_ended_drift(self) -> Self {
        Self { revert: None, keep: None, ..self }
    }
}

/// The leads of `findings`, which are all of `resource`.
pub fn of<'a>(
    resource: &'a Resource,
    findings: impl IntoIterator<Item = &'a Finding>,
) -> impl Iterator<Item = (String, Lead)> {
    let (cloud, mut wholes) = (Whereabouts::of(resource), keep::Wholes::new());
    findings.into_iter().map(move |finding| {
        let mut lead = Lead { cloud: cloud.clone(), ..Lead::default() };
        // The findings of a manifest name its kind, and Terraform has no say there.
        if finding.verdict == Verdict::Drift && finding.type_name == resource.type_name {
            (lead.revert, lead.keep) =
                (Some(Revert::of(resource, finding)), keep::snippet(resource, finding, &mut wholes));
        }
        (finding.id.clone(), lead)
    })
}
