//! The objects of a state: one of version 4 as Terraform and OpenTofu store it, or one that `show -json` prints.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::address;
use crate::error::{self, Error};
use crate::object::{self, Body, Object, PART, Unparsed};
use crate::placement::Providers;
use crate::shown::Values;
use crate::source::{Kind, Snapshot, Source};

/// What a check keeps of each resource, beside its address and its type.
const KEPT_OF_EACH: usize = 400;
/// What it may keep of all of them, however small the state.
const KEPT_OF_ALL: usize = 128 << 20;

pub(crate) enum State<'a> {
    Stored { resources: &'a RawValue, snapshot: Option<Snapshot> },
    Shown { values: &'a RawValue },
}

#[derive(Deserialize)]
struct Block<'a> {
    module: Option<String>,
    mode: String,
    #[serde(rename = "type")]
    type_name: String,
    name: String,
    provider: Option<String>,
    #[serde(borrow)]
    instances: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Instance<'a> {
    #[serde(borrow)]
    index_key: Option<&'a RawValue>,
    status: Option<String>,
    deposed: Option<String>,
    /// With OpenTofu's provider `for_each`, each instance has its own.
    provider: Option<String>,
    attributes: Option<&'a RawValue>,
    sensitive_attributes: Option<&'a RawValue>,
    identity: Option<&'a RawValue>,
    identity_schema_version: Option<&'a RawValue>,
    schema_version: Option<&'a RawValue>,
    private: Option<&'a RawValue>,
}

impl State<'_> {
    pub fn without_resources(&self, is_empty: bool) -> Source {
        const EMPTY: &str = "the state is empty: it holds no managed resources, so nothing was compared";
        Source {
            snapshot: if let Self::Stored { snapshot, .. } = self { snapshot.clone() } else { None },
            notes: Vec::from_iter(is_empty.then(|| EMPTY.to_owned())),
            ..Source::new(Kind::State, Vec::new())
        }
    }

    pub fn parse(&self) -> Result<Source, Error> {
        let (mut providers, mut managed) = (Providers::default(), Vec::new());
        self.for_each(|mut object| {
            let parsed = object.parse(usize::MAX)?;
            let provider = providers.note(object.provider, &parsed.placement);
            managed.extend(parsed.resource.map(|resource| (resource, provider, parsed.placement)));
            Ok(())
        })?;
        let source = self.without_resources(managed.is_empty());
        let placed = managed.into_iter().map(|(mut resource, provider, placement)| {
            let placement = providers.complete(provider, placement);
            (resource.account, resource.region) = (placement.account, placement.region);
            resource
        });
        Ok(Source { resources: placed.collect(), ..source })
    }

    /// Holds one object at a time.
    pub fn for_each(&self, mut visit: impl FnMut(Object) -> Result<(), Error>) -> Result<(), Error> {
        let (Self::Stored { resources: json, .. } | Self::Shown { values: json }) = self;
        let mut room = KEPT_OF_ALL.max(2 * json.get().len());
        let mut visit = |object: Object| {
            let kept = KEPT_OF_EACH + object.address.len() + object.type_name.len();
            room = room.checked_sub(kept).ok_or(Error::TooManyResources)?;
            visit(object)
        };
        match self {
            Self::Stored { .. } => error::for_each(json, PART, |block: Block| block.for_each(&mut visit)),
            Self::Shown { .. } => {
                error::part::<Values>(json, PART)?.into_resources().iter().try_for_each(|shown| visit(shown.object()))
            }
        }
    }
}

impl Block<'_> {
    fn for_each(&self, visit: &mut impl FnMut(Object) -> Result<(), Error>) -> Result<(), Error> {
        /// The list of resources, a block, its list of instances and one of those.
        const DEPTH: usize = 4;
        let Some(instances) = self.instances else { return Ok(()) };
        let module = self.module.as_deref().unwrap_or_default();
        let dot = if module.is_empty() { "" } else { "." };
        error::for_each(instances, PART, |instance: Instance| {
            if !instance.index_key.is_none_or(|key| object::is_light(key.get())) {
                return Err(Error::Damaged { part: PART });
            }
            let key = address::instance_key(&error::optional_part(instance.index_key, PART)?);
            let address = format!("{module}{dot}{}.{}{key}", self.type_name, self.name);
            visit(Object {
                address: address::with_deposed_key(&address, instance.deposed.as_deref()),
                mode: &self.mode,
                type_name: &self.type_name,
                provider: instance.provider.as_deref().or(self.provider.as_deref()).unwrap_or_default(),
                identity: instance.identity.map(RawValue::get),
                for_provider: Unparsed {
                    schema_version: instance.schema_version,
                    identity_schema_version: instance.identity_schema_version,
                    private: instance.private,
                },
                body: Body {
                    attributes: instance.attributes.map(RawValue::get),
                    marks: instance.sensitive_attributes.map(RawValue::get),
                    is_shown: false,
                    is_tainted: instance.status.as_deref() == Some("tainted"),
                    is_deposed: instance.deposed.is_some(),
                    is_too_heavy: false,
                },
                depth: DEPTH,
            })
        })
    }
}
