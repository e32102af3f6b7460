//! Which arguments the configuration writes. Their values are never read: they may be secrets.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Error, address, error};

const PART: &str = "configuration";

/// The expressions of each resource block, by its address.
pub(super) struct Configuration<'a>(HashMap<String, Option<&'a RawValue>>);

#[derive(Default, Deserialize)]
struct Root<'a> {
    #[serde(borrow, default)]
    root_module: Module<'a>,
}

#[derive(Default, Deserialize)]
struct Module<'a> {
    #[serde(borrow, default)]
    resources: Vec<Block<'a>>,
    #[serde(default)]
    module_calls: HashMap<String, Call<'a>>,
}

#[derive(Deserialize)]
struct Call<'a> {
    #[serde(borrow, default)]
    module: Module<'a>,
}

#[derive(Deserialize)]
struct Block<'a> {
    address: String,
    #[serde(borrow)]
    expressions: Option<&'a RawValue>,
}

impl<'a> Configuration<'a> {
    pub fn parse(raw: Option<&'a RawValue>) -> Result<Self, Error> {
        let mut blocks = HashMap::new();
        let mut modules = vec![(String::new(), error::optional_part::<Root>(raw, PART)?.root_module)];
        while let Some((path, module)) = modules.pop() {
            blocks.extend(
                module.resources.into_iter().map(|block| (format!("{path}{}", block.address), block.expressions)),
            );
            modules.extend(
                module.module_calls.into_iter().map(|(name, call)| (format!("{path}module.{name}."), call.module)),
            );
        }
        Ok(Self(blocks))
    }

    pub fn declares(&self, address: &str) -> bool {
        self.0.contains_key(&address::without_keys(address))
    }

    /// Dotted names, such as `engine` and `scaling.min_capacity`.
    pub fn written(&self, address: &str) -> Result<Vec<String>, Error> {
        let expressions = self.0.get(&address::without_keys(address)).copied().flatten();
        Ok(arguments(&error::optional_part(expressions, PART)?))
    }
}

fn arguments(block: &Value) -> Vec<String> {
    let mut names = Vec::new();
    for (name, expression) in block.as_object().into_iter().flatten() {
        let inner: Vec<_> = match expression {
            Value::Array(blocks) => blocks.iter().flat_map(arguments).collect(),
            _ if expression.get("constant_value") == Some(&Value::Null) => continue,
            _ if expression.get("constant_value").or(expression.get("references")).is_some() => Vec::new(),
            _ => arguments(expression),
        };
        if inner.is_empty() {
            names.push(name.clone());
        }
        names.extend(inner.into_iter().map(|inner| format!("{name}.{inner}")));
    }
    names
}
