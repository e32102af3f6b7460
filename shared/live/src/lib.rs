//! Read-only AWS readers that answer in Terraform's vocabulary.

use std::collections::BTreeMap;
use std::sync::Arc;

use aws_config::SdkConfig;
use truedrift_normalize::Resource;

/// Credentials and rate limits, kept from one source to the next. Making one sends no request.
pub struct Session {}

#[derive(Clone, Default)]
pub struct ReadOptions {
    /// For resources that name no region. The SDK's own region comes after it.
    pub default_region: Option<String>,
    /// What is not read by then is unchecked.
    pub deadline: Option<tokio::time::Instant>,
    /// Told how many more resources are done.
    pub progress: Option<Arc<dyn Fn(usize) + Send + Sync>>,
}

/// What a reader covers.
pub struct TypeInfo {
    pub name: &'static str,
    pub compared: Vec<&'static str>,
    /// Attributes, each with the reason.
    pub left_out: Vec<(&'static str, &'static str)>,
    pub actions: Vec<&'static str>,
    pub note: Option<&'static str>,
}

/// The `aws_*` types that this build can read, by name.
pub fn types() -> Vec<TypeInfo> {
    Vec::new()
}

/// One `aws_*` or `awscc_*` type, if this build can read it.
pub fn describe(_type_name: &str) -> Option<TypeInfo> {
    None
}

impl Session {
    /// `roles` names the role to assume for each account id.
    pub fn new(_aws: &SdkConfig, _roles: BTreeMap<String, String>) -> Self {
        Self {}
    }

    /// Fills in the live side of every resource that is still `Live::Unasked`. One failed read never fails the others.
    pub async fn read(&self, _resources: &mut [Resource], _options: &ReadOptions) {}
}
