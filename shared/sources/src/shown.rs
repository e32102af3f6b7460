//! A state as `terraform show -json` prints it, alone or as the `prior_state` of a plan.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;
use truedrift_normalize::{Attributes, Step};

use crate::error::{self, Error};
use crate::object::{Body, Object, PART, Unparsed};
use crate::{address, marks};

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

#[derive(Clone, Deserialize)]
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
    identity_schema_version: Option<&'a RawValue>,
    schema_version: Option<&'a RawValue>,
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
    pub fn text(&self) -> Option<&str> {
        self.values.map(RawValue::get)
    }

    pub fn attributes(&self) -> Result<Option<Attributes>, Error> {
        error::optional_part(self.values, PART)
    }

    pub fn sensitive(&self) -> Result<Vec<Vec<Step>>, Error> {
        marks::marked(self.sensitive_values, PART)
    }

    pub fn object(&self) -> Object<'_> {
        Object {
            address: address::with_deposed_key(&self.address, self.deposed_key),
            mode: self.mode,
            type_name: &self.type_name,
            provider: &self.provider_name,
            identity: self.identity.map(RawValue::get),
            for_provider: Unparsed {
                schema_version: self.schema_version,
                identity_schema_version: self.identity_schema_version,
                private: None,
            },
            body: Body {
                attributes: self.values.map(RawValue::get),
                marks: self.sensitive_values.map(RawValue::get).filter(|marks| marks.contains("true")),
                is_shown: true,
                is_tainted: self.tainted,
                is_deposed: self.deposed_key.is_some(),
                is_too_heavy: false,
            },
            depth: 0,
        }
    }
}
