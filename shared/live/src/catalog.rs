//! Which types can be read, and what their readers cover.

use std::collections::HashMap;
use std::sync::LazyLock;

use truedrift_normalize::facts;

use crate::reader::{PROVIDER_ONLY, Reader, Service};
use crate::services::SERVICES;
#[cfg(feature = "cloudcontrol")]
use crate::services::cloudcontrol;

/// What a reader covers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypeInfo {
    pub name: &'static str,
    /// Named like its SDK crate, and like the Cargo feature that builds it.
    pub service: &'static str,
    pub compared: Vec<&'static str>,
    /// Attributes, each with the reason. A field of a block is dotted.
    pub left_out: Vec<(&'static str, &'static str)>,
    /// The IAM actions that reading it takes.
    pub actions: Vec<&'static str>,
    /// Actions that its CloudFormation schema asks for too, but that return secrets or change things.
    pub withheld: Vec<&'static str>,
    pub note: Option<&'static str>,
}

/// Arguments that mean the same on every type that has them, so that no reader needs to list them.
const COMMONLY_LEFT_OUT: &[(&str, &[&str])] = &[
    ("says where to look for the resource", &["id", "region"]),
    (PROVIDER_ONLY, &["force_delete", "force_destroy", "name_prefix", "skip_destroy", "timeouts"]),
];

static READERS: LazyLock<HashMap<&str, (&Service, &Reader)>> = LazyLock::new(|| {
    let readers = SERVICES.iter().flat_map(|&service| service.readers.iter().map(move |reader| (service, reader)));
    readers.flat_map(|entry| entry.1.names.iter().map(move |&name| (name, entry))).collect()
});

pub(crate) fn reader_for(type_name: &str) -> Option<(&'static Service, &'static Reader)> {
    #[cfg(feature = "cloudcontrol")]
    if cloudcontrol::can_read(type_name) {
        return Some((&cloudcontrol::SERVICE, &cloudcontrol::READER));
    }
    READERS.get(type_name).copied()
}

/// The `aws_*` types that this build can read, by name.
pub fn types() -> Vec<TypeInfo> {
    let mut types: Vec<_> = READERS.keys().filter_map(|name| describe(name)).collect();
    types.sort_by_key(|info| info.name);
    types
}

/// One `aws_*` or `awscc_*` type, if this build can read it.
pub fn describe(type_name: &str) -> Option<TypeInfo> {
    #[cfg(feature = "cloudcontrol")]
    if let Some(info) = cloudcontrol::describe(type_name) {
        return Some(info);
    }
    let (&name, &(service, reader)) = READERS.get_key_value(type_name)?;
    let mut compared = reader.compared.to_vec();
    if compared.contains(&"tags") {
        compared.push("tags_all");
    }
    compared.sort_unstable();
    compared.dedup();

    let mut left_out: Vec<_> = with_reasons(reader.left_out).collect();
    for (attribute, reason) in with_reasons(COMMONLY_LEFT_OUT) {
        let exists = facts::of(name).is_some_and(|facts| facts.child(attribute).is_some());
        if exists && !compared.contains(&attribute) && !left_out.iter().any(|&(listed, _)| listed == attribute) {
            left_out.push((attribute, reason));
        }
    }
    left_out.sort_unstable();
    Some(TypeInfo {
        name,
        service: service.name,
        compared,
        left_out,
        actions: reader.actions.to_vec(),
        withheld: Vec::new(),
        note: reader.note,
    })
}

fn with_reasons(
    groups: &'static [(&'static str, &'static [&'static str])],
) -> impl Iterator<Item = (&'static str, &'static str)> {
    groups.iter().flat_map(|&(reason, attributes)| attributes.iter().map(move |&attribute| (attribute, reason)))
}
