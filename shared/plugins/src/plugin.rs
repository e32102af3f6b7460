//! One plugin that runs and is configured, and the read of one resource through it.

use std::path::Path;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use truedrift_normalize::{Attributes, Cause, Resource, Unread};
use truedrift_sources::Provenance;

use crate::fault::{Fault, failed};
use crate::installed::Installed;
use crate::process::Process;
use crate::protocol::Client;
use crate::protocol::messages::{DynamicValue, ListRequest, ReadRequest};
use crate::schema::{Cache, Fields, Schemas};
use crate::settings::Settings;
use crate::{diagnosis, quirks, sides, wire};

pub(crate) struct Plugin {
    installed: Installed,
    client: Client,
    schemas: Schemas,
    process: Process,
}

/// What a plugin is started with.
#[derive(Default)]
pub(crate) struct Launch {
    pub settings: Settings,
    pub variables: Vec<(&'static str, String)>,
}

/// "Gone" is the plugin's word, and no proof.
pub(crate) enum Answer {
    Found,
    Gone,
}

impl Plugin {
    pub async fn start(
        installed: &Installed,
        launch: &Launch,
        cache: Option<&Path>,
        timeout: Duration,
    ) -> Result<Self, Unread> {
        let provider = installed.name();
        launch.settings.check_whereabouts(provider)?;
        let mut process = Process::spawn(installed, &launch.variables)
            .map_err(|error| failed(format!("the {provider} plugin cannot be started: {error}")))?;
        let connect = async {
            let (version, socket) = process.handshake(provider).await?;
            Client::connect(&socket, version, timeout).await
        };
        let meet = async {
            let client = tokio::time::timeout(timeout, connect).await.unwrap_or(Err(Fault::Silent(timeout)))?;
            let cache = cache.and_then(|folder| Cache::of(folder, &installed.program, client.version));
            let (schemas, settings) = schemas_and_settings(&client, cache, &launch.settings, provider).await?;
            Ok((client, schemas, settings))
        };
        let (client, schemas, settings) = match meet.await {
            Ok(met) => met,
            Err(fault) => {
                process.end().await;
                return Err(diagnosis::explain(fault, provider, std::iter::empty()));
            }
        };
        let plugin = Self { installed: installed.clone(), client, schemas, process };
        match plugin.client.configure(settings).await {
            Ok(()) => Ok(plugin),
            Err(fault) => {
                let why = plugin.explain(fault);
                plugin.stop().await;
                Err(why)
            }
        }
    }

    /// Fills in `resource` if it is found.
    pub async fn read(&self, resource: &mut Resource, provenance: &Provenance) -> Result<Answer, Fault> {
        let (type_name, version) = (resource.type_name.as_str(), provenance.schema_version);
        let unsupported = |why: &str| {
            let plugin = format!("{} plugin {}", self.installed.name(), self.installed.version);
            Fault::from(Unread::new(Cause::Unsupported, format!("the {plugin} {why}")))
        };
        let schema = self.schemas.resource(type_name)?.ok_or_else(|| unsupported("does not have this type"))?;
        // The AWS plugin would take such a state without a word, and misread it.
        if version > schema.version {
            return Err(unsupported("is older than the one that wrote the state"));
        }
        let private = BASE64_STANDARD.decode(&provenance.private);
        let private = private.map_err(|_| failed("the provider's private data in the state is damaged"))?;
        let stored = serde_json::to_string(&resource.recorded).expect("JSON values have a text");

        let state = self.client.upgrade_state(type_name, version, stored).await?;
        let upgraded = wire::decode(&schema.fields, &state.msgpack)?.ok_or(Fault::Nonsense)?;
        let identity = match provenance.identity.clone() {
            Some((version, json)) => match self.client.upgrade_identity(type_name, version, json).await {
                Ok(identity) => Some(identity),
                // An older plugin knows no identities, and reads without them.
                Err(Fault::Refusal(_) | Fault::Nonsense) => None,
                Err(fault) => return Err(fault),
            },
            None => None,
        };
        let request = ReadRequest { type_name: type_name.to_owned(), state: Some(state), private, identity };
        let (state, warnings) = self.client.read(request).await?;
        let live = match state {
            Some(state) => wire::decode(&schema.fields, &state.msgpack)?,
            None if quirks::says_gone_by_an_empty_reply(type_name) => None,
            None => return Err(Fault::Nonsense),
        };
        let Some(live) = live.filter(|live| !quirks::means_gone(type_name, live, &warnings)) else {
            return Ok(Answer::Gone);
        };
        sides::fill_in(resource, schema, version, [upgraded, live]);
        Ok(Answer::Found)
    }

    /// The types that it can list.
    pub fn lists(&self) -> Vec<(String, Fields)> {
        self.schemas.lists().map(|(name, filters)| (name.to_owned(), filters)).collect()
    }

    /// Every object of a type, without what its schema calls secret.
    pub async fn list(&self, type_name: &str, filters: &Fields) -> Result<Vec<Attributes>, Fault> {
        let schema = self.schemas.resource(type_name)?.ok_or(Fault::Nonsense)?;
        let filters =
            Some(DynamicValue { msgpack: wire::encode(filters, &Attributes::new()).or(Err(Fault::Nonsense))? });
        let request = ListRequest { type_name: type_name.to_owned(), filters, with_objects: true, limit: i64::MAX };
        let decode = |object: &DynamicValue| {
            let mut attributes = wire::decode(&schema.fields, &object.msgpack)?.ok_or(Fault::Nonsense)?;
            attributes
                .retain(|name, _| schema.fields.get(name).is_some_and(|field| !field.sensitive && !field.write_only));
            Ok(attributes)
        };
        self.client.list(request).await?.iter().map(decode).collect()
    }

    pub fn explain(&self, fault: Fault) -> Unread {
        diagnosis::explain(fault, self.installed.name(), self.schemas.settings.keys().map(String::as_str))
    }

    pub async fn stop(self) {
        self.client.shut_down().await;
        self.process.end().await;
    }
}

async fn schemas_and_settings(
    client: &Client,
    cache: Option<Cache>,
    settings: &Settings,
    provider: &str,
) -> Result<(Schemas, Vec<u8>), Fault> {
    let with_settings = |reply| {
        let schemas = Schemas::of(reply, client.version)?;
        let encoded = settings.encode(provider, &schemas.settings)?;
        Ok((schemas, encoded))
    };
    // A setting is required or not by the environment of the day, so only a fresh schema can refuse one.
    if let Some(Ok(cached)) = cache.as_ref().and_then(Cache::load).map(with_settings) {
        return Ok(cached);
    }
    let reply = client.schema().await?;
    cache.iter().for_each(|cache| cache.store(&reply));
    with_settings(reply)
}
