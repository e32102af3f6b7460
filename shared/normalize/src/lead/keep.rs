//! The HCL that would make a configuration ask for what is live.

use std::collections::HashMap;

use serde_json::Value;

use super::hcl;
use crate::model::finding::{Change, Finding};
use crate::model::path::AttributePath;
use crate::model::resource::Resource;
use crate::model::value::{self, PLACEHOLDERS};
use crate::place::Place;
use crate::schema::facts::{Attribute, Kind};
use crate::stakes::secrets;

/// Nobody pastes more than this from a message.
const LONGEST: usize = 1500;

const BESIDE: &str = " # beside what is there";

/// By name, those of a resource's arguments that are pasted whole. One policy can have thousands of findings.
pub(super) type Wholes = HashMap<String, Option<String>>;

/// `None` for a secret, a removal from a collection, and what no configuration can write.
pub(super) fn snippet(resource: &Resource, finding: &Finding, wholes: &mut Wholes) -> Option<String> {
    let path = AttributePath::parse(finding.attribute.as_deref()?)?;
    let top = Place::root(resource).key(path.root());
    if finding.sensitive || top.has_schema && !top.has_fact(Attribute::is_configurable) {
        return None;
    }
    let spell =
        || whole_argument(&top).map(|whole| hcl::argument(path.root(), &whole, top.facts, is_in_blocks(resource)));
    let is_fit = |text: &String| text.len() <= LONGEST && !PLACEHOLDERS.iter().any(|mask| text.contains(mask));
    match wholes.entry(path.root().to_owned()).or_insert_with(spell) {
        Some(whole) => is_fit(whole).then(|| whole.clone()),
        None => changed_part(&top, &path, finding).filter(is_fit),
    }
}

/// A document or a flat collection, which can only be pasted whole. Members that are resources of their own may be
/// secret there, and do not belong in the parent.
fn whole_argument(top: &Place) -> Option<Value> {
    let live = top.resource.live_attributes()?.get(top.name())?;
    let is_flat = |member: &Value| !member.is_object() && !member.is_array();
    let is_whole = match live {
        Value::String(_) => true,
        // Live tags have the provider's default tags among them.
        _ if top.families().next().is_some() || top.name() == "tags" => false,
        Value::Array(members) => members.iter().all(is_flat) && !top.has_fact(Attribute::is_block),
        Value::Object(entries) => entries.values().all(is_flat) && top.may_be_map(),
        _ => false,
    };
    is_whole.then(|| secrets::redact(top, live))
}

/// What the finding itself shows, inside the blocks that lead to it.
fn changed_part(top: &Place, path: &AttributePath, finding: &Finding) -> Option<String> {
    let names = Vec::from_iter([path.root()].into_iter().chain(path.names().skip(1)));
    let shown = AttributePath::parse(finding.path.as_deref()?)?;
    let is_text = top.resource.live_attributes().is_some_and(|live| holds_text(live.get(names[0]), &names[1..]));
    let is_changed = finding.change == Change::Changed;
    let is_in_a_document = shown != *path && (is_text || is_changed && shown.names().last() != path.names().last());
    let is_one_member = is_changed && path.to_string().strip_suffix(']').is_some_and(|rest| !rest.ends_with('"'));
    if finding.change == Change::Removed || is_in_a_document || is_one_member {
        return None;
    }
    nested(&names, top.facts, finding, is_in_blocks(top.resource))
}

fn nested(names: &[&str], facts: Option<&'static Attribute>, finding: &Finding, in_blocks: bool) -> Option<String> {
    let (&name, rest) = names.split_first()?;
    let is_map = facts.map_or(rest.len() == 1 && finding.change == Change::Added, |facts| facts.kind() == Kind::Map);
    let is_list = facts.is_none_or(|facts| matches!(facts.kind(), Kind::List | Kind::Set));
    match rest {
        [] if finding.change == Change::Added && is_list => {
            let member = hcl::argument(name, &Value::Array(vec![finding.actual.clone()]), facts, in_blocks);
            Some(member + BESIDE)
        }
        [] => Some(hcl::argument(name, &finding.actual, facts, in_blocks)),
        [key] if is_map => {
            let entry = Value::from_iter([(*key, finding.actual.clone())]);
            Some(hcl::argument(name, &entry, facts, false) + BESIDE)
        }
        _ if is_map || is_list && !in_blocks => None,
        [next, ..] => {
            let inner = nested(rest, facts.and_then(|facts| facts.child(next)), finding, in_blocks)?;
            Some(hcl::block(&if in_blocks { name.to_owned() } else { format!("{name} =") }, &inner))
        }
    }
}

fn holds_text(top: Option<&Value>, below: &[&str]) -> bool {
    top.is_some_and(|top| value::below(top, &below.join(".")).into_iter().any(|at| value::document(at).is_some()))
}

/// awscc alone is known to nest by attributes.
fn is_in_blocks(resource: &Resource) -> bool {
    !resource.type_name.starts_with("awscc_")
}
