//! Values that the service computes, and that are all there is to see of a change.

use serde_json::Value;

use super::{guard, secrets, switch};
use crate::model::pattern::{matches, words};
use crate::model::resource::Attributes;
use crate::model::value;
use crate::place::{Place, Role};
use crate::tables::row::Fact;

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Witness {
    Deleted,
    Content,
    Identity,
    Birth,
    Rewrite,
    /// A read-only flag or status.
    TurnedOff,
    /// A read-only flag that says who can reach the resource.
    MadePublic,
}

// Patterns for the words of a last name.
const HASHES: &str = "*_sha256_|*_sha1_|*_sha512_|*_md5*|*_checksum*|*_hash_|*_digest_|*_crc32c_";
const IDENTITIES: &str = "_unique_id_|_uid_|*_uuid_|*_guid_|_object_id_|_principal_id_|_numeric_id_";
const BIRTHS: &str = "_arn_|_created_|_created_at_|_created_on_|_created_time_|_created_date_|_create_date_|\
    _create_time_|_creation_date_|_creation_time_|_creation_timestamp_|_time_created_|_date_created_";
const WRITE_TIMES: &str = "*_updated_*|*_modified_*|*_update_time_|*_changed_*";

/// An object's etag is the hash of its content, and a key's fingerprint that of the key. Elsewhere both are locks.
const OBJECTS: &str = "*_object|*_blob";
const KEYS: &str = "*_key|*_key_pair|*_keypair|*_sshkey|*certificate*";
const SECRET_STORES: &str = "*_secret|*_secrets|*_password|*_variable";

impl Witness {
    /// What the change from `recorded` to `live` shows, if this is such a value.
    pub fn of(place: &Place, recorded: &Value, live: &Value) -> Option<Self> {
        if place.is_known(Fact::Content) {
            return Some(Self::Content).filter(|_| !recorded.is_null() || !live.is_null());
        }
        if place.is_known(Fact::Deletion) {
            let is_set = |value: &Value| !value::is_blank(value) && value::flag(value) != Some(false);
            return Some(Self::Deleted).filter(|_| !is_set(recorded) && is_set(live));
        }
        // A value that is recorded for the first time has not changed.
        let (was, is) = (value::text(recorded)?, value::text(live)?);
        if was == is || place.document.is_some() || guard::is_label(place) || guard::is_in_status(place) {
            return None;
        }
        if let Some(listed) = place.known(|fact| Self::listed(place, fact, &is)).next() {
            return listed;
        }
        let name = words(place.name());
        let is_own = place.is_top_level() || place.is("*", "metadata.*|*.metadata.uid|identity.*");
        let is_own = is_own && place.role != Role::Member && !place.is("*", "*.annotations.*|*.owner_references.*");
        if matches(HASHES, &name) && is_own || is_print(place, &name) {
            Some(Self::Content)
        } else if (matches(IDENTITIES, &name) || is_id_of_its_kind(place)) && is_own || place.is_known(Fact::Identity) {
            Some(Self::Identity)
        } else if matches(BIRTHS, &name) && is_own {
            is_other_birth(&was, &is).then_some(Self::Birth)
        } else if is_own && is_unseen_write(place, &name) {
            Some(Self::Rewrite)
        } else {
            let is_read_only = place.is_top_level() && place.has_fact(|facts| !facts.is_configurable());
            let made_public = (*live == true && matches("*_public_*|*_publicly_*", &name)).then_some(Self::MadePublic);
            switch::is_turned_off(place, recorded, live)
                .then_some(Self::TurnedOff)
                .or(made_public)
                .filter(|_| is_read_only)
        }
    }

    /// Whether a map or block holds a witness that a table names.
    pub fn is_listed_within(place: &Place, recorded: &Value, live: &Value) -> bool {
        let ([Value::Object(was)], [Value::Object(is)]) = (value::members(recorded), value::members(live)) else {
            return false;
        };
        let inside = if live.is_array() { place.member() } else { place.clone() };
        let is_listed = |fact| matches!(fact, Fact::Content | Fact::Identity | Fact::VersionOf(_) | Fact::Deletion);
        is.iter().any(|(name, now)| {
            let (place, before) = (inside.key(name), was.get(name).unwrap_or(now));
            before != now
                && place.known(|fact| Some(fact).filter(|&fact| is_listed(fact))).next().is_some()
                && Self::of(&place, before, now).is_some()
        })
    }

    /// What a table's `fact` makes of a change to `live`, if it has a say.
    fn listed(place: &Place, fact: Fact, live: &str) -> Option<Option<Self>> {
        match fact {
            Fact::NoWitness => Some(None),
            Fact::StoppedAs(stopped) => matches(stopped, live).then_some(Some(Self::TurnedOff)),
            Fact::ContentWhen { attribute, is } => {
                let holds = place.resource.recorded_str(attribute).is_some_and(|text| matches(is, text));
                holds.then_some(Some(Self::Content))
            }
            _ => None,
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Deleted => "its value was deleted",
            Self::Content => "its content was replaced",
            Self::Identity | Self::Birth => "it was made again under the same name",
            Self::Rewrite => "it was rewritten; its value is not read, and may be the same",
            Self::TurnedOff => "it was turned off",
            Self::MadePublic => "it was made public",
        }
    }
}

/// Such as the `virtual_machine_id` of an `azurerm_linux_virtual_machine`, unless a configuration may choose it.
fn is_id_of_its_kind(place: &Place) -> bool {
    let is_named_so = |kind: &str| place.type_name.strip_suffix(kind).is_some_and(|rest| rest.ends_with('_'));
    place.name().strip_suffix("_id").is_some_and(is_named_so) && !place.has_fact(|facts| facts.is_configurable())
}

fn is_print(place: &Place, name: &str) -> bool {
    let renews_itself = || {
        let settings = place.resource.live_attributes().and_then(|live| live.get("certificate_policy"));
        place.type_name.contains("managed") || settings.is_some_and(|policy| policy.to_string().contains("AutoRenew"))
    };
    place.is_top_level()
        && (name == "_etag_" && matches(OBJECTS, place.type_name)
            || matches("*_fingerprint_*|*_thumbprint_", name) && matches(KEYS, place.type_name) && !renews_itself())
}

/// Providers respell times, and an ARN may end in a revision.
fn is_other_birth(was: &str, is: &str) -> bool {
    let essence = |text: &str| match text.rsplit_once(':') {
        Some((arn, last)) if text.starts_with("arn:") && (last == "*" || last.parse::<u64>().is_ok()) => arn.to_owned(),
        _ if text.starts_with("arn:") => text.to_owned(),
        _ => text.chars().filter(char::is_ascii_digit).take("YYYYMMDDhhmmss".len()).collect(),
    };
    essence(was) != essence(is)
}

/// A version or a modification time, on a resource whose value is not seen to have changed or to be the same.
fn is_unseen_write(place: &Place, name: &str) -> bool {
    let resource = place.resource;
    let (Some(recorded), Some(live)) = (&resource.recorded, resource.live_attributes()) else { return false };
    let mut counted = place.known(|fact| if let Fact::VersionOf(name) = fact { Some(name) } else { None });
    if name == "_version_" {
        // A provider that no longer reads a secret's entries leaves their map empty.
        let is_empty_map = |value: &Value| value.is_object() && value::is_blank(value);
        return counted.any(|name| live.get(name).map_or(!resource.refreshed, is_empty_map)) || is_write_only(live);
    }
    if counted.next().is_some() {
        return is_write_only(live);
    }
    let root = Place::root(resource);
    let mut secrets = recorded.iter().filter(|(name, value)| secrets::is_secret(&root.key(name), value)).peekable();
    let holds_unchanged_secret = secrets.peek().is_some() && secrets.all(|(name, value)| live.get(name) == Some(value));
    matches(WRITE_TIMES, name)
        && (name.starts_with("_remote_") || matches(SECRET_STORES, place.type_name) && holds_unchanged_secret)
}

fn is_write_only(attributes: &Attributes) -> bool {
    const MARKS: &str = "value_wo_version|has_value_wo|data_json_wo_version|*data_wo_revision|disable_read";
    attributes.iter().any(|(name, mark)| matches(MARKS, name) && !value::is_unset(mark))
}
