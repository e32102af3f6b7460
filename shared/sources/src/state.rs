//! A version 4 state, as Terraform and OpenTofu store it.

use serde::Deserialize;
use serde_json::Value;
use truedrift_normalize::{Attributes, Cause, Live, Resource, Step, Unread};

use crate::envelope::Envelope;
use crate::placement::{self, Providers};
use crate::{Error, Kind, Snapshot, Source, address, error, marks};

#[derive(Deserialize)]
struct Block {
    module: Option<String>,
    mode: String,
    #[serde(rename = "type")]
    type_name: String,
    name: String,
    provider: Option<String>,
    instances: Option<Vec<Instance>>,
}

#[derive(Deserialize)]
struct Instance {
    #[serde(default)]
    index_key: Value,
    status: Option<String>,
    deposed: Option<String>,
    /// With OpenTofu's provider `for_each`, each instance has its own.
    provider: Option<String>,
    attributes: Option<Attributes>,
    sensitive_attributes: Option<Vec<Vec<Value>>>,
    #[serde(default)]
    identity: Value,
}

/// One object of a state, in either of its forms.
pub(crate) struct Object<'a> {
    pub address: &'a str,
    pub mode: &'a str,
    pub type_name: &'a str,
    pub provider: &'a str,
    pub attributes: Option<Attributes>,
    pub identity: &'a Value,
    pub sensitive: Vec<Vec<Step>>,
    pub is_tainted: bool,
    pub deposed: Option<&'a str>,
}

pub(crate) fn parse(envelope: &Envelope) -> Result<Source, Error> {
    const PART: &str = "the list of resources";
    let blocks: Vec<Block> = error::part(envelope.resources.ok_or(Error::Damaged { part: PART })?, PART)?;
    let mut providers = Providers::default();
    for block in blocks {
        let module = block.module.filter(|module| !module.is_empty()).map(|module| module + ".").unwrap_or_default();
        for instance in block.instances.unwrap_or_default() {
            let key = address::instance_key(&instance.index_key);
            let object = Object {
                address: &format!("{module}{}.{}{key}", block.type_name, block.name),
                mode: &block.mode,
                type_name: &block.type_name,
                provider: instance.provider.as_deref().or(block.provider.as_deref()).unwrap_or_default(),
                attributes: instance.attributes,
                identity: &instance.identity,
                sensitive: instance.sensitive_attributes.iter().flatten().map(|path| steps(path)).collect(),
                is_tainted: instance.status.as_deref() == Some("tainted"),
                deposed: instance.deposed.as_deref(),
            };
            object.add_to(&mut providers)?;
        }
    }
    let snapshot = envelope.serial.zip(envelope.lineage.clone()).map(|(serial, lineage)| Snapshot { serial, lineage });
    Ok(Source { snapshot, ..finish(providers) })
}

/// A step that cannot be read ends the path, which then covers more and never less.
fn steps(path: &[Value]) -> Vec<Step> {
    path.iter().map_while(|step| marks::step(step["value"].get("value").unwrap_or(&step["value"]))).collect()
}

impl Object<'_> {
    pub fn add_to(mut self, providers: &mut Providers) -> Result<(), Error> {
        match (self.mode, &self.attributes) {
            ("managed", _) => {}
            ("data", Some(attributes)) => {
                providers.note(self.provider, &placement::of_data_source(self.type_name, attributes));
                return Ok(());
            }
            ("data" | "ephemeral", _) => return Ok(()),
            _ => return Err(Error::Damaged { part: "a resource's mode" }),
        }
        let live = match &mut self.attributes {
            _ if self.deposed.is_some() => Live::Unread(Unread::new(Cause::Superseded, "the next apply destroys it")),
            None => {
                let detail = "it is stored in the form of Terraform 0.11; `terraform apply -refresh-only` rewrites it";
                Live::Unread(Unread::new(Cause::Unsupported, detail))
            }
            Some(attributes) => {
                // A creation that failed halfway leaves null in whatever the provider had yet to read.
                attributes.retain(|_, value| !(self.is_tainted && value.is_null()));
                Live::Unasked
            }
        };
        let placement =
            self.attributes.as_ref().map(|attributes| placement::of(self.type_name, attributes, self.identity));
        let resource = Resource {
            address: address::with_deposed_key(self.address, self.deposed),
            type_name: self.type_name.to_owned(),
            recorded: self.attributes,
            live,
            sensitive: self.sensitive,
            ..Resource::default()
        };
        providers.add(self.provider, placement.unwrap_or_default(), resource);
        Ok(())
    }
}

pub(crate) fn finish(providers: Providers) -> Source {
    let mut source = Source::new(Kind::State, providers.into_resources());
    if source.resources.is_empty() {
        source.notes.push("the state is empty: it holds no managed resources, so nothing was compared".to_owned());
    }
    source
}
