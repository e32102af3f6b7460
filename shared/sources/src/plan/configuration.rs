//! Which arguments the configuration writes. Of their values it asks only whether they are null: they may be secrets.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::address;
use crate::error::{self, Error};

const PART: &str = "configuration";

#[derive(Clone)]
pub(super) struct Configuration<'a> {
    /// Each resource block by its address, with the position of its module.
    blocks: HashMap<String, (Block<'a>, usize)>,
    modules: Vec<Scope<'a>>,
}

/// An argument, as a dotted name such as `engine` or `scaling.min_capacity`.
pub(super) struct Argument {
    pub name: String,
    /// Its expression has parts that a plan does not show, so it may come to null.
    pub may_be_null: bool,
}

/// What gives a module's variables their values.
#[derive(Clone)]
struct Scope<'a> {
    caller: Option<usize>,
    /// The call's arguments or, for the root, the plan's variables.
    inputs: Lazy<'a>,
    variables: Lazy<'a>,
}

#[derive(Clone)]
struct Lazy<'a>(Option<&'a RawValue>, OnceLock<Value>);

/// How sure it is that an expression has a value, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fed {
    Null,
    Maybe,
    Set,
}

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
    variables: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Call<'a> {
    #[serde(borrow, default)]
    module: Module<'a>,
    expressions: Option<&'a RawValue>,
}

#[derive(Clone, Deserialize)]
struct Block<'a> {
    address: String,
    provider_config_key: Option<std::borrow::Cow<'a, str>>,
    #[serde(borrow)]
    expressions: Option<&'a RawValue>,
}

impl<'a> Configuration<'a> {
    pub fn parse(raw: Option<&'a RawValue>, variables: Option<&'a RawValue>) -> Result<Self, Error> {
        let mut configuration = Self { blocks: HashMap::new(), modules: Vec::new() };
        let root = error::optional_part::<Root>(raw, PART)?.root_module;
        let mut calls = vec![(String::new(), None, Call { module: root, expressions: variables })];
        while let Some((path, caller, Call { module, expressions })) = calls.pop() {
            let position = configuration.modules.len();
            let [inputs, variables] = [expressions, module.variables].map(|raw| Lazy(raw, OnceLock::new()));
            configuration.modules.push(Scope { caller, inputs, variables });
            let blocks = module.resources.into_iter();
            configuration.blocks.extend(blocks.map(|block| (format!("{path}{}", block.address), (block, position))));
            let inner = module.module_calls.into_iter();
            calls.extend(inner.map(|(name, call)| (format!("{path}module.{name}."), Some(position), call)));
        }
        Ok(configuration)
    }

    pub fn declares(&self, address: &str) -> bool {
        self.blocks.contains_key(&address::without_keys(address))
    }

    /// The provider configuration that manages a resource.
    pub fn provider(&self, address: &str) -> Option<&str> {
        self.blocks.get(&address::without_keys(address))?.0.provider_config_key.as_deref()
    }

    /// Those that are null, or fed by a variable that is, are not written.
    pub fn written(&self, address: &str) -> Result<Vec<Argument>, Error> {
        let Some((block, module)) = self.blocks.get(&address::without_keys(address)) else { return Ok(Vec::new()) };
        let mut arguments = Vec::new();
        self.add_arguments(&error::optional_part(block.expressions, PART)?, "", *module, &mut arguments);
        Ok(arguments)
    }

    fn add_arguments(&self, block: &Value, above: &str, module: usize, arguments: &mut Vec<Argument>) {
        for (name, expression) in block.as_object().into_iter().flatten() {
            let name = format!("{above}{name}");
            let is_block =
                expression.as_object().is_some_and(|fields| !fields.is_empty() && !fields.contains_key("references"));
            match (expression, expression.get("constant_value")) {
                (_, Some(constant)) => add_constant(constant, name, arguments),
                _ if is_block || expression.is_array() => {
                    let (name, blocks) =
                        (name + ".", expression.as_array().map_or(std::slice::from_ref(expression), Vec::as_slice));
                    blocks.iter().for_each(|block| self.add_arguments(block, &name, module, arguments));
                    arguments.push(Argument { name, may_be_null: false });
                }
                _ => match self.fed(expression, &[], module) {
                    Fed::Null => {}
                    fed => arguments.push(Argument { name, may_be_null: fed == Fed::Maybe }),
                },
            }
        }
    }

    /// `fields` lead from the expression's value to the part that is asked about.
    fn fed(&self, expression: &Value, fields: &[&str], module: usize) -> Fed {
        if let Some(constant) = expression.get("constant_value") {
            return fed_by(constant, fields);
        }
        let references = expression["references"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let by_reference = |reference: &str| match reference.split(['.', '[']).collect::<Vec<_>>()[..] {
            ["var", name, ref own @ ..] if !reference.contains('[') => {
                self.variable(name, &[own, fields].concat(), module)
            }
            ["var" | "local", ..] | ["each", "value", ..] => Fed::Maybe,
            _ => Fed::Set,
        };
        let feds: Vec<_> = references.map(by_reference).collect();
        match feds.iter().min() {
            // A null among several may be the branch that is not taken.
            Some(Fed::Null)
                if expression["references"][0].as_str().is_some_and(|first| by_reference(first) != Fed::Null) =>
            {
                Fed::Maybe
            }
            Some(Fed::Set) | None if !fields.is_empty() => Fed::Maybe,
            least => least.copied().unwrap_or(Fed::Set),
        }
    }

    fn variable(&self, name: &str, fields: &[&str], module: usize) -> Fed {
        let Scope { caller, inputs, variables } = &self.modules[module];
        match (inputs.get().get(name), caller) {
            (Some(input), Some(caller)) => self.fed(input, fields, *caller),
            (Some(input), None) => fed_by(&input["value"], fields),
            (None, _) => variables.get().get(name).map_or(Fed::Maybe, |variable| fed_by(&variable["default"], fields)),
        }
    }
}

impl Lazy<'_> {
    fn get(&self) -> &Value {
        self.1.get_or_init(|| error::optional_part(self.0, PART).unwrap_or_default())
    }
}

/// A field that a constant leaves out may have a default in its variable's type, which a plan does not show.
fn fed_by(constant: &Value, fields: &[&str]) -> Fed {
    match fields {
        _ if constant.is_null() => Fed::Null,
        [] => Fed::Set,
        [field, rest @ ..] => constant.get(field).map_or(Fed::Maybe, |inner| fed_by(inner, rest)),
    }
}

/// An object writes only the fields that it has.
fn add_constant(constant: &Value, name: String, arguments: &mut Vec<Argument>) {
    match constant {
        Value::Null => {}
        Value::Object(fields) => {
            fields.iter().for_each(|(field, inner)| add_constant(inner, format!("{name}.{field}"), arguments));
            arguments.push(Argument { name: name + ".", may_be_null: false });
        }
        _ => arguments.push(Argument { name, may_be_null: false }),
    }
}
