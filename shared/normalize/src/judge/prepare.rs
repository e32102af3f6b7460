//! Brings a resource's sides into one shape before they are compared.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::model::resource::{Action, Attributes, Resource};
use crate::model::value;
use crate::place::Place;
use crate::tables::family::Kind;

/// The recorded, live and desired attributes, unless the resource is missing on a side. Without a plan, or with one that
/// drops the resource, the desired side repeats the live one.
pub(super) fn sides(resource: &Resource) -> Option<[Value; 3]> {
    let (recorded, live) = (resource.recorded.as_ref()?, resource.live_attributes()?);
    let desired = match &resource.planned {
        Some(planned) if planned.action == Action::Create => return None,
        Some(planned) if matches!(planned.action, Action::Delete | Action::Forget) => None,
        Some(planned) => Some(with_merged_tags(planned.desired.as_ref()?, Some(live))),
        None => None,
    };
    let (mut recorded, mut live) = (with_merged_tags(recorded, None), with_merged_tags(live, None));
    if !resource.refreshed {
        let root = Place::root(resource);
        if resource.type_name.starts_with("aws_") {
            add_unrecorded_collections(&root, &mut recorded, &live);
        }
        for (name, _) in &resource.unread {
            live.as_object_mut()?.remove(if name == "tags_all" { "tags" } else { name });
        }
        keep_shared_fields(&root, vec![&mut recorded], vec![&mut live]);
    }
    let desired = desired.unwrap_or_else(|| live.clone());
    Some([recorded, live, desired])
}

/// One change is one finding, so `tags_all` is folded into `tags`. Where they disagree, `tags_all` is what AWS has and
/// `tags` is what the configuration wants. `planned_from` is the live side, given for the desired one.
fn with_merged_tags(attributes: &Attributes, planned_from: Option<&Attributes>) -> Value {
    let mut merged = attributes.clone();
    let own = attributes.get("tags").unwrap_or(&Value::Null);
    if value::is_unknown(own) || !(own.is_object() || own.is_null()) {
        merged.remove("tags_all");
        return merged.into();
    }
    let entries = |tags: Option<&Value>| tags.and_then(Value::as_object).cloned().unwrap_or_default();
    let Some(all) = merged.remove("tags_all").filter(|all| !value::is_blank(all)) else { return merged.into() };
    let (mut tags, winning) = match planned_from {
        Some(live) if value::is_unknown(&all) => {
            let mut defaults = entries(live.get("tags_all"));
            defaults.retain(|key, _| live.get("tags").and_then(|tags| tags.get(key)).is_none());
            (defaults, entries(Some(own)))
        }
        Some(_) => (entries(Some(&all)), entries(Some(own))),
        None => (entries(Some(own)), entries(Some(&all))),
    };
    tags.extend(winning);
    merged.insert("tags".to_owned(), tags.into());
    merged.into()
}

/// A user or group has policies as a role does, but no attribute that records them.
fn add_unrecorded_collections(root: &Place, recorded: &mut Value, live: &Value) {
    for family in root.families().filter(|family| family.kind == Kind::Guarded) {
        let is_in_no_schema = root.facts.is_some_and(|facts| facts.child(family.attribute).is_none());
        if is_in_no_schema && live.get(family.attribute).is_some() {
            recorded[family.attribute] = Value::Null;
        }
    }
}

/// Drops the fields that the reader leaves out and those that the state's provider version lacks. The blocks of one
/// list are taken together, since they are not aligned yet.
fn keep_shared_fields(place: &Place, recorded: Vec<&mut Value>, live: Vec<&mut Value>) {
    let (mut recorded, mut live) = (blocks(recorded), blocks(live));
    if recorded.is_empty() || live.is_empty() || place.may_be_map() {
        return;
    }
    let names =
        |blocks: &[&mut Attributes]| blocks.iter().flat_map(|block| block.keys().cloned()).collect::<BTreeSet<_>>();
    let shared = &names(&recorded) & &names(&live);
    recorded.iter_mut().chain(&mut live).for_each(|block| block.retain(|name, _| shared.contains(name)));
    for name in &shared {
        let recorded: Vec<_> = recorded.iter_mut().filter_map(|block| block.get_mut(name)).collect();
        let mut live: Vec<_> = live.iter_mut().filter_map(|block| block.get_mut(name)).collect();
        if place.resource.type_name.starts_with("aws_") {
            take_recorded_type(&recorded, &mut live);
        }
        let is_list = recorded.iter().chain(&live).any(|field| field.is_array());
        let place = if is_list { place.key(name).member() } else { place.key(name) };
        keep_shared_fields(&place, recorded, live);
    }
}

fn blocks(values: Vec<&mut Value>) -> Vec<&mut Attributes> {
    let members = values.into_iter().flat_map(|value| match value {
        Value::Array(members) => members.iter_mut().collect(),
        other => vec![other],
    });
    members.filter_map(Value::as_object_mut).collect()
}

/// Gives live values the form that the state's provider version would: the zero value of the attribute's type where
/// AWS returns nothing, and a string where an older version kept a number in one.
fn take_recorded_type(recorded: &[&mut Value], live: &mut [&mut Value]) {
    let zero: Value = match recorded.iter().map(|value| &**value).find(|value| !value.is_null()) {
        Some(Value::Bool(_)) => false.into(),
        Some(Value::Number(_)) => 0.into(),
        Some(Value::String(_)) => "".into(),
        Some(Value::Array(_)) => Value::Array(Vec::new()),
        Some(Value::Object(_)) => Attributes::new().into(),
        _ => return,
    };
    let keeps_null = recorded.iter().any(|value| value.is_null());
    for value in live {
        if value.is_null() && !keeps_null {
            **value = zero.clone();
        } else if let Some(text) = value::text(value).filter(|_| zero.is_string()) {
            **value = text.into();
        }
    }
}
