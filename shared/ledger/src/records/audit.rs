//! What a deployment says of itself to `truedrift status`, and to jobs that share its ledger.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_config::{Pattern, Topic, Watch};

/// A deployment as its last audit saw it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Audit {
    /// The deployment's.
    pub name: String,
    /// When the audit ran.
    pub audited_at: Timestamp,
    /// The buckets that it watches.
    pub buckets: BTreeSet<String>,
    /// The keys that it watches in them.
    pub include: Vec<Pattern>,
    /// Those among them that it leaves out.
    pub exclude: Vec<Pattern>,
    /// Where its alerts go.
    pub topics: Vec<Topic>,
    /// Where its checks wait.
    pub queue_url: String,
}

impl Audit {
    /// Its patterns.
    pub fn watch(&self) -> Watch {
        Watch { include: Some(self.include.clone()), exclude: self.exclude.clone(), lock_table: None }
    }
}
