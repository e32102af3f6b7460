//! Findings about a resource as a whole.

use super::case::Case;
use crate::model::finding::{Change, Effect, Finding, Severity, Side, Verdict};
use crate::model::resource::{Action, Live};
use crate::rules::{configuration_agrees, local_resource};

impl Case<'_> {
    /// For a resource that one side lacks, or that the plan drops.
    pub(super) fn coming_or_going(&self) -> Option<Finding> {
        let resource = self.resource;
        if resource.recorded.is_some() && matches!(resource.live, Live::Gone) {
            return Some(self.vanished());
        }
        let (change, effect, reason) = match self.action()? {
            Action::Create => (Change::Removed, Effect::Create, "new in the configuration"),
            Action::Delete => (Change::Added, Effect::Delete, "no longer in the configuration"),
            Action::Forget => (Change::Added, Effect::Forget, "no longer to be managed"),
            Action::Keep | Action::Update | Action::Replace => return None,
        };
        Some(Finding { change, ..self.pending(effect, reason) })
    }

    fn vanished(&self) -> Finding {
        let is_wanted = self.resource.desired_attributes().is_some();
        let effect = self.action().map(|_| if is_wanted { Effect::Create } else { Effect::Leave });
        let deleted = Finding { change: Change::Removed, effect, ..self.blank_finding("", Verdict::Drift) };
        let excuse = match self.action() {
            _ if local_resource::may_vanish(self.resource) => {
                self.enabled(&local_resource::RULE).map(|rule| (rule, rule.summary))
            }
            Some(_) if !is_wanted => self
                .enabled(&configuration_agrees::RULE)
                .map(|rule| (rule, "it is gone, and gone from the configuration too")),
            _ => None,
        };
        match excuse {
            Some((rule, reason)) => Finding {
                verdict: Verdict::Suppressed,
                rules: vec![rule.id.to_owned()],
                reason: Some(reason.to_owned()),
                ..deleted
            },
            None => Finding { severity: Severity::High, ..deleted },
        }
    }

    /// A replacement that no attribute accounts for, such as that of a tainted resource.
    pub(super) fn unforced_replacement(&self, findings: &[Finding]) -> Option<Finding> {
        let is_forced = findings.iter().any(forces_replacement) && !self.is_replaced_anyway();
        (self.action() == Some(Action::Replace) && !is_forced).then(|| self.pending(Effect::Replace, "to be replaced"))
    }

    /// A resource that is replaced for a real reason is not replaced because of the phantoms beside it.
    pub(super) fn blame_only_real_causes(&self, findings: &mut [Finding]) {
        let is_real = |finding: &Finding| forces_replacement(finding) && finding.verdict != Verdict::Suppressed;
        if self.is_replaced_anyway() || findings.iter().any(is_real) {
            findings
                .iter_mut()
                .filter(|finding| forces_replacement(finding))
                .for_each(|finding| finding.warning = None);
        }
    }

    fn is_replaced_anyway(&self) -> bool {
        self.resource
            .planned
            .as_ref()
            .is_some_and(|planned| planned.action == Action::Replace && planned.remark.is_some())
    }

    fn pending(&self, effect: Effect, reason: &str) -> Finding {
        let remark = self.resource.planned.as_ref().and_then(|planned| planned.remark.clone());
        Finding {
            against: Side::Desired,
            effect: Some(effect),
            reason: remark.or(Some(reason.to_owned())),
            ..self.blank_finding("", Verdict::Pending)
        }
    }
}

fn forces_replacement(finding: &Finding) -> bool {
    finding.effect == Some(Effect::Replace)
}
