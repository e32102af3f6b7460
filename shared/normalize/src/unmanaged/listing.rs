//! What there is in one part of the cloud.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::resource::{Resource, Unread};

/// What the ledger and alerts call the sweep as a whole. The name of each area starts with it.
pub const SWEEP: &str = "unmanaged:";

/// The service of the types that only a plugin can list.
pub const OTHER_SERVICES: &str = "plugins";

/// One service in one region of one account.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// Its id.
    pub account: String,
    /// `None` for what belongs to no region.
    pub region: Option<String>,
    /// As its IAM actions start.
    pub service: String,
}

/// All that an area has, as far as it could be listed.
#[derive(Clone, Default)]
pub struct Listing {
    /// Managed or not.
    pub objects: Vec<Listed>,
    /// The types that were asked for.
    pub types: Vec<String>,
    /// Those of them that failed, in whole or in part.
    pub unlisted: Vec<Unlisted>,
}

/// One live object.
#[derive(Clone)]
#[non_exhaustive]
pub struct Listed {
    /// What `terraform import` takes.
    pub import_id: String,
    /// As a state would record its names, beside what the rules ask about.
    pub resource: Resource,
}

/// A type of which there may be more than was listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unlisted {
    /// `*` stands for all.
    #[serde(rename = "type")]
    pub type_name: String,
    /// The name of the parent, if only its parts are missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<String>,
    /// What went wrong.
    #[serde(flatten)]
    pub why: Unread,
}

/// What a CloudFormation stack owns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackResource {
    /// Such as `AWS::SQS::Queue`.
    pub type_name: String,
    /// Its id, name or ARN, or several joined by `|`.
    pub physical_id: String,
}

/// Whether the resources of `service` belong to no region.
pub fn is_global(service: &str) -> bool {
    matches!(service, "iam" | "route53")
}

impl Area {
    /// The region of a global service is dropped.
    pub fn new(account: &str, region: Option<&str>, service: &str) -> Self {
        let region = region.filter(|_| !is_global(service)).map(str::to_owned);
        Self { account: account.to_owned(), region, service: service.to_owned() }
    }

    /// What the ledger and alerts call it, in place of a source.
    pub fn name(&self) -> String {
        format!("{SWEEP}{}/{}/{}", self.account, self.region.as_deref().unwrap_or("global"), self.service)
    }
}

impl Listed {
    /// `attributes` is an object. Its `id` is the import id, unless it has another.
    pub fn new(type_name: &str, import_id: impl Into<String>, attributes: Value) -> Self {
        let import_id = import_id.into();
        let mut recorded = if let Value::Object(attributes) = attributes { attributes } else { Default::default() };
        recorded.entry("id").or_insert_with(|| import_id.clone().into());
        let resource = Resource { type_name: type_name.to_owned(), recorded: Some(recorded), ..Resource::default() };
        Self { import_id, resource }
    }

    /// An attribute, which is null if there is none.
    pub fn get(&self, name: &str) -> &Value {
        self.resource.recorded.as_ref().and_then(|recorded| recorded.get(name)).unwrap_or(&Value::Null)
    }

    /// An attribute that is text, or else no text.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).as_str().unwrap_or_default()
    }

    pub(super) fn has_tag(&self, key: &str) -> bool {
        self.get("tags").get(key).is_some()
    }
}

impl Unlisted {
    /// For all of a type.
    pub fn new(type_name: &str, why: Unread) -> Self {
        Self { type_name: type_name.to_owned(), within: None, why }
    }
}
