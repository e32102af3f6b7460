//! When a plugin's "gone" is a deletion. It says the same of what is in another region, cluster or server.

use serde_json::Value;
use truedrift_normalize::{Attributes, Cause, Live, Resource, Unread};

use crate::quirks;

/// Servers choose these at random, so no other place has the same.
const UNIQUE: [&str; 5] = ["uid", "uuid", "accessor", "unique_id", "node_id"];

pub(crate) fn unconfirmed(type_name: &str) -> Unread {
    let detail = if quirks::denial_reads_as_gone(type_name) {
        "the plugin says that it is gone, but says the same when it may not read it"
    } else {
        "the plugin says that it is gone, and too little else was found to show that it asked the right place"
    };
    Unread::new(Cause::Unconfirmed, detail)
}

/// Whether what was found shows that the plugin asked where `resources`, all of one provider configuration, were made.
///
/// One that has kept its unique id does. Where there is none, names may be the same by chance, so no fewer
/// must be found than are gone.
pub(crate) fn is_witnessed<'a>(resources: impl Iterator<Item = &'a Resource>) -> bool {
    let (mut found, mut gone, mut is_another_place) = (0, 0, false);
    for resource in resources {
        match resource.recorded.as_ref().zip(resource.live_attributes()).map(|(was, is)| is_same_object(was, is)) {
            Some(Some(true)) => return true,
            Some(Some(false)) => is_another_place = true,
            Some(None) => found += usize::from(!quirks::is_found_anywhere(resource)),
            None => gone += usize::from(is_said_to_be_gone(resource)),
        }
    }
    !is_another_place && found > 0 && found >= gone
}

/// For a resource that is known to have been looked for in the right place.
pub(crate) fn confirm(resource: &mut Resource) {
    if is_said_to_be_gone(resource) {
        resource.live = Live::Gone;
    }
}

/// For all the resources of one provider configuration, where only they can show which server was asked.
pub(crate) fn weigh(resources: &mut [&mut Resource]) {
    if is_witnessed(resources.iter().map(|resource| &**resource)) {
        resources.iter_mut().for_each(|resource| confirm(resource));
    } else if resources.iter().any(|resource| is_said_to_be_gone(resource)) {
        let why = Unread::new(Cause::Unconfirmed, "so much else is gone that this may be a namesake on another server");
        let found = resources.iter_mut().filter(|resource| matches!(resource.live, Live::Found(_)));
        found.for_each(|resource| resource.live = Live::Unread(why.clone()));
    }
}

fn is_said_to_be_gone(resource: &Resource) -> bool {
    matches!(&resource.live, Live::Unread(why) if why.cause == Cause::Unconfirmed)
        && !quirks::denial_reads_as_gone(&resource.type_name)
}

/// `None` if it has no unique id.
fn is_same_object(recorded: &Attributes, live: &Attributes) -> Option<bool> {
    Some(unique_id(recorded)? == unique_id(live)?)
}

fn unique_id(attributes: &Attributes) -> Option<&str> {
    let metadata = attributes.get("metadata").map(|metadata| metadata.get(0).unwrap_or(metadata));
    let own = UNIQUE.iter().filter_map(|name| attributes.get(*name));
    own.chain(metadata.and_then(|metadata| metadata.get("uid"))).filter_map(Value::as_str).find(|id| !id.is_empty())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn found(type_name: &str, recorded: Value, live: Value) -> Resource {
        let (recorded, live) = (recorded.as_object().cloned(), Live::Found(live.as_object().unwrap().clone()));
        Resource { type_name: type_name.to_owned(), recorded, live, ..Resource::default() }
    }

    fn gone(type_name: &str) -> Resource {
        Resource { type_name: type_name.to_owned(), live: Live::Unread(unconfirmed(type_name)), ..Resource::default() }
    }

    #[test]
    fn only_what_is_found_shows_the_right_place() {
        let named = || found("db_schema", json!({"id": "public"}), json!({"id": "public"}));
        let with_uid = |uid| found("k_ns", json!({"metadata": [{"uid": "1"}]}), json!({"metadata": [{"uid": uid}]}));
        let built_in = found("postgresql_extension", json!({"name": "plpgsql"}), json!({"name": "plpgsql"}));
        for (others, missing, is_right) in [
            (vec![], 1, false),
            (vec![named()], 1, true),
            (vec![named()], 2, false),
            (vec![with_uid("1")], 9, true),
            (vec![with_uid("2"), named(), named()], 1, false),
            (vec![with_uid("2"), with_uid("1")], 1, true),
            (vec![built_in], 1, false),
        ] {
            let all = [others, vec![gone("db_role"); missing]].concat();
            assert_eq!(is_witnessed(all.iter()), is_right, "{missing} of {}", all.len());
        }
    }

    #[test]
    fn what_is_found_where_most_is_gone_is_neither_clean_nor_drift() {
        let found_beside = |type_name| {
            let mut all = [found("db_role", json!({}), json!({})), gone(type_name), gone(type_name)];
            weigh(&mut all.each_mut());
            all[0].live_attributes().is_some()
        };
        assert!(!found_beside("db_role") && found_beside("vault_generic_secret"));
    }

    #[test]
    fn what_may_only_be_denied_is_never_deleted() {
        let mut resources = [gone("vault_policy"), gone("vault_generic_secret")];
        resources.iter_mut().for_each(confirm);
        assert_eq!(resources.map(|resource| matches!(resource.live, Live::Gone)), [true, false]);
    }
}
