//! Turns a judged node into a finding: its path, its identity and its values, all without secrets.

use std::collections::HashMap;

use serde_json::Value;

use super::case::Case;
use super::comparison::Excuse;
use crate::difference::Reason;
use crate::model::finding::{Change, Effect, Finding, Side, Unchecked, Verdict};
use crate::model::path::AttributePath;
use crate::model::resource::{Resource, Unread};
use crate::model::value;
use crate::node::{Node, Way};
use crate::place::{Place, Role};
use crate::rules;
use crate::rules::rule::Rule;
use crate::stakes::{guard, secrets};
use crate::tables::family::{Family, Member};

/// Together these tell cloud resources apart. A permission's `id` is only unique within its function.
const IDENTIFYING: [&str; 4] = ["id", "arn", "function_name", "qualifier"];

const REPLACEMENT: &str = "the apply will replace the resource because of this harmless difference";

impl Case<'_> {
    pub(super) fn blank_finding(&self, identity: &str, verdict: Verdict) -> Finding {
        Finding {
            id: digest(&[self.resource_id, identity]),
            resource_id: self.resource_id.to_owned(),
            address: self.resource.address.clone(),
            type_name: self.resource.type_name.clone(),
            verdict,
            ..Finding::default()
        }
    }

    pub(super) fn unchecked(&self, attribute: Option<&str>, why: Unread) -> Unchecked {
        Unchecked {
            address: self.resource.address.clone(),
            resource_id: self.resource_id.to_owned(),
            type_name: self.resource.type_name.clone(),
            attribute: attribute.map(str::to_owned),
            why,
        }
    }

    pub(super) fn write_up(
        &self,
        node: &Node,
        against: Side,
        verdict: Verdict,
        excuse: &[(&'static Rule, Reason)],
    ) -> Finding {
        let (expected, actual) = (node.sides.declared(against), node.sides.live);
        let shown = |side: Option<&Value>| side.map_or(Value::Null, |value| secrets::redact(&node.place, value));
        let is_part = node.place.role != Role::Field || node.place.document.is_some();
        let (attribute, path, identity) = self.locate(node);

        let mut excuse = excuse.to_vec();
        excuse.sort_by_key(|(rule, _)| rule.id);
        excuse.dedup_by_key(|(rule, _)| rule.id);
        let reasons: Vec<_> = excuse.iter().map(|(_, reason)| reason.text.as_str()).collect();
        let can_be_owned =
            |family: &Family| !matches!(family.member, Member::MapKey) || actual.is_some() && expected.is_none();
        Finding {
            attribute: Some(attribute),
            path: Some(path),
            change: match (expected, actual) {
                (None, Some(_)) if is_part => Change::Added,
                (Some(_), None) if is_part => Change::Removed,
                _ => Change::Changed,
            },
            severity: guard::severity(&node.place),
            against,
            expected: shown(expected),
            actual: shown(actual),
            rules: excuse.iter().map(|(rule, _)| rule.id.to_owned()).collect(),
            reason: (!reasons.is_empty()).then(|| reasons.join("; ")),
            ownable: verdict == Verdict::Drift && node.place.families().any(can_be_owned),
            ..self.blank_finding(&identity, verdict)
        }
    }

    pub(super) fn write_up_harmless(
        &self,
        node: &Node,
        against: Side,
        excuse: &Excuse,
        effect: Option<Effect>,
    ) -> Finding {
        let warning = match effect {
            Some(Effect::Replace) => Some(REPLACEMENT.to_owned()),
            Some(Effect::Revert | Effect::Update) if !node.sides.desired.is_some_and(value::is_unknown) => {
                excuse.iter().filter_map(|(_, reason)| reason.warning.clone()).min()
            }
            None => excuse
                .iter()
                .filter(|(_, reason)| reason.warns_without_plan)
                .find_map(|(_, reason)| reason.warning.clone()),
            _ => None,
        };
        let finding = Finding { effect, warning, ..self.write_up(node, against, Verdict::Suppressed, excuse) };
        if !excuse.iter().any(|(_, reason)| reason.is_secret) {
            return finding;
        }
        let top = node.ancestry().find(|node| node.place.is_top_level()).unwrap_or(node);
        self.as_one_secret(top, vec![finding]).unwrap_or_default()
    }

    /// The strongest of the findings inside a secret, with nothing of what they saw.
    pub(super) fn as_one_secret(&self, node: &Node, inside: Vec<Finding>) -> Option<Finding> {
        let strongest =
            inside.into_iter().min_by_key(|finding| (finding.verdict, finding.warning.is_none(), finding.severity))?;
        let outside = self.write_up(node, strongest.against, strongest.verdict, &[]);
        let summaries: Vec<_> = strongest.rules.iter().filter_map(|id| Some(rules::find(id)?.summary)).collect();
        Some(Finding {
            expected: value::SENSITIVE.into(),
            actual: value::SENSITIVE.into(),
            sensitive: true,
            reason: (!summaries.is_empty()).then(|| summaries.join("; ")),
            id: outside.id,
            attribute: outside.attribute,
            path: outside.path,
            change: outside.change,
            ..strongest
        })
    }

    /// The path as Terraform spells it, as people read it, and as it identifies the finding.
    fn locate(&self, node: &Node) -> (String, String, String) {
        let (mut attribute, mut path, mut identity) = (None, AttributePath::default(), AttributePath::default());
        let mut indexed = AttributePath::default();
        let ancestry: Vec<_> = node.ancestry().collect();
        for step in ancestry.into_iter().rev() {
            match step.way {
                Way::Root => {}
                Way::Opened => drop(attribute.get_or_insert_with(|| indexed.clone())),
                Way::Key(key) => {
                    [&mut indexed, &mut path, &mut identity].into_iter().for_each(|path| path.push_key(key))
                }
                Way::Member { index, label, is_only } => {
                    // A member that a side lacks has no index that all sides share.
                    let is_shared =
                        step.sides.live.is_some() && (step.sides.recorded.is_some() || step.sides.desired.is_some());
                    let has_index = is_shared
                        && (!std::ptr::eq(step, node) || step.sides.recorded.is_some() && step.sides.desired.is_some());
                    if has_index {
                        indexed.push_position(index);
                    }
                    match label {
                        Some(label) => path.push_label(label),
                        None if has_index => path.push_position(index),
                        None => {}
                    }
                    let name = match (label, step.sides.present().next()) {
                        (Some(label), _) => label.to_owned(),
                        (None, Some(member)) if !is_only => {
                            self.canon.form(&step.place, &secrets::redact(&step.place, member)).to_string()
                        }
                        _ => String::new(),
                    };
                    identity.push_position(format!("{name:?}"));
                }
            }
        }
        (attribute.unwrap_or(indexed).to_string(), path.to_string(), identity.to_string())
    }
}

/// What stands for a resource of `source` in findings. It is a hash, and holds no address where the cloud gives an id,
/// so that a `moved` block changes nothing.
pub fn resource_id(source: &str, resource: &Resource) -> String {
    let root = Place::root(resource);
    let side = resource.recorded.as_ref().or(resource.live_attributes());
    let named = |name: &&str| {
        let value = side?.get(*name)?;
        value::text(value).filter(|_| !secrets::is_secret(&root.key(name), value))
    };
    let mut names: Vec<_> = IDENTIFYING.iter().filter_map(named).collect();
    if names.is_empty() {
        names.push(resource.address.clone());
    }
    // Without an ARN, the same name may stand in two regions.
    let region = resource.region.as_deref().filter(|_| named(&"arn").is_none()).unwrap_or_default();
    digest(&[source, &resource.type_name, region, &names.join("\n")])
}

/// Members that differ only in a secret, and resources that share an id, would otherwise share their findings' ids.
pub(super) fn make_ids_unique(findings: &mut [Finding]) {
    let mut order: Vec<_> = (0..findings.len()).collect();
    order.sort_by_key(|&index| findings[index].verdict);
    let mut seen: HashMap<String, usize> = HashMap::new();
    for index in order {
        let id = &mut findings[index].id;
        let count = seen.entry(id.clone()).and_modify(|count| *count += 1).or_default();
        if *count > 0 {
            *id = digest(&[id, &count.to_string()]);
        }
    }
}

fn digest(parts: &[&str]) -> String {
    value::digest(parts, 8)
}
