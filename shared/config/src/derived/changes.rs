//! `lifecycle { ignore_changes = … }`.

use std::collections::BTreeSet;

use hcl_edit::expr::{Expression, TraversalOperator};

use super::module::Block;
use super::outcome::Derived;
use super::spelling::key_step;
use crate::glob::escape;
use crate::ignore::Ignore;

/// Every attribute. An ignore without one would hide the resource's deletion too.
const ALL: &str = "*";

/// Where a function's ZIP comes from. AWS never returns these: new code shows as a new hash.
const CODE_LOCATIONS: [&str; 4] = ["filename", "s3_bucket", "s3_key", "s3_object_version"];
/// While one of these is set and heeded, it is Terraform that ships new code.
const CODE_VERSIONS: [&str; 4] = ["code_sha256", "image_uri", "s3_object_version", "source_code_hash"];

pub(super) fn derive(address: &str, type_name: &str, resource: &Block, ignore_hash: bool, derived: &mut Derived) {
    let mut attributes = BTreeSet::new();
    for entry in resource.get("lifecycle.ignore_changes").into_iter().flat_map(entries) {
        match attribute(entry) {
            Some(attribute) => drop(attributes.insert(attribute)),
            None => derived.warnings.push(format!(
                "{}: an entry of ignore_changes on {address} is no plain attribute; write its ignore by hand",
                resource.file.display()
            )),
        }
    }

    let mut ignore = |attribute: &str, reason: &str| {
        let (address, attribute) = (address.to_owned(), Some(attribute.to_owned()));
        derived.ignores.push(Ignore { address, attribute, reason: reason.to_owned(), ..Ignore::default() });
    };
    if type_name == "aws_lambda_function" {
        attributes.extend(ignore_hash.then(|| "source_code_hash".to_owned()));
        if pipeline_ships_code(resource, &attributes) {
            attributes.remove("code_sha256");
            ignore("code_sha256", "Terraform ignores this function's code, so a pipeline ships it");
        }
        attributes.retain(|attribute| !CODE_LOCATIONS.contains(&attribute.as_str()));
    }
    for attribute in &attributes {
        ignore(attribute, "listed in ignore_changes");
    }
}

fn pipeline_ships_code(function: &Block, ignored: &BTreeSet<String>) -> bool {
    CODE_LOCATIONS.iter().chain(&CODE_VERSIONS).any(|argument| ignored.contains(*argument))
        && CODE_VERSIONS.iter().all(|argument| ignored.contains(*argument) || function.get(argument).is_none())
}

fn entries(ignore_changes: &Expression) -> Vec<&Expression> {
    match ignore_changes {
        Expression::Array(entries) => entries.iter().collect(),
        all => vec![all],
    }
}

fn attribute(entry: &Expression) -> Option<String> {
    match entry {
        // JSON, and Terraform before 0.12, quote each entry.
        Expression::String(text) if text.as_str() == "*" => Some(ALL.to_owned()),
        Expression::String(text) => attribute(&text.parse().ok()?),
        Expression::Variable(name) => Some(
            match name.as_str() {
                "all" => ALL,
                "tags_all" => "tags",
                name => name,
            }
            .to_owned(),
        ),
        Expression::Traversal(traversal) => {
            let steps = traversal.operators.iter().map(|operator| step(operator.value()));
            [attribute(&traversal.expr)].into_iter().chain(steps).collect()
        }
        _ => None,
    }
}

fn step(operator: &TraversalOperator) -> Option<String> {
    match operator {
        TraversalOperator::GetAttr(name) => Some(key_step(name.as_str())),
        TraversalOperator::LegacyIndex(index) => Some(format!("[{}]", index.value())),
        TraversalOperator::Index(Expression::Number(index)) => Some(format!("[{}]", index.value())),
        // To Terraform a star is part of the key.
        TraversalOperator::Index(Expression::String(key)) => Some(key_step(&escape(key))),
        _ => None,
    }
}
