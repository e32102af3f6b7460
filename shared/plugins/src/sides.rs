//! Brings what a state stored and what a plugin read into one version of the schema.

use serde_json::Value;
use truedrift_normalize::{Attributes, Cause, Live, Resource, Step, Unread};

use crate::schema::{Fields, ResourceSchema};

/// A resource's id in the ledger is made from these, and must not depend on whether a plugin could be asked.
const IDENTIFYING: [&str; 2] = ["id", "arn"];

/// Gives `resource` the `upgraded` form of its recorded side, and its `live` one.
pub(crate) fn fill_in(
    resource: &mut Resource,
    schema: &ResourceSchema,
    stored_version: i64,
    [mut upgraded, mut live]: [Attributes; 2],
) {
    let stored = resource.recorded.take().unwrap_or_default();
    let is_unknown = |name: &String| !schema.fields.contains_key(name);
    if stored_version == schema.version {
        // A provider adds attributes without a new version of the schema.
        let why = Unread::new(Cause::Unsupported, "this version of the plugin does not have it");
        let unknown = stored.iter().filter(|(name, value)| is_unknown(name) && is_set(value));
        resource.unread.extend(unknown.map(|(name, _)| (name.clone(), why.clone())));
    }
    if resource.sensitive.iter().any(|path| matches!(path.first(), Some(Step::Key(name)) if is_unknown(name))) {
        // The upgrade has moved a secret, and its mark does not follow.
        let moved_to = upgraded.iter().filter(|(name, value)| stored.get(*name) != Some(value) && is_set(value));
        let moved_to = moved_to.filter(|(name, _)| !IDENTIFYING.contains(&name.as_str()));
        resource.sensitive.extend(moved_to.map(|(name, _)| vec![Step::Key(name.clone())]));
    }
    resource.sensitive.extend(schema.sensitive.iter().cloned());

    drop_never_recorded(&schema.fields, vec![&stored], vec![&mut upgraded], vec![&mut live]);
    for (name, was) in IDENTIFYING.iter().filter_map(|name| stored.get_key_value(*name)) {
        if let Some(now) = upgraded.get_mut(name) {
            live.get_mut(name).filter(|live| *live == now).into_iter().for_each(|live| live.clone_from(was));
            now.clone_from(was);
        }
    }
    (resource.recorded, resource.live, resource.refreshed) = (Some(upgraded), Live::Found(live), true);
}

/// Drops the fields that the provider gained after it wrote the state: nothing says what they were. The blocks of one
/// list are taken together, since they are not aligned yet.
fn drop_never_recorded<'a>(
    fields: &Fields,
    stored: Vec<&Attributes>,
    mut upgraded: Vec<&'a mut Attributes>,
    mut live: Vec<&'a mut Attributes>,
) {
    if stored.is_empty() {
        return;
    }
    for (name, field) in fields {
        let values = Vec::from_iter(stored.iter().filter_map(|block| block.get(name)));
        if values.is_empty() && !upgraded.iter().filter_map(|block| block.get(name)).any(holds_something) {
            upgraded.iter_mut().chain(&mut live).for_each(|block| drop(block.remove(name)));
        } else if let Some(fields) = field.kind.fields() {
            let members =
                values.into_iter().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), |all| all));
            let stored = members.filter_map(Value::as_object).collect();
            drop_never_recorded(fields, stored, blocks(&mut upgraded, name), blocks(&mut live, name));
        }
    }
}

fn blocks<'a>(parents: &'a mut [&mut Attributes], name: &str) -> Vec<&'a mut Attributes> {
    let members = parents.iter_mut().filter_map(|parent| parent.get_mut(name)).flat_map(|value| match value {
        Value::Array(members) => members.as_mut_slice(),
        other => std::slice::from_mut(other),
    });
    members.filter_map(Value::as_object_mut).collect()
}

fn holds_something(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(members) => !members.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(_) | Value::Number(_) => true,
    }
}

fn is_set(value: &Value) -> bool {
    holds_something(value) && *value != false && *value != 0
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::schema::Type;

    fn filled(stored_version: i64, marks: &[&str], [stored, upgraded, live]: [Value; 3]) -> Resource {
        let notation = br#"["object", {"id": "string", "new": "string", "rule": ["list", ["object", {"a": "bool", "b": "bool"}]]}]"#;
        let fields = Type::parse(notation).unwrap().fields().unwrap().clone();
        let side = |value: Value| value.as_object().unwrap().clone();
        let sensitive = marks.iter().map(|name| vec![Step::Key(name.to_string())]).collect();
        let mut resource = Resource { recorded: Some(side(stored)), sensitive, ..Resource::default() };
        let schema = ResourceSchema { version: 1, fields, sensitive: Vec::new() };
        fill_in(&mut resource, &schema, stored_version, [side(upgraded), side(live)]);
        resource
    }

    fn live(resource: &Resource) -> Value {
        resource.live_attributes().cloned().unwrap().into()
    }

    #[test]
    fn only_what_the_state_never_recorded_is_left_out() {
        let now = json!({"id": "1", "new": "default", "rule": [{"a": false, "b": true}]});
        let upgraded = json!({"id": "1", "new": null, "rule": [{"a": true, "b": null}]});
        let older = filled(1, &[], [json!({"id": "1", "rule": [{"a": true}]}), upgraded, now.clone()]);
        assert_eq!(live(&older), json!({"id": "1", "rule": [{"a": false}]}));

        let blank = json!({"id": "1", "new": null, "rule": []});
        assert_eq!(live(&filled(1, &[], [blank.clone(), blank, now.clone()])), now);
    }

    #[test]
    fn what_only_a_newer_provider_has_is_unchecked() {
        let known = json!({"id": "1", "new": null, "rule": []});
        let resource = filled(1, &[], [json!({"id": "1", "newest": "on", "unset": false}), known.clone(), known]);
        assert_eq!(Vec::from_iter(resource.unread.iter().map(|(name, _)| name)), ["newest"]);
    }

    #[test]
    fn an_upgrade_keeps_the_id_and_a_renamed_secret_is_compared_and_hidden() {
        let side = |id, new| json!({"id": id, "new": new, "rule": []});
        let stored = json!({"id": "A", "old": "hunter2", "rule": []});
        let resource = filled(0, &["old"], [stored.clone(), side("a", "hunter2"), side("a", "hunter3")]);
        assert_eq!((resource.recorded_str("id"), live(&resource)), (Some("A"), side("A", "hunter3")));
        assert!(resource.sensitive.contains(&vec![Step::Key("new".to_owned())]) && resource.unread.is_empty());
        assert!(!resource.sensitive.contains(&vec![Step::Key("id".to_owned())]));

        assert_eq!(live(&filled(0, &[], [stored, side("a", ""), side("b", "")]))["id"], "b");
    }
}
