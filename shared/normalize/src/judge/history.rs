//! What has become of the drift that was told earlier. That a refresh has recorded it ends nothing.

use std::collections::HashMap;

use serde_json::Value;

use super::case::Case;
use super::probe::{Found, Probed};
use super::{left_in_place, write_up};
use crate::model::finding::{Change, Effect, Finding, Severity, Side, Verdict};
use crate::model::path::AttributePath;
use crate::model::resource::Resource;
use crate::model::value;
use crate::node::Node;
use crate::place::Place;
use crate::rules::{configuration_agrees, put_back};
use crate::tables::family::Kind;

pub(crate) const RECORDED: &str = "a refresh has recorded it, which does not undo it";

/// What a ledger has told of one source.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct History {
    /// Drift that has not ended.
    pub open: Vec<Finding>,
    /// Drift that was undone after a refresh had recorded it, for as long as the state still has it.
    pub put_back: Vec<Finding>,
}

/// Which side gave way, once a difference is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The value from before is live again.
    Reverted,
    /// The value is still live, and the configuration or another resource holds it.
    Adopted,
    /// Neither can be shown.
    Unproven,
}

pub(super) struct Earlier<'a> {
    pub finding: &'a Finding,
    is_open: bool,
}

/// The parts of a [`Ruling`](crate::Ruling) that concern one resource.
#[derive(Default)]
pub(super) struct Recalled {
    pub endings: Vec<(String, Ending)>,
    pub put_back: Vec<Finding>,
    pub recorded: Vec<(String, String)>,
    pub written: Vec<String>,
}

impl History {
    pub(super) fn by_resource(&self) -> HashMap<&str, Vec<Earlier<'_>>> {
        let mut earlier = HashMap::<_, Vec<_>>::new();
        for (findings, is_open) in [(&self.open, true), (&self.put_back, false)] {
            for finding in findings {
                earlier.entry(finding.resource_id.as_str()).or_default().push(Earlier { finding, is_open });
            }
        }
        earlier
    }
}

impl Case<'_> {
    /// Adds to `findings` the earlier drift that is still there, and excuses those that only undo some.
    pub(super) fn recall(&self, root: &Node, earlier: &[Earlier], findings: &mut Vec<Finding>) -> Recalled {
        let mut recalled = Recalled::default();
        let agreed = findings.iter().filter(|found| found.rules.iter().any(|id| id == configuration_agrees::RULE.id));
        let written = agreed.filter(|found| self.place_to_hold(root, found).is_some_and(|place| place.is_written()));
        recalled.written.extend(written.map(|found| self.key_in_any_source(found)));

        for &Earlier { finding: told, is_open } in earlier {
            let Some(path) = told.path.as_deref().and_then(AttributePath::parse) else { continue };
            let Probed { found, owner } = self.probe(root, told, &path);
            let ending = match found {
                Found::Back => {
                    let is_excused = self.excuse_undoing(told, findings);
                    recalled.put_back.extend(is_excused.then(|| told.clone()));
                    Ending::Reverted
                }
                Found::Still(_) if owner.as_ref().is_some_and(|owner| owner.is_told_elsewhere) => Ending::Unproven,
                Found::Still(_) if owner.is_some() => Ending::Adopted,
                // The judge has spoken of it, and no rule says that a side has adopted it.
                _ if !is_open
                    || findings.iter().any(|found| found.id == told.id && found.against == Side::Recorded) =>
                {
                    Ending::Unproven
                }
                Found::Still(further) => match self.place_to_hold(root, told) {
                    Some(place) if place.is_written() => {
                        recalled.written.push(self.key_in_any_source(told));
                        Ending::Adopted
                    }
                    Some(place) => {
                        let still = self.still_open(told, further, &place);
                        recalled.recorded.push((told.id.clone(), self.key_in_any_source(&still)));
                        findings.insert(0, still);
                        Ending::Unproven
                    }
                    None if told.sensitive => Ending::Unproven,
                    None => Ending::Adopted,
                },
                Found::Neither => Ending::Unproven,
            };
            recalled.endings.extend(is_open.then(|| (told.id.clone(), ending)));
        }
        recalled
    }

    /// The place of a change that matters, and that an apply may have left in place and only recorded.
    fn place_to_hold<'a>(&self, root: &Node<'a>, finding: &Finding) -> Option<Place<'a>> {
        let (mut place, mut live, mut may_be_left) = (root.place.clone(), root.sides.live, self.action().is_some());
        for name in AttributePath::parse(finding.attribute.as_deref()?)?.names() {
            if live.is_some_and(Value::is_array) {
                (place, live) = (place.member(), live.and_then(value::block));
            }
            (place, live) = (place.key(name), live.and_then(|live| live.get(name)));
            may_be_left |= left_in_place::may_be_left(&place);
        }
        // What only granted something is no danger once it is gone, and an apply that destroys its owner looks the same.
        let is_grant = finding.path != finding.attribute && place.is_named("*policy|*policies")
            || place.families().any(|family| family.kind == Kind::Guarded);
        let is_withdrawn = finding.change == Change::Removed
            && is_grant
            && !finding.expected.to_string().to_lowercase().contains("deny");
        let matters =
            finding.severity == Severity::High || left_in_place::matters(&place, &finding.expected, &finding.actual);
        // No refresh writes a manifest, whose findings name its kind.
        (may_be_left && matters && !is_withdrawn && finding.type_name == self.resource.type_name).then_some(place)
    }

    fn still_open(&self, told: &Finding, further: Option<Value>, place: &Place) -> Finding {
        Finding {
            address: self.resource.address.clone(),
            verdict: Verdict::Drift,
            actual: further.unwrap_or_else(|| told.actual.clone()),
            effect: self.action().map(|_| Effect::Leave),
            reason: Some(RECORDED.to_owned()),
            ownable: place.families().next().is_some(),
            ..told.clone()
        }
    }

    /// Whether some of `findings` were only the way back from `told`.
    fn excuse_undoing(&self, told: &Finding, findings: &mut [Finding]) -> bool {
        let Some(rule) = self.enabled(&put_back::RULE) else { return false };
        let undoes = |found: &&mut Finding| {
            let is_mirrored =
                found.path == told.path && (&found.expected, &found.actual) == (&told.actual, &told.expected);
            found.verdict == Verdict::Drift
                && found.effect.is_none_or(|effect| effect == Effect::Leave)
                && (found.id == told.id || is_mirrored)
        };
        let Some(found) = findings.iter_mut().find(undoes) else { return false };
        (found.verdict, found.ownable) = (Verdict::Suppressed, false);
        (found.rules, found.reason) = (vec![rule.id.to_owned()], Some(rule.summary.to_owned()));
        true
    }

    /// A plan and a state of one stack name the same change by this key.
    fn key_in_any_source(&self, finding: &Finding) -> String {
        let resource = write_up::resource_id("", &Resource { region: None, ..self.resource.clone() });
        let member = if finding.change == Change::Removed { &finding.expected } else { &finding.actual };
        value::digest(&[&resource, finding.path.as_deref().unwrap_or_default(), &set_parts(member).to_string()], 12)
    }
}

/// Readers and providers spell unset fields differently.
fn set_parts(value: &Value) -> Value {
    match value {
        Value::Array(members) => members.iter().map(set_parts).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, field)| !value::is_unset(field))
            .map(|(name, field)| (name.clone(), set_parts(field)))
            .collect(),
        _ => value.clone(),
    }
}
