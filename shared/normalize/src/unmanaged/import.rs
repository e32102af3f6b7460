//! `import` blocks.

use std::collections::HashMap;

use crate::lead::quoted;
use crate::model::value::Arn;

const LONGEST_NAME: usize = 60;

/// Gives out valid addresses, and none twice.
#[derive(Default)]
pub struct Addresses(HashMap<String, usize>);

impl Addresses {
    /// One that recalls `import_id`.
    pub fn next(&mut self, type_name: &str, import_id: &str) -> String {
        // An ARN or a URL says the most at its end.
        let name = Arn::parse(import_id).map_or(import_id, |arn| arn.resource);
        let name = if name.contains("://") { name.rsplit('/').next().unwrap_or(name) } else { name };
        let name = name
            .split_once("/arn:")
            .map_or(name.to_owned(), |(owner, arn)| format!("{owner}/{}", arn.rsplit('/').next().unwrap_or(arn)));
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("{:.LONGEST_NAME$}", Vec::from_iter(words).join("_").to_lowercase());
        let start = if name.starts_with(|c: char| c.is_ascii_alphabetic()) { "" } else { "_" };
        let address = format!("{type_name}.{start}{name}");
        // No name has a hyphen of its own.
        match *self.0.entry(address.clone()).and_modify(|uses| *uses += 1).or_insert(1) {
            1 => address,
            uses => format!("{address}-{uses}"),
        }
    }
}

/// The block that brings `import_id` to `address`. The id stays text.
pub fn import_block(address: &str, import_id: &str) -> String {
    format!("import {{\n  to = {address}\n  id = {}\n}}", quoted(import_id))
}
