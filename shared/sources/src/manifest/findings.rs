//! The way back: what was read and judged under `aws_*` names, in the words of the manifest.

use std::collections::HashMap;

use serde_json::Value;
use truedrift_normalize::{AttributePath, Attributes, Change, Finding, Live, Resource, Unchecked, Verdict};

use super::kinds::{KINDS, Kind};
use super::spec::camel_case;

/// How the keys of the tags start that the controller adds by default.
const CONTROLLER_TAGS: &[&str] = &["services.k8s.aws/", "app.kubernetes.io/managed-by", "kro.run/kro-version"];

const ZONES: &str = "availability_zones";

const IMMUTABLE: &str = "this field cannot be changed after creation, so the controller can never repair it";

/// Leaves out of a resource that has been read what its author did not ask for, such as the controller's own tags.
pub fn keep_to_the_declared(resource: &mut Resource) {
    let (Live::Found(live), Some(declared)) = (&mut resource.live, &resource.recorded) else { return };
    let is_declared = |key: &String| declared.get("tags").is_some_and(|tags| tags.get(key).is_some());
    live.remove("tags_all");
    if let Some(Value::Object(tags)) = live.get_mut("tags") {
        tags.retain(|key, _| is_declared(key) || !CONTROLLER_TAGS.iter().any(|start| key.starts_with(start)));
    }
    // What the author did not declare is not compared, so it is no loss if it could not be read.
    let kind = kind_of(&resource.type_name);
    let is_attribute = |name: &str| kind.is_some_and(|kind| kind.fields().any(|(_, attribute)| attribute == name));
    resource.unread.retain(|(name, why)| declared.contains_key(name) || !why.cause.is_failure() || !is_attribute(name));
}

/// Names kinds and spec fields in place of types and attributes, and says which fields are beyond repair.
pub fn respell(resources: &[Resource], findings: &mut Vec<Finding>, unchecked: &mut [Unchecked]) {
    join_zones(resources, findings);
    for finding in findings {
        if let Some(kind) = kind_of(&finding.type_name) {
            respell_finding(kind, finding);
        }
    }
    for unchecked in unchecked {
        let Some(kind) = kind_of(&unchecked.type_name) else { continue };
        unchecked.type_name = kind.name.to_owned();
        if let Some(field) = unchecked.attribute.as_ref().and_then(|name| field_of(kind, name)) {
            unchecked.attribute = Some(field.to_owned());
        }
    }
}

/// A spec may name fewer zones than the cluster has, so the others were not added. A missing one is one finding.
fn join_zones(resources: &[Resource], findings: &mut Vec<Finding>) {
    let by_address: HashMap<_, _> = resources.iter().map(|resource| (resource.address.as_str(), resource)).collect();
    let is_of_zones = |finding: &Finding| finding.attribute.as_ref().is_some_and(|name| name.starts_with(ZONES));
    findings.dedup_by(|next, first| is_of_zones(next) && is_of_zones(first) && next.address == first.address);
    for finding in findings.iter_mut().filter(|finding| is_of_zones(finding)) {
        let Some(resource) = by_address.get(finding.address.as_str()) else { continue };
        let zones = |side: Option<&Attributes>| side.and_then(|side| side.get(ZONES)).cloned().unwrap_or_default();
        (finding.expected, finding.actual) = (zones(resource.recorded.as_ref()), zones(resource.live_attributes()));
        (finding.attribute, finding.path, finding.change) = (Some(ZONES.into()), Some(ZONES.into()), Change::Changed);
    }
}

fn kind_of(type_name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.type_name == type_name)
}

fn field_of(kind: &Kind, attribute: &str) -> Option<&'static str> {
    kind.fields().find(|&(_, name)| name == attribute).map(|(field, _)| field)
}

fn respell_finding(kind: &Kind, finding: &mut Finding) {
    finding.type_name = kind.name.to_owned();
    let [Some(attribute), Some(path)] =
        [&finding.attribute, &finding.path].map(|path| AttributePath::parse(path.as_ref()?))
    else {
        return;
    };
    let Some(field) = field_of(kind, attribute.root()) else { return };
    let below = |key: Option<String>| {
        let mut path = AttributePath::default().with_root(field);
        key.iter().for_each(|key| path.push_key(key));
        [path.clone(), path]
    };
    let (paths, value): (_, fn(&Value) -> Value) = match attribute.root() {
        "parameter" => (below(path.names().nth(1).map(str::to_owned)), parameter_value),
        "scaling_configuration" | "serverlessv2_scaling_configuration" => {
            (below(attribute.names().nth(1).map(camel_case)), block_value)
        }
        _ => ([attribute, path].map(|path| path.with_root(field)), Value::clone),
    };
    [finding.attribute, finding.path] = paths.map(|path| Some(path.to_string()));
    (finding.expected, finding.actual) = (value(&finding.expected), value(&finding.actual));

    if kind.immutable.contains(&field) && finding.verdict != Verdict::Suppressed {
        finding.reason = Some(finding.reason.take().map_or(IMMUTABLE.to_owned(), |why| format!("{why}; {IMMUTABLE}")));
    }
}

fn parameter_value(value: &Value) -> Value {
    match value {
        Value::Array(all) => all.iter().filter_map(|one| Some((one["name"].as_str()?, one["value"].clone()))).collect(),
        _ => value.get("value").unwrap_or(value).clone(),
    }
}

fn block_value(value: &Value) -> Value {
    match value {
        Value::Array(blocks) => blocks.first().map(block_value).unwrap_or_default(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (camel_case(name), field.clone())).collect(),
        _ => value.clone(),
    }
}
