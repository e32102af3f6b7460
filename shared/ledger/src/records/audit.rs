//! What a deployment says of itself to `truedrift status`, and to jobs that share its ledger.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_config::{Pattern, Route, Topic, Watch};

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
    /// The topics that hear everything.
    pub topics: Vec<Topic>,
    /// Where its checks wait.
    pub queue_url: String,
}

/// All that is stored of a deployment.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct StoredAudit {
    /// What release 0.1.0 knows of it.
    #[serde(flatten)]
    pub audit: Audit,
    /// Its other topics. They stand apart, so that a job of that release does not send them everything.
    pub routed: Vec<(Topic, Route)>,
    /// Where its configuration is.
    pub config_url: Option<String>,
    /// The module's `lock_table`.
    pub lock_table: Option<String>,
    /// Where its functions run.
    pub region: Option<String>,
}

impl Audit {
    /// Whether `arn` is that of one of its queues, or of the function that reads them.
    pub fn is_target(&self, arn: &str) -> bool {
        let queue = self.queue_url.rsplit('/').next().unwrap_or_default();
        [format!(":{queue}"), format!(":{}-urgent", self.name)].iter().any(|queue| arn.ends_with(queue))
            || arn.contains(&format!(":function:{}-reconcile", self.name))
    }

    /// Its patterns.
    pub fn watch(&self) -> Watch {
        Watch { include: Some(self.include.clone()), exclude: self.exclude.clone(), lock_table: None }
    }
}
