//! What a rule is.

use crate::canonical::{Canon, Rewrite};
use crate::difference::{Difference, Reason};
use crate::forms::document;

/// One reason for which a difference is harmless.
pub struct Rule {
    /// As findings and the configuration name it.
    pub id: &'static str,
    /// One line. It is also the reason given where a rule has no more to say, or may not say more.
    pub summary: &'static str,
    /// Why the difference appears.
    pub cause: &'static str,
    /// What must hold for it to be suppressed.
    pub evidence: &'static str,
    /// How to make it leave the plan.
    pub cure: &'static str,
    pub(crate) logic: Logic,
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Logic {
    /// Two spellings of one value.
    Equivalence(Rewrite),
    /// A real difference that evidence shows to be harmless.
    Explanation(fn(&Difference) -> Option<Reason>),
    /// A step of the judge's own, named so that it can be explained and switched off.
    Procedure,
}

/// The canonical form that the equivalences among `rules` make.
pub(crate) fn canon(rules: &[&'static Rule]) -> Canon {
    let rewrites = rules.iter().filter_map(|rule| match rule.logic {
        Logic::Equivalence(rewrite) => Some((rule.id, rewrite)),
        _ => None,
    });
    Canon::new(rewrites.collect(), rules.iter().any(|rule| rule.id == document::RULE_ID))
}
