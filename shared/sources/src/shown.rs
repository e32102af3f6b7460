//! A state as `terraform show -json` prints it, alone or as the `prior_state` of a plan.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use truedrift_normalize::{Attributes, Step};

use crate::placement::Providers;
use crate::state::{self, Object};
use crate::{Error, Source, error, marks};

const PART: &str = "the list of resources";

#[derive(Default, Deserialize)]
pub(crate) struct Values<'a> {
    #[serde(borrow, default)]
    root_module: Module<'a>,
}

#[derive(Default, Deserialize)]
struct Module<'a> {
    #[serde(borrow, default)]
    resources: Vec<Shown<'a>>,
    #[serde(default)]
    child_modules: Vec<Module<'a>>,
}

#[derive(Deserialize)]
pub(crate) struct Shown<'a> {
    #[serde(borrow)]
    pub address: Cow<'a, str>,
    pub mode: &'a str,
    #[serde(borrow, rename = "type")]
    pub type_name: Cow<'a, str>,
    #[serde(borrow, default)]
    provider_name: Cow<'a, str>,
    values: Option<&'a RawValue>,
    sensitive_values: Option<&'a RawValue>,
    identity: Option<&'a RawValue>,
    #[serde(default)]
    tainted: bool,
    pub deposed_key: Option<&'a str>,
}

impl<'a> Values<'a> {
    pub fn into_resources(self) -> Vec<Shown<'a>> {
        let (mut resources, mut modules) = (Vec::new(), vec![self.root_module]);
        while let Some(module) = modules.pop() {
            resources.extend(module.resources);
            modules.extend(module.child_modules.into_iter().rev());
        }
        resources
    }
}

impl Shown<'_> {
    pub fn attributes(&self) -> Result<Option<Attributes>, Error> {
        error::optional_part(self.values, PART)
    }

    pub fn sensitive(&self) -> Result<Vec<Vec<Step>>, Error> {
        marks::marked(self.sensitive_values, PART)
    }
}

pub(crate) fn parse(values: &RawValue) -> Result<Source, Error> {
    let mut providers = Providers::default();
    for shown in error::part::<Values>(values, PART)?.into_resources() {
        let object = Object {
            address: &shown.address,
            mode: shown.mode,
            type_name: &shown.type_name,
            provider: &shown.provider_name,
            attributes: shown.attributes()?,
            identity: &error::optional_part::<Value>(shown.identity, PART)?,
            sensitive: shown.sensitive()?,
            is_tainted: shown.tainted,
            deposed: shown.deposed_key,
        };
        object.add_to(&mut providers)?;
    }
    Ok(state::finish(providers))
}
