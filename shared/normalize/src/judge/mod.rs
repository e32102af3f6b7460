//! From the resources of one source to their findings.

mod align;
mod compare;
mod edge;
mod prepare;
mod split;
mod verdict;
mod whole;
mod write_up;

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use crate::canonical::Canon;
use crate::estate::Estate;
use crate::node::{Node, Sides, Way};
use crate::ownership::{Claims, Family};
use crate::place::Place;
use crate::rules::{self, Rule};
use crate::{Action, Cause, Finding, Live, Resource, Unchecked, Unread, Verdict};

/// What a ledger knows beyond the source itself.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The ids of open findings. A stray member among them stays drift after a refresh has recorded it.
    pub open: BTreeSet<String>,
    /// What other watched states own.
    pub elsewhere: Claims,
}

#[derive(Debug, Default)]
pub struct Judgement {
    /// How many resources were compared.
    pub checked: usize,
    pub findings: Vec<Finding>,
    pub unchecked: Vec<Unchecked>,
    /// The `resource_id` of every resource, compared or not.
    pub resource_ids: BTreeSet<String>,
}

/// Judges the resources of the source called `source`. The order of `rules` makes no difference.
pub fn judge(source: &str, resources: &[Resource], rules: &[&'static Rule], memory: &Memory) -> Judgement {
    let claims = Claims::within(resources);
    let estate = Estate::new(resources, [&claims, &memory.elsewhere]);
    let canon = Canon::new(rules.iter().copied());
    let mut judgement = Judgement::default();
    for resource in resources.iter().filter(|resource| !resource.is_data) {
        if resource.recorded.is_none() && resource.planned.is_none() && resource.live_attributes().is_some() {
            // A plan has it the same on every side, and holds it only as evidence.
            judgement.checked += 1;
            continue;
        }
        let resource_id = write_up::resource_id(source, resource);
        let unchecked = |attribute: Option<&String>, why: &Unread| Unchecked {
            address: resource.address.clone(),
            resource_id: resource_id.clone(),
            type_name: resource.type_name.clone(),
            attribute: attribute.cloned(),
            why: why.clone(),
        };
        match &resource.live {
            Live::Unasked => judgement.unchecked.push(unchecked(None, &Unread::new(Cause::Unsupported, ""))),
            Live::Unread(why) => judgement.unchecked.push(unchecked(None, why)),
            Live::Found(_) | Live::Gone => {
                judgement.checked += 1;
                judgement.unchecked.extend(resource.unread.iter().map(|(name, why)| unchecked(Some(name), why)));
                let case = Case { resource, resource_id: &resource_id, estate: &estate, canon: &canon, rules };
                judgement.findings.extend(case.findings(&memory.open));
            }
        }
        judgement.resource_ids.insert(resource_id);
    }
    write_up::make_ids_unique(&mut judgement.findings);
    judgement
}

/// One resource before the judge.
struct Case<'a> {
    resource: &'a Resource,
    resource_id: &'a str,
    estate: &'a Estate<'a>,
    canon: &'a Canon,
    rules: &'a [&'static Rule],
}

impl Case<'_> {
    fn findings(&self, open: &BTreeSet<String>) -> Vec<Finding> {
        let Some([recorded, live, desired]) = prepare::sides(self.resource) else {
            return self.coming_or_going().into_iter().collect();
        };
        let mut findings = self.compare_attributes([&recorded, &live, &desired]);
        if !open.is_empty() {
            let known: HashSet<_> =
                findings.iter().filter(|found| found.verdict == Verdict::Drift).map(|found| found.id.clone()).collect();
            let strays = self.strays(&live).into_iter();
            findings.extend(strays.filter(|stray| open.contains(&stray.id) && !known.contains(&stray.id)));
        }
        findings.extend(self.moved_default_tags(&findings));
        whole::blame_only_real_causes(&mut findings);
        findings.extend(self.unforced_replacement(&findings));
        findings
    }

    fn compare_attributes(&self, sides: [&Value; 3]) -> Vec<Finding> {
        let root = Node {
            parent: None,
            way: Way::Root,
            place: Place::root(self.resource),
            sides: Sides::from(sides.map(Some)),
        };
        let mut findings = Vec::new();
        self.compare_fields(&root, &edge::Inherited::default(), &mut findings);
        findings
    }

    /// The members that nothing owns, beside others that siblings do, as if no refresh had recorded them.
    fn strays(&self, live: &Value) -> Vec<Finding> {
        let root = Place::root(self.resource);
        let has_owners =
            |family| self.estate.claims.iter().any(|claims| claims.find(self.resource, family, None).is_some());
        if !Family::of_parent(root.type_name).any(|family| family.is_guarded && has_owners(family)) {
            return Vec::new();
        }
        let mut without = live.clone();
        for (name, members) in without.as_object_mut().into_iter().flatten() {
            if Family::at(&root.key(name)).any(|family| family.is_guarded) {
                *members = Value::Null;
            }
        }
        let mut findings = self.compare_attributes([&without, live, live]);
        findings.retain(|finding| finding.verdict == Verdict::Drift);
        findings
    }

    /// `None` for a state, a manifest and a refresh-only plan, which do not say what the configuration wants.
    fn action(&self) -> Option<Action> {
        self.resource.planned.as_ref().map(|planned| planned.action)
    }

    fn enabled(&self, rule: &'static Rule) -> Option<&'static Rule> {
        self.rules.iter().any(|enabled| enabled.id == rule.id).then_some(rule)
    }

    /// A tag that moves between a resource and the provider's `default_tags` is the same tag in AWS.
    fn moved_default_tags(&self, findings: &[Finding]) -> Option<Finding> {
        let rule = self.enabled(&rules::default_tags::RULE)?;
        let is_reported =
            findings.iter().any(|finding| finding.attribute.as_ref().is_some_and(|name| name.starts_with("tags")));
        (!is_reported && rules::default_tags::have_moved(self.resource)).then(|| Finding {
            attribute: Some("tags".to_owned()),
            path: Some("tags".to_owned()),
            rules: vec![rule.id.to_owned()],
            reason: Some(rule.summary.to_owned()),
            ..self.blank_finding("tags moved", Verdict::Suppressed)
        })
    }
}
