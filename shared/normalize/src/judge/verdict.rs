//! The table that turns the two edges of a part into its verdict.

use serde_json::Value;

use super::Case;
use super::edge::{Edge, Excuse, by_summary};
use crate::node::Node;
use crate::ownership::Family;
use crate::place::{Place, Role};
use crate::rules::{configuration_agrees, known_after_apply, tag_never_reached_aws};
use crate::{Effect, Finding, Side, Verdict, value};

impl Case<'_> {
    pub(super) fn verdict(&self, node: &Node, refresh: &Edge, plan: &Edge) -> Option<Finding> {
        let is_untouched = matches!(plan, Edge::Same) || tag_never_reached_aws::stays_as_it_is(&node.place);
        let effect = |change| {
            let change = if node.place.forces_replacement() { Effect::Replace } else { change };
            self.action().map(|_| if is_untouched { Effect::Leave } else { change })
        };
        let drift = |effect| Finding { effect, ..self.write_up(node, Side::Recorded, Verdict::Drift, &[]) };
        let pending =
            || Finding { effect: effect(Effect::Update), ..self.write_up(node, Side::Desired, Verdict::Pending, &[]) };
        let suppressed = |side, excuse: &Excuse, change| self.write_up_harmless(node, side, excuse, effect(change));

        Some(match (refresh, plan) {
            (Edge::Same, Edge::Same) | (Edge::Unknown, _) => return None,
            (Edge::Differs, Edge::Differs | Edge::Unknown) => drift(effect(Effect::Revert)),
            (Edge::Differs, Edge::Explained(_)) if self.restores_recorded(node) => drift(effect(Effect::Revert)),
            (Edge::Differs, _) => match self.enabled(&configuration_agrees::RULE) {
                Some(rule) if self.action().is_some() && !self.is_left_in_place(node) => {
                    let excuse = plan.excuse().into_iter().flatten().cloned().chain([by_summary(rule)]).collect();
                    suppressed(Side::Recorded, &excuse, Effect::Update)
                }
                _ => drift(self.action().map(|_| Effect::Leave)),
            },
            (_, Edge::Unknown) => match (self.enabled(&known_after_apply::RULE), refresh.excuse()) {
                (Some(_), Some(excuse)) if !known_after_apply::is_written(&node.place) => {
                    suppressed(Side::Recorded, excuse, Effect::Update)
                }
                (Some(rule), None) if !known_after_apply::is_written(&node.place) => {
                    suppressed(Side::Desired, &vec![by_summary(rule)], Effect::Update)
                }
                _ => pending(),
            },
            (Edge::Explained(excuse), Edge::Differs) if self.restores_recorded(node) => {
                suppressed(Side::Recorded, excuse, Effect::Revert)
            }
            (_, Edge::Differs) => pending(),
            (Edge::Same, Edge::Equivalent(excuse) | Edge::Explained(excuse)) => {
                suppressed(Side::Desired, excuse, Effect::Update)
            }
            (Edge::Equivalent(excuse) | Edge::Explained(excuse), _) => {
                let excuse = excuse.iter().chain(plan.excuse().into_iter().flatten()).cloned().collect();
                suppressed(Side::Recorded, &excuse, Effect::Revert)
            }
        })
    }

    /// Drift that a plan does not see as its business: replaced code, and a rule, route or policy that nothing owns.
    fn is_left_in_place(&self, node: &Node) -> bool {
        let place = &node.place;
        if place.is("aws_lambda_function", "code_sha256|source_code_hash") {
            let desired = |name| self.resource.desired_attributes()?.get(name);
            let is_the_only_hash = place.attribute == "code_sha256" || desired("code_sha256").is_none();
            // Unless the configuration writes it, source_code_hash only follows what the refresh read.
            let is_asked_for = place.is_written()
                || (place.attribute == "code_sha256"
                    && desired("source_code_hash") == node.sides.live
                    && self.writes("source_code_hash"));
            return is_the_only_hash && !is_asked_for;
        }
        let outermost_member = node.ancestry().filter(|node| node.place.role == Role::Member).last();
        let is_there =
            outermost_member.is_some_and(|member| member.sides.live.is_some_and(|live| *live != Value::Null));
        is_there
            && Family::at(place).any(|family| family.is_guarded)
            && !self.writes(place.spelled.split('.').next().unwrap_or_default())
    }

    fn writes(&self, attribute: &str) -> bool {
        let is_planned =
            self.resource.desired_attributes().zip(self.resource.live_attributes()).is_some_and(|(desired, live)| {
                // A plan does not list dynamic blocks, but it changes no argument that is left free.
                desired
                    .get(attribute)
                    .is_some_and(|desired| !value::is_unknown(desired) && Some(desired) != live.get(attribute))
            });
        is_planned || Place::root(self.resource).key(attribute).is_written()
    }
}
