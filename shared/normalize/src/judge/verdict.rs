//! The table that turns the two comparisons of a part into its verdict.

use super::case::Case;
use super::comparison::{Comparison, Excuse, by_summary};
use crate::model::finding::{Effect, Finding, Side, Verdict};
use crate::model::resource::Action;
use crate::node::Node;
use crate::rules::{configuration_agrees, known_after_apply, tag_never_reached_aws};
use crate::stakes::guard;
use crate::stakes::witness::Witness;

impl Case<'_> {
    pub(super) fn verdict(&self, node: &Node, refresh: &Comparison, plan: &Comparison) -> Option<Finding> {
        let is_untouched = matches!(plan, Comparison::Same) || tag_never_reached_aws::stays_as_it_is(&node.place);
        let dropped = match self.action() {
            Some(Action::Delete) => Some(Effect::Delete),
            Some(Action::Forget) => Some(Effect::Forget),
            _ => None,
        };
        // Of a resource that it drops, a plan no longer says what the configuration wrote.
        let is_free = || !self.is_left_in_place(node) && (dropped.is_none() || guard::is_report(&node.place));
        let effect = |change| {
            let change = if node.place.forces_replacement() { Effect::Replace } else { change };
            dropped.or(self.action().map(|_| if is_untouched { Effect::Leave } else { change }))
        };
        let drift = |effect| {
            let difference = self.difference(node, Side::Recorded);
            let witness = Witness::of(&node.place, difference.declared, difference.live);
            let reason = witness.map(|witness| witness.meaning().to_owned());
            Finding { effect, reason, ..self.write_up(node, Side::Recorded, Verdict::Drift, &[]) }
        };
        // Its rules are those that excuse what the refresh found in the same place.
        let pending = || {
            let edit =
                self.write_up(node, Side::Desired, Verdict::Pending, refresh.excuse().map_or(&[], Vec::as_slice));
            Finding { effect: effect(Effect::Update), reason: None, ..edit }
        };
        let suppressed = |side, excuse: &Excuse, change| self.write_up_harmless(node, side, excuse, effect(change));

        Some(match (refresh, plan) {
            (Comparison::Same, Comparison::Same) | (Comparison::Unknown, _) => return None,
            (Comparison::Differs, Comparison::Differs | Comparison::Unknown) => drift(effect(Effect::Revert)),
            (Comparison::Differs, Comparison::Explained(_)) if self.restores_recorded(node) => {
                drift(effect(Effect::Revert))
            }
            (Comparison::Differs, _) => match self.enabled(&configuration_agrees::RULE) {
                Some(rule) if self.action().is_some() && is_free() => {
                    let excuse = plan.excuse().into_iter().flatten().cloned().chain([by_summary(rule)]).collect();
                    suppressed(Side::Recorded, &excuse, Effect::Update)
                }
                _ => drift(dropped.or(self.action().map(|_| Effect::Leave))),
            },
            (_, Comparison::Unknown) => match (self.enabled(&known_after_apply::RULE), refresh.excuse()) {
                (Some(_), Some(excuse)) if !known_after_apply::is_written(&node.place) => {
                    suppressed(Side::Recorded, excuse, Effect::Update)
                }
                (Some(rule), None) if !known_after_apply::is_written(&node.place) => {
                    suppressed(Side::Desired, &vec![by_summary(rule)], Effect::Update)
                }
                _ => pending(),
            },
            (Comparison::Explained(excuse), Comparison::Differs) if self.restores_recorded(node) => {
                suppressed(Side::Recorded, excuse, Effect::Revert)
            }
            (_, Comparison::Differs) => pending(),
            (Comparison::Same, Comparison::Equivalent(excuse) | Comparison::Explained(excuse)) => {
                suppressed(Side::Desired, excuse, Effect::Update)
            }
            (Comparison::Equivalent(excuse) | Comparison::Explained(excuse), _) => {
                let excuse = excuse.iter().chain(plan.excuse().into_iter().flatten()).cloned().collect();
                suppressed(Side::Recorded, &excuse, Effect::Revert)
            }
        })
    }
}
