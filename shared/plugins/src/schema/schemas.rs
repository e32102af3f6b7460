//! All the schemas of one plugin. A type's is parsed when a state first has it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use prost::bytes::Bytes;
use truedrift_normalize::Step;

use super::types::{Fields, Type};
use super::{facts, parse};
use crate::fault::Fault;
use crate::protocol::Version;
use crate::protocol::messages::SchemaReply;

pub(crate) struct Schemas {
    pub settings: Fields,
    protocol: Version,
    lists: BTreeMap<String, Bytes>,
    resources: BTreeMap<String, (Bytes, OnceLock<Option<ResourceSchema>>)>,
}

pub(crate) struct ResourceSchema {
    pub version: i64,
    pub fields: Fields,
    /// The built-in facts of an AWS type may be older than the plugin, and not know of these.
    pub sensitive: Vec<Vec<Step>>,
}

impl Schemas {
    pub fn of(reply: SchemaReply, protocol: Version) -> Result<Self, Fault> {
        let (_, settings) = parse::schema(&reply.provider, protocol).ok_or(Fault::Nonsense)?;
        // An empty reply is valid protobuf, and would make every type look unsupported.
        if reply.resources.is_empty() {
            return Err(Fault::Nonsense);
        }
        let resources = reply.resources.into_iter().map(|(name, encoded)| (name, (encoded, OnceLock::new()))).collect();
        Ok(Self { settings, protocol, lists: reply.lists, resources })
    }

    /// The types that can be listed without naming a parent, each with its filters.
    pub fn lists(&self) -> impl Iterator<Item = (&str, Fields)> {
        let parsed = self
            .lists
            .iter()
            .filter_map(|(name, encoded)| Some((name.as_str(), parse::schema(encoded, self.protocol)?.1)));
        parsed.filter(|(_, filters)| !filters.values().any(|filter| filter.required))
    }

    /// `None` if the plugin lacks the type. From here on, the rules have its facts.
    pub fn resource(&self, type_name: &str) -> Result<Option<&ResourceSchema>, Fault> {
        let Some((encoded, parsed)) = self.resources.get(type_name) else { return Ok(None) };
        let parse = || {
            let (version, fields) = parse::schema(encoded, self.protocol).filter(|(_, fields)| !fields.is_empty())?;
            facts::add(type_name, &fields);
            Some(ResourceSchema { version, sensitive: sensitive(&fields), fields })
        };
        parsed.get_or_init(parse).as_ref().map(Some).ok_or(Fault::Nonsense)
    }
}

fn sensitive(fields: &Fields) -> Vec<Vec<Step>> {
    let mut paths = Vec::new();
    for (name, field) in fields {
        let below = match &field.kind {
            // Terraform keeps a write-only value out of the state because it is a secret.
            _ if field.sensitive || field.write_only => vec![Vec::new()],
            // A path cannot name every key of a map, so the whole map is marked.
            Type::Map(element) => {
                Vec::from_iter(element.fields().and_then(|inner| sensitive(inner).pop()).map(|_| vec![]))
            }
            kind => kind.fields().map(sensitive).unwrap_or_default(),
        };
        paths.extend(below.into_iter().map(|rest| [vec![Step::Key(name.clone())], rest].concat()));
    }
    paths
}
