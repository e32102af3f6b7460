//! The providers' plugins that the module pins.

mod store;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use truedrift_alert::runtime::plugins::{Pin, PinnedPlugins};
use truedrift_check::bucket::Buckets;
use truedrift_plugins::{Installed, Plugins, platform};

use self::store::Store;

/// Lasts as long as the function is warm.
pub struct Pinned {
    pins: Arc<BTreeMap<String, Pin>>,
    store: Arc<Store>,
    schemas: PathBuf,
}

impl Pinned {
    /// Fetches nothing, since Lambda gives a function ten seconds to start.
    pub fn new(buckets: &Buckets, pinned: &PinnedPlugins) -> Self {
        let folder = std::env::temp_dir().join("truedrift-plugins");
        let schemas = folder.join("schemas");
        Self { pins: Arc::new(pinned.programs.clone()), store: Arc::new(Store::new(buckets, pinned, folder)), schemas }
    }

    /// For one invocation, so that no failure or credential is carried into the next.
    pub fn plugins(&self) -> Arc<Plugins> {
        let installed = self.pins.iter().map(|(provider, pin)| Installed {
            provider: provider.clone(),
            version: pin.version.clone(),
            platform: platform(),
            program: self.store.program(pin),
        });
        let (pins, store) = (self.pins.clone(), self.store.clone());
        Arc::new(Plugins::of(installed.collect()).caching_schemas_in(&self.schemas).preparing(move |plugin| {
            let (pin, store) = (pins[&plugin.provider].clone(), store.clone());
            Box::pin(async move { store.fetch(&pin).await })
        }))
    }
}
