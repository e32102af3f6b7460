//! What a state keeps of a resource for its provider's sake.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::value::RawValue;

use crate::error::Error;
use crate::object::Unparsed;
use crate::state::State;

/// Which provider wrote a resource, and what that provider wants back when it reads it. It may hold secrets.
#[non_exhaustive]
pub struct Provenance {
    /// The configuration that manages it.
    pub provider: Arc<ProviderAddress>,
    /// The version of the type's schema that its attributes follow.
    pub schema_version: i64,
    /// The provider's own notes, in base64.
    pub private: String,
    /// The version of the identity's schema, and the identity as JSON.
    pub identity: Option<(i64, String)>,
}

/// A provider configuration, as a state names it. Any part may be any text.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct ProviderAddress {
    /// Such as `registry.terraform.io/hashicorp/aws`.
    pub provider: String,
    /// With OpenTofu's `for_each`, it ends in the instance's key. `show -json` leaves it out.
    pub alias: Option<String>,
    /// The module that holds the provider block, or nothing for the root.
    pub module: String,
}

impl ProviderAddress {
    /// The root module's default configuration of `provider`.
    pub fn new(provider: &str) -> Self {
        Self { provider: provider.to_owned(), alias: None, module: String::new() }
    }

    fn parse(text: &str) -> Self {
        let of_today = text.split_once("provider[\"").and_then(|(module, rest)| {
            let (provider, alias) = rest.split_once("\"]")?;
            Some((module, provider.to_owned(), alias))
        });
        // Terraform 0.12 knew only HashiCorp's namespace, and wrote `provider.aws.west`.
        let of_0_12 = || {
            let (module, rest) = text.rsplit_once("provider.")?;
            let (name, alias) = rest.split_once('.').unwrap_or((rest, ""));
            Some((module, format!("registry.terraform.io/hashicorp/{name}"), alias))
        };
        let (module, provider, alias) = of_today.or_else(of_0_12).unwrap_or(("", text.to_owned(), ""));
        let alias = Some(alias.trim_start_matches('.').to_owned()).filter(|alias| !alias.is_empty());
        Self { provider, alias, module: module.trim_end_matches('.').to_owned() }
    }

    /// Such as `aws`.
    pub fn name(&self) -> &str {
        self.provider.rsplit('/').next().unwrap_or_default()
    }
}

/// Of each managed resource, by its address.
pub(crate) fn of(state: &State) -> Result<HashMap<String, Provenance>, Error> {
    // A version that cannot be read counts as newer than any plugin's.
    let version = |json: Option<&RawValue>| json.map_or(0, |json| json.get().parse().unwrap_or(i64::MAX));
    let (mut providers, mut all) = (HashMap::new(), HashMap::new());
    state.for_each(|object| {
        let provider = providers.entry(object.provider.to_owned());
        let provider = provider.or_insert_with_key(|text| Arc::new(ProviderAddress::parse(text))).clone();
        let Unparsed { schema_version, identity_schema_version, private } = object.for_provider;
        let provenance = Provenance {
            provider,
            schema_version: version(schema_version),
            private: private.and_then(|json| serde_json::from_str(json.get()).ok()).unwrap_or_default(),
            identity: object.identity.map(|json| (version(identity_schema_version), json.to_owned())),
        };
        all.extend((object.mode == "managed").then_some((object.address, provenance)));
        Ok(())
    })?;
    Ok(all)
}

#[cfg(test)]
mod tests {
    use crate::Document;

    #[test]
    fn every_spelling_of_a_provider_is_taken_apart() {
        const AWS: &str = "registry.terraform.io/hashicorp/aws";
        for (text, module, alias) in [
            (r#"provider["registry.terraform.io/hashicorp/aws"]"#, "", None),
            (r#"module.db.provider["registry.terraform.io/hashicorp/aws"].west"#, "module.db", Some("west")),
            (r#"provider["registry.terraform.io/hashicorp/aws"].each["a.b"]"#, "", Some(r#"each["a.b"]"#)),
            ("module.provider.provider.aws.west", "module.provider", Some("west")),
            (AWS, "", None),
        ] {
            let address = super::ProviderAddress::parse(text);
            assert_eq!((&*address.provider, &*address.module, address.alias.as_deref()), (AWS, module, alias));
        }
    }

    #[test]
    fn a_small_and_a_large_state_give_the_same_provenance() {
        let state = r#"{"version": 4, "resources": [
            {"mode": "managed", "type": "a_b", "name": "c", "provider": "provider[\"x/y/a\"]", "instances": [{
                "index_key": 0, "schema_version": 2, "private": "bnVsbA==", "attributes": {},
                "identity_schema_version": 1, "identity": {"name":"c"}}]},
            {"mode": "data", "type": "a_b", "name": "c", "instances": [{"index_key": 0, "attributes": {}}]}]}"#;
        for outlined_from in [0, usize::MAX] {
            let document = Document::parse_outlining(state.into(), outlined_from).unwrap();
            let found = document.provenance("a_b.c[0]").unwrap();
            assert_eq!((found.provider.name(), found.schema_version, &*found.private), ("a", 2, "bnVsbA=="));
            assert_eq!(found.identity, Some((1, r#"{"name":"c"}"#.to_owned())));
        }
    }
}
