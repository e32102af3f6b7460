//! `provider "aws" { ignore_tags { … } }`.

use std::collections::{BTreeMap, BTreeSet};

use hcl_edit::expr::{Expression, TraversalOperator};

use super::module::{Block, Module};
use super::spelling::key_step;
use crate::glob::escape;
use crate::ignore::Ignore;

const EVERY_AWS_RESOURCE: &str = "*aws_*";

/// Where a type keeps tags besides `tags`.
const MORE_TAGS: [(&str, &str); 3] =
    [("aws_autoscaling_group", "tag"), ("aws_instance", "root_block_device[0].tags"), ("aws_instance", "volume_tags")];

/// How many locals and calls a list may go through. It is what ends a cycle of locals.
const MAX_DEPTH: usize = 16;

/// The tags that one provider configuration ignores, each as the step after `tags` in an attribute.
#[derive(Clone, Default)]
pub(super) struct IgnoredTags(BTreeSet<String>);

impl IgnoredTags {
    pub fn of(provider: &Block, module: &Module, warnings: &mut Vec<String>) -> Self {
        let mut warn = |what: &str| {
            warnings.push(format!("{}: {what}; write its ignore by hand", provider.file.display()));
        };
        if provider.get("dynamic.ignore_tags.for_each").is_some() {
            warn("ignore_tags is a dynamic block");
        }
        let mut list = |name: &str| {
            let found = provider.get(name).map(|list| strings(list, module, 0)).unwrap_or_default();
            if found.iter().any(Option::is_none) {
                warn(&format!("a part of {name} is known only when Terraform runs"));
            }
            found.into_iter().flatten().map(|key| escape(&key))
        };

        let mut steps: BTreeSet<_> = list("ignore_tags.keys").map(|key| key_step(&key)).collect();
        for prefix in list("ignore_tags.key_prefixes") {
            // The rest of the key decides which of the two spellings it gets.
            steps.insert(key_step(&format!("{prefix}*")));
            steps.extend(Some(key_step(&prefix)).filter(|step| step.starts_with('.')).map(|step| step + "*"));
        }
        Self(steps)
    }
}

/// The members of a list, with `None` for each part that the files alone do not settle.
fn strings(expression: &Expression, module: &Module, depth: usize) -> Vec<Option<String>> {
    let members = |inner| strings(inner, module, depth + 1);
    match expression {
        _ if depth > MAX_DEPTH => vec![None],
        Expression::String(text) => vec![Some(text.value().clone())],
        Expression::Array(items) => items.iter().flat_map(members).collect(),
        Expression::Parenthesis(parenthesis) => members(parenthesis.inner()),
        Expression::FuncCall(call)
            if matches!(
                call.name.name.as_str(),
                "concat" | "distinct" | "flatten" | "setunion" | "tolist" | "toset"
            ) =>
        {
            call.args.iter().flat_map(members).collect()
        }
        _ => local(expression, module).map_or_else(|| vec![None], members),
    }
}

fn local<'a>(reference: &Expression, module: &'a Module) -> Option<&'a Expression> {
    let traversal = reference.as_traversal()?;
    let ("local", [name]) = (traversal.expr.as_variable()?.as_str(), traversal.operators.as_slice()) else {
        return None;
    };
    match name.value() {
        TraversalOperator::GetAttr(name) => module.local(name.as_str()),
        _ => None,
    }
}

/// Gathers which resources each tag is ignored on.
#[derive(Default)]
pub(super) struct TagIgnores {
    resources: usize,
    addresses_by_attribute: BTreeMap<String, Vec<String>>,
}

impl TagIgnores {
    pub fn add(&mut self, address: String, type_name: &str, ignored: Option<&IgnoredTags>) {
        if !type_name.starts_with("aws_") {
            return;
        }
        self.resources += 1;
        let more = MORE_TAGS.iter().filter(|(owner, _)| *owner == type_name).map(|(_, place)| *place);
        for place in more.chain(["tags"]) {
            for step in ignored.into_iter().flat_map(|ignored| &ignored.0) {
                self.addresses_by_attribute.entry(format!("{place}{step}")).or_default().push(address.clone());
            }
        }
    }

    pub fn into_ignores(self) -> Vec<Ignore> {
        let mut ignores = Vec::new();
        for (attribute, mut addresses) in self.addresses_by_attribute {
            if addresses.len() == self.resources {
                addresses = vec![EVERY_AWS_RESOURCE.to_owned()];
            }
            ignores.extend(addresses.into_iter().map(|address| Ignore {
                address,
                attribute: Some(attribute.clone()),
                reason: "listed in the provider's ignore_tags".to_owned(),
                ..Ignore::default()
            }));
        }
        ignores
    }
}
