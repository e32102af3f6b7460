//! The provider's configuration, which a state does not keep.

use truedrift_normalize::{Attributes, Unread};

use crate::fault::failed;
use crate::quirks;
use crate::schema::Fields;
use crate::wire::{self, Mistake};

/// It holds passwords, so it is not `Debug`.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Settings {
    /// The user's. One that the provider lacks is a mistake.
    pub given: Attributes,
    /// Ours, which outrank the user's. One that this version of the provider lacks is left out.
    pub imposed: Attributes,
}

impl Settings {
    /// As the plugin takes them. What is not set is left to its environment variables and defaults.
    pub fn encode(&self, provider: &str, schema: &Fields) -> Result<Vec<u8>, Unread> {
        let has = |name: &str| schema.contains_key(name);
        let owned = |(name, value): (&str, _)| (name.to_owned(), value);
        let mut all = Attributes::from_iter(quirks::defaults(provider).into_iter().map(owned));
        all.retain(|name, _| has(name));
        all.extend(self.given.clone());
        let imposed = self.imposed.clone().into_iter().chain(quirks::overrides(has).into_iter().map(owned));
        all.extend(imposed.filter(|(name, _)| has(name)));
        wire::encode(schema, &all).map_err(|mistake| {
            failed(match mistake {
                Mistake::Missing(name) => format!("the {provider} plugin needs `{name}`: {WHERE}"),
                Mistake::Unknown(name) => format!("the {provider} plugin has no setting `{name}`: {WHERE}"),
                Mistake::WrongType(name, wanted) => {
                    format!("the {provider} plugin takes {wanted} for `{name}`: {WHERE}")
                }
            })
        })
    }

    /// Refuses settings that, with the environment, do not say where the provider's server is.
    pub fn check_whereabouts(&self, provider: &str) -> Result<(), Unread> {
        let Some(quirks::Whereabouts { settings, variables }) = quirks::whereabouts(provider) else { return Ok(()) };
        let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if settings.iter().any(|name| self.given.contains_key(*name)) || variables.iter().any(is_set) {
            return Ok(());
        }
        let (settings, variables) = (settings.join("` or `"), variables.join(" or "));
        Err(failed(format!(
            "the {provider} plugin needs `{settings}` in a [[provider]] of truedrift.toml, or {variables}"
        )))
    }
}

const WHERE: &str = "see [[provider]] in truedrift.toml";

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::schema::{Field, Type};

    fn sent(provider: &str, schema: &[(&str, Type)], given: Value) -> Value {
        let schema =
            Fields::from_iter(schema.iter().map(|(name, kind)| (name.to_string(), Field::plain(kind.clone()))));
        let settings = Settings { given: given.as_object().unwrap().clone(), ..Settings::default() };
        wire::decode(&schema, &settings.encode(provider, &schema).unwrap()).ok().flatten().unwrap().into()
    }

    #[test]
    fn no_setting_lets_a_provider_write_while_it_is_configured() {
        let vault = sent("vault", &[("skip_child_token", Type::Bool)], json!({"skip_child_token": false}));
        assert_eq!(vault, json!({"skip_child_token": true}));

        let (old, new) =
            (("skip_provider_registration", Type::Bool), ("resource_provider_registrations", Type::String));
        assert_eq!(sent("azurerm", std::slice::from_ref(&old), json!({})), json!({"skip_provider_registration": true}));
        assert_eq!(
            sent("azurerm", &[old, new], json!({"resource_provider_registrations": "all"})),
            json!({"skip_provider_registration": null, "resource_provider_registrations": "none"})
        );
    }
}
