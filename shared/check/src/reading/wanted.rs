//! Which resources of a source are worth reading.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use truedrift_normalize::{Cause, Live, Resource, Unread, bears_on, is_evidence, may_accompany};

use crate::scope::Scope;

pub(super) struct Wanted<'a> {
    scope: &'a Scope,
    /// The types in a scope that is not the whole.
    judged: BTreeSet<String>,
}

impl<'a> Wanted<'a> {
    /// Looks at `resources` only for a scope that is not the whole.
    pub fn new(scope: &'a Scope, resources: impl Iterator<Item = impl Borrow<Resource>>) -> Self {
        let mut judged = BTreeSet::new();
        if *scope != Scope::Whole {
            let covered = resources.filter(|resource| scope.covers(resource.borrow()));
            judged.extend(covered.map(|resource| resource.borrow().type_name.clone()));
        }
        Self { scope, judged }
    }

    /// Outside the scope, only evidence is read.
    pub fn pass_over_the_rest(&self, resources: &mut [Resource]) {
        for resource in resources {
            let type_name = resource.type_name.as_str();
            let explains = |judged: &String| bears_on(type_name, judged) || may_accompany(type_name, judged);
            if !self.scope.covers(resource) && !self.judged.iter().any(explains) {
                resource.live = outside_the_scope();
            } else if has_failed_needlessly(resource) {
                resource.live = Live::Unread(Unread::new(Cause::Unsupported, ""));
            }
        }
    }
}

pub(super) fn outside_the_scope() -> Live {
    Live::Unread(Unread::new(Cause::NotPlanned, "it is outside the check's scope"))
}

/// It is too large to parse, and would not have been compared anyway.
fn has_failed_needlessly(resource: &Resource) -> bool {
    resource.recorded.is_some()
        && matches!(&resource.live, Live::Unread(why) if why.cause == Cause::Failed)
        && !truedrift_live::can_read(&resource.type_name)
        && !is_evidence(&resource.type_name)
}
