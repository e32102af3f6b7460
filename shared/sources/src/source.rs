//! What a source holds, whatever its kind.

use truedrift_normalize::Resource;

/// A state, plan or manifest with its resources parsed.
#[derive(Clone)]
pub struct Source {
    /// What it is.
    pub kind: Kind,
    /// Managed resources. Those of a plan come with their live side.
    pub resources: Vec<Resource>,
    /// How many more resources a plan shows to be the same on every side.
    pub unchanged: usize,
    /// Only a raw state has one.
    pub snapshot: Option<Snapshot>,
    /// When a plan was made.
    pub planned_at: Option<String>,
    /// What limits the check, such as a partial plan.
    pub notes: Vec<String>,
    /// Why the source cannot be taken for clean, such as a plan that ended in an error.
    pub fault: Option<String>,
}

/// The kinds of source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A state, as it is stored or as `terraform show -json` prints it.
    State,
    /// The JSON of a saved plan.
    Plan,
    /// Kubernetes objects.
    Manifest,
}

/// Which version of which state a source is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Snapshot {
    /// Grows with each write.
    pub serial: u64,
    /// Stays the same for the life of a state.
    pub lineage: String,
}

impl Source {
    pub(crate) fn new(kind: Kind, resources: Vec<Resource>) -> Self {
        Self { kind, resources, unchanged: 0, snapshot: None, planned_at: None, notes: Vec::new(), fault: None }
    }
}
