//! Follows a root module through the modules that it calls.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hcl_edit::expr::{Expression, ObjectKey, TraversalOperator};
use serde::Deserialize;

use super::changes;
use super::module::{self, Block, Module};
use super::outcome::{Derived, Error};
use super::tags::{IgnoredTags, TagIgnores};

/// Reads the root module in `root` and all that it calls. `data_dir` is where `init` put its downloads.
pub fn derive(root: &Path, data_dir: &Path) -> Result<Derived, Error> {
    let mut walk =
        Walk { root, downloads: downloads(data_dir)?, derived: Derived::default(), tags: TagIgnores::default() };
    walk.visit(&Call::default(), &[])?;
    walk.derived.ignores.extend(walk.tags.into_ignores());
    Ok(walk.derived)
}

/// One use of a module. The default is the root.
#[derive(Default)]
struct Call {
    /// Relative to the root.
    dir: PathBuf,
    /// The names of the calls that lead here.
    names: Vec<String>,
    /// What its resources' addresses start with.
    prefix: String,
    /// By the name that the module knows each provider configuration by: `aws`, `aws.west`.
    providers: BTreeMap<String, IgnoredTags>,
    /// terraform-aws-modules/lambda cannot take an `ignore_changes`, and has this input instead.
    ignore_source_code_hash: bool,
}

struct Walk<'a> {
    root: &'a Path,
    downloads: BTreeMap<String, PathBuf>,
    derived: Derived,
    tags: TagIgnores,
}

impl Walk<'_> {
    fn visit(&mut self, call: &Call, callers: &[PathBuf]) -> Result<(), Error> {
        let dir = self.root.join(&call.dir);
        let real = dir.canonicalize().map_err(|source| Error::Read { path: dir.clone(), source })?;
        if callers.contains(&real) {
            return Err(Error::Cycle(call.prefix.trim_end_matches('.').to_owned()));
        }
        let module = Module::read(&dir)?;
        if callers.is_empty() && module.is_empty() {
            return Err(Error::NoFiles(dir));
        }

        let mut providers = call.providers.clone();
        for (name, provider) in module.providers() {
            providers.insert(name, IgnoredTags::of(provider, &module, &mut self.derived.warnings));
        }
        for (type_name, name, resource) in module.resources() {
            let address = format!("{}{type_name}.{name}{}", call.prefix, resource.instances());
            changes::derive(&address, type_name, resource, call.ignore_source_code_hash, &mut self.derived);
            let provider = resource.get("provider").and_then(provider_name);
            let implied = type_name.split('_').next().unwrap_or_default();
            self.tags.add(address, type_name, providers.get(provider.as_deref().unwrap_or(implied)));
        }

        let callers = [callers, &[real]].concat();
        for (name, block) in module.calls() {
            let child = self.child(call, name, block, &providers)?;
            self.visit(&child, &callers)?;
        }
        Ok(())
    }

    fn child(
        &self,
        parent: &Call,
        name: &str,
        block: &Block,
        providers: &BTreeMap<String, IgnoredTags>,
    ) -> Result<Call, Error> {
        let names = [parent.names.as_slice(), &[name.to_owned()]].concat();
        let address = format!("{}module.{name}{}", parent.prefix, block.instances());
        let dir = match block.get("source").and_then(Expression::as_str) {
            Some(source) if source.starts_with("./") || source.starts_with("../") => parent.dir.join(source),
            _ => self.downloads.get(&names.join(".")).ok_or_else(|| Error::NotDownloaded(address.clone()))?.clone(),
        };

        let mut inherited = providers.clone();
        inherited.retain(|name, _| !name.contains('.'));
        for (inner, outer) in block.get("providers").and_then(Expression::as_object).into_iter().flatten() {
            let inner = match inner {
                ObjectKey::Ident(name) => Some(name.as_str().to_owned()),
                ObjectKey::Expression(reference) => provider_name(reference),
            };
            let outer = provider_name(outer.expr()).and_then(|name| providers.get(&name));
            inherited.extend(inner.map(|inner| (inner, outer.cloned().unwrap_or_default())));
        }

        Ok(Call {
            dir,
            names,
            prefix: format!("{address}."),
            providers: inherited,
            ignore_source_code_hash: block.get("ignore_source_code_hash").and_then(Expression::as_bool) == Some(true),
        })
    }
}

/// `aws` or `aws.alias`, without the instance key that OpenTofu allows after it.
fn provider_name(reference: &Expression) -> Option<String> {
    match reference {
        Expression::String(name) => Some(name.value().clone()),
        Expression::Variable(name) => Some(name.as_str().to_owned()),
        Expression::Traversal(traversal) => match traversal.operators.first()?.value() {
            TraversalOperator::GetAttr(alias) => {
                Some(format!("{}.{}", provider_name(&traversal.expr)?, alias.as_str()))
            }
            _ => None,
        },
        _ => None,
    }
}

/// The folder of each module that `init` downloaded, by the dotted names of the calls that lead to it.
fn downloads(data_dir: &Path) -> Result<BTreeMap<String, PathBuf>, Error> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Manifest {
        modules: Vec<Download>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Download {
        key: String,
        dir: PathBuf,
    }

    let path = data_dir.join("modules/modules.json");
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let manifest: Manifest = module::read_json(&path)?;
    Ok(manifest.modules.into_iter().map(|download| (download.key, download.dir)).collect())
}
