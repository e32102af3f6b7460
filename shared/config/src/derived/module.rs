//! The files of one module, in either syntax, with overrides merged in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::Body;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::outcome::Error;

/// The top-level blocks that matter here, and how many labels each has.
const KINDS: [(&str, usize); 4] = [("locals", 0), ("module", 1), ("provider", 1), ("resource", 2)];

#[derive(Default)]
pub(super) struct Module {
    /// By kind and labels. A provider's label includes its alias.
    blocks: BTreeMap<Vec<String>, Block>,
    files: usize,
}

pub(super) struct Block {
    pub file: PathBuf,
    /// Those of a nested block go by a dotted name: `lifecycle.ignore_changes`.
    arguments: BTreeMap<String, Expression>,
}

impl Block {
    pub fn get(&self, name: &str) -> Option<&Expression> {
        self.arguments.get(name).filter(|value| !value.is_null())
    }

    /// The pattern for its instance keys.
    pub fn instances(&self) -> &'static str {
        if self.get("count").or(self.get("for_each")).is_some() { "[*]" } else { "" }
    }
}

impl Module {
    pub fn read(dir: &Path) -> Result<Self, Error> {
        let mut module = Self::default();
        for path in files_in_load_order(dir)? {
            if path.extension().is_some_and(|extension| extension == "json") {
                module.add_json(&path, &read_json(&path)?);
            } else {
                module.add_native(&path, &read_native(&path)?);
            }
            module.files += 1;
        }
        Ok(module)
    }

    pub fn is_empty(&self) -> bool {
        self.files == 0
    }

    pub fn resources(&self) -> impl Iterator<Item = (&str, &str, &Block)> {
        self.all("resource").map(|(labels, block)| (labels[0].as_str(), labels[1].as_str(), block))
    }

    pub fn calls(&self) -> impl Iterator<Item = (&str, &Block)> {
        self.all("module").map(|(labels, block)| (labels[0].as_str(), block))
    }

    /// Leaves out a block with no settings, which only makes room for one that the caller passes in.
    pub fn providers(&self) -> impl Iterator<Item = (String, &Block)> {
        self.all("provider")
            .filter(|(_, block)| block.arguments.keys().any(|name| name != "alias" && name != "version"))
            .map(|(labels, block)| (labels[0].clone(), block))
    }

    pub fn local(&self, name: &str) -> Option<&Expression> {
        self.all("locals").find_map(|(_, block)| block.get(name))
    }

    fn all(&self, kind: &'static str) -> impl Iterator<Item = (&[String], &Block)> {
        self.blocks.iter().filter(move |(key, _)| key[0] == kind).map(|(key, block)| (&key[1..], block))
    }

    fn add(&mut self, file: &Path, mut key: Vec<String>, arguments: BTreeMap<String, Expression>) {
        if let ([kind, name], Some(alias)) = (key.as_mut_slice(), arguments.get("alias").and_then(Expression::as_str))
            && kind == "provider"
        {
            *name = format!("{name}.{alias}");
        }
        let block = self.blocks.entry(key).or_insert_with(|| Block { file: file.into(), arguments: BTreeMap::new() });
        block.arguments.extend(arguments);
    }

    fn add_native(&mut self, file: &Path, body: &Body) {
        for block in body.blocks().filter(|block| KINDS.contains(&(block.ident.as_str(), block.labels.len()))) {
            let key = [block.ident.as_str()].into_iter().chain(block.labels.iter().map(|label| label.as_str()));
            self.add(file, key.map(str::to_owned).collect(), native_arguments("", &block.body).into_iter().collect());
        }
    }

    fn add_json(&mut self, file: &Path, document: &Value) {
        for (kind, labels) in KINDS {
            let mut level = vec![(vec![kind.to_owned()], &document[kind])];
            for _ in 0..labels {
                level = level
                    .iter()
                    .flat_map(|(key, value)| json_blocks(value).flatten().map(move |member| (key, member)))
                    .filter(|(_, (label, _))| *label != "//")
                    .map(|(key, (label, value))| (key.iter().chain([label]).cloned().collect(), value))
                    .collect();
            }
            for (key, value) in level {
                for body in json_blocks(value) {
                    self.add(file, key.clone(), json_arguments(body));
                }
            }
        }
    }
}

fn native_arguments(prefix: &str, body: &Body) -> Vec<(String, Expression)> {
    let own =
        body.attributes().map(|attribute| (format!("{prefix}{}", attribute.key.as_str()), attribute.value.clone()));
    let nested = body.blocks().flat_map(|block| {
        let labels: String = block.labels.iter().map(|label| format!("{}.", label.as_str())).collect();
        native_arguments(&format!("{prefix}{}.{labels}", block.ident.as_str()), &block.body)
    });
    own.chain(nested).collect()
}

/// JSON writes one block as an object, and several as an array of them.
fn json_blocks(value: &Value) -> impl Iterator<Item = &Map<String, Value>> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_object)
}

fn json_arguments(body: &Map<String, Value>) -> BTreeMap<String, Expression> {
    let mut arguments = BTreeMap::new();
    for (name, value) in body {
        // JSON does not tell a nested block from a map, so an object counts as both.
        for (inner, value) in json_blocks(value).flat_map(json_arguments) {
            arguments.insert(format!("{name}.{inner}"), value);
        }
        arguments.insert(name.clone(), json_expression(value));
    }
    arguments
}

fn json_expression(value: &Value) -> Expression {
    match value {
        Value::Null => Expression::null(),
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => number.to_string().parse().unwrap_or_else(|_| Expression::null()),
        // A string is a template. One that does not parse is as unknown as one that refers to something.
        Value::String(text) if text.contains("${") => {
            let sole = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')?.parse().ok());
            sole.unwrap_or_else(|| hcl_edit::Ident::new("template").into())
        }
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => Expression::Array(items.iter().map(json_expression).collect()),
        Value::Object(members) => Expression::Object(
            members
                .iter()
                .map(|(key, value)| (ObjectKey::Expression(key.as_str().into()), json_expression(value)))
                .collect(),
        ),
    }
}

/// As the engines load them: `x.tofu` in place of `x.tf`, and overrides last.
fn files_in_load_order(dir: &Path) -> Result<Vec<PathBuf>, Error> {
    let unreadable = |source| Error::Read { path: dir.into(), source };
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let native_name = name.strip_suffix(".json").unwrap_or(&name);
        let Some((stem, extension @ ("tf" | "tofu"))) = native_name.rsplit_once('.') else { continue };
        if name.starts_with('.') || path.is_dir() {
            continue;
        }
        let is_override = stem == "override" || stem.ends_with("_override");
        let slot = (is_override, stem.to_owned(), name.ends_with(".json"));
        if extension == "tofu" || !files.contains_key(&slot) {
            files.insert(slot, path);
        }
    }
    Ok(files.into_values().collect())
}

fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = fs::read(path).map_err(|source| Error::Read { path: path.into(), source })?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

// The parsers' own messages would quote the input, which may be a secret.

fn read_native(path: &Path) -> Result<Body, Error> {
    hcl_edit::parser::parse_body(&read_text(path)?).map_err(|error| Error::Syntax {
        path: path.into(),
        line: error.location().line(),
        message: error.message().to_owned(),
    })
}

pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    serde_json::from_str(&read_text(path)?).map_err(|error| Error::Syntax {
        path: path.into(),
        line: error.line(),
        message: "not the JSON that Terraform reads".to_owned(),
    })
}
