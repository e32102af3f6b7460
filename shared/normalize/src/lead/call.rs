//! A write call, as CloudTrail recorded it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// It has none of the call's parameters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// When it was made.
    pub time: Timestamp,
    /// The caller's ARN, or the name of an AWS service.
    pub actor: String,
    /// The first caller of a chain of roles, where one was set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_identity: Option<String>,
    /// Such as `rds:ModifyDBCluster`.
    pub action: String,
    /// What it was made with, as far as the caller says.
    pub via: Via,
    /// CloudTrail's id, by which the whole event is found.
    pub event_id: String,
}

/// What a call was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Via {
    /// The AWS console.
    Console,
    /// The AWS command line, or the tools for PowerShell.
    Cli,
    /// An AWS provider, under Terraform or a relative.
    Terraform,
    /// An AWS service, on its own or for the actor.
    Service,
    /// Any other program.
    #[serde(other)]
    Other,
}

impl Call {
    /// More would bury the newest.
    pub const MOST_KEPT: usize = 5;

    /// Adds `more` to `calls`, which then has the newest few, each once and the newest first.
    pub fn merge(calls: &mut Vec<Self>, more: impl IntoIterator<Item = Self>) {
        calls.extend(more);
        calls.sort_by(|a, b| (b.time, &b.event_id).cmp(&(a.time, &a.event_id)));
        calls.dedup_by(|a, b| a.event_id == b.event_id);
        calls.truncate(Self::MOST_KEPT);
    }
}

impl Via {
    /// Follows the name of the action.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Console => "in the console",
            Self::Cli => "on the command line",
            Self::Terraform => "through Terraform",
            Self::Service => "by an AWS service",
            Self::Other => "by a program",
        }
    }
}
