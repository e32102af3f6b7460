//! Kubernetes resources that set a part of another object, as `kubernetes_labels` does.

use serde_json::Value;

use crate::difference::Difference;
use crate::estate::Evidence;
use crate::model::pattern::words;
use crate::model::value;
use crate::place::Role;
use crate::tables::row::Fact;

/// The address of the sibling that names this object, and holds this very entry or member.
pub(super) fn owner<'a>(difference: &Difference<'a>) -> Option<&'a str> {
    let listed =
        |fact| if let Fact::PatchedBy { type_name, attribute } = fact { Some((type_name, attribute)) } else { None };
    let (type_name, attribute) = difference.place.known(listed).next().filter(|_| !difference.live.is_null())?;
    let metadata = value::block(difference.attribute("metadata")?)?;
    let siblings = difference.find(type_name, "metadata.name", metadata["name"].as_str()?);
    let is_owner = |sibling: &&Evidence| {
        is_aimed_at(sibling, difference.place.type_name, metadata)
            && sibling.live(attribute).is_some_and(|held| holds(difference, sibling, held))
    };
    siblings.iter().find(is_owner)?.address()
}

fn is_aimed_at(sibling: &Evidence, type_name: &str, metadata: &Value) -> bool {
    let namespace = |metadata: &Value| value::text(&metadata["namespace"]).unwrap_or("default".to_owned());
    let letters = |name: &str| words(name).replace('_', "");
    let own_kind = type_name.trim_start_matches("kubernetes_").trim_start_matches("default_");
    let own_kind = own_kind.trim_end_matches("_v1").trim_end_matches("_v2");
    // One that has no `kind` is listed only for its own.
    sibling.fixed("kind").is_none_or(|kind| letters(kind) == letters(own_kind))
        && sibling.live("metadata").and_then(value::block).map(namespace) == Some(namespace(metadata))
}

fn holds(difference: &Difference, sibling: &Evidence, held: &Value) -> bool {
    if difference.place.role != Role::Member {
        return held.get(difference.place.name()) == Some(difference.live);
    }
    let container = difference.node.ancestry().skip(1).find_map(|node| node.sides.live?.get("name"));
    let role = if difference.place.is("*", "*.init_container.env") { "init_container" } else { "container" };
    sibling.live(role) == container
        && value::members(held).iter().any(|member| difference.are_equivalent(member, difference.live))
}
