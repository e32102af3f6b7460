//! The steps by which one resource is judged.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::Value;

use super::case::Case;
use super::comparison::Inherited;
use super::history::{Earlier, Recalled};
use super::prepare;
use crate::model::finding::{Finding, Unchecked, Verdict};
use crate::model::path::AttributePath;
use crate::model::pattern::matches;
use crate::model::resource::{Attributes, Unread};
use crate::model::value;
use crate::ownership::{Standing, holding};
use crate::place::Place;
use crate::rules::default_tags;
use crate::tables::family::{Kind, Member};

impl Case<'_> {
    pub(super) fn judge(
        &self,
        open: &BTreeSet<String>,
        earlier: &[Earlier],
    ) -> (Vec<Finding>, Vec<Unchecked>, Recalled) {
        let unread = self.resource.unread.iter().map(|(name, why)| self.unchecked(Some(name), why.clone()));
        let mut unchecked: Vec<_> = unread.collect();
        let mut findings = Vec::from_iter(self.coming_or_going());
        let Some([mut recorded, live, desired]) = prepare::sides(self.resource) else {
            return (findings, unchecked, Recalled::default());
        };
        self.expect_what_unread_owners_hold(&mut recorded, &live);
        findings.extend(self.compare_attributes([&recorded, &live, &desired]));
        let recalled = self.recall(&self.root([&live, &live, &desired]), earlier, &mut findings);
        self.add_open_strays(open, earlier, &live, &mut findings);
        unchecked.extend(self.withhold_beside_failed_owners(&mut findings));
        findings.extend(self.moved_default_tags(&findings));
        self.blame_only_real_causes(&mut findings);
        findings.extend(self.unforced_replacement(&findings));
        (findings, unchecked, recalled)
    }

    fn compare_attributes(&self, sides: [&Value; 3]) -> Vec<Finding> {
        let mut findings = Vec::new();
        self.compare_fields(&self.root(sides), &Inherited::default(), &mut findings);
        findings
    }

    /// A parent that was recorded before its owner acted matches again once that is undone. Nothing else would tell.
    fn expect_what_unread_owners_hold(&self, recorded: &mut Value, live: &Value) {
        let root = Place::root(self.resource);
        let mirrors =
            root.families().filter(|family| matches!(family.member, Member::Whole) && !self.resource.refreshed);
        let claims = mirrors.flat_map(|family| {
            self.estate.claims(self.resource, family, None).into_iter().map(move |claim| (family, claim))
        });
        for (family, claim) in claims.filter(|(_, claim)| claim.standing == Standing::Unread) {
            for (name, shown) in
                live.as_object().into_iter().flatten().filter(|(name, _)| matches(family.attribute, name))
            {
                let held = claim
                    .holds
                    .iter()
                    .flatten()
                    .find(|(names, _)| matches(names, name))
                    .and_then(|(_, held)| held.as_ref());
                let is_as_recorded =
                    recorded[name] == *shown || value::is_blank(&recorded[name]) && value::is_blank(shown);
                let shows = Attributes::from_iter([(name.clone(), shown.clone())]);
                let Some(held) = held.filter(|held| is_as_recorded && !holding::holds(held, &shows)) else { continue };
                match Vec::from_iter(held.values())[..] {
                    [only] if value::text(only).is_some() => recorded[name] = only.clone(),
                    [_, ..] if value::is_blank(shown) => recorded[name] = vec![Value::from(held.clone())].into(),
                    _ => {}
                }
            }
        }
    }

    /// For findings of which only the id is known: the members that nothing owns, as if no refresh had recorded them.
    fn add_open_strays(&self, open: &BTreeSet<String>, earlier: &[Earlier], live: &Value, findings: &mut Vec<Finding>) {
        let root = Place::root(self.resource);
        let is_guarded = |place: &Place| place.families().any(|family| family.kind == Kind::Guarded);
        if open.is_empty() || !is_guarded(&root) {
            return;
        }
        let mut without = live.clone();
        without
            .as_object_mut()
            .into_iter()
            .flatten()
            .filter(|(name, _)| is_guarded(&root.key(name)))
            .for_each(|(_, members)| *members = Value::Null);
        let drift = findings.iter().filter(|found| found.verdict == Verdict::Drift);
        let known: HashSet<_> =
            drift.chain(earlier.iter().map(|earlier| earlier.finding)).map(|found| found.id.clone()).collect();
        let mut strays = self.compare_attributes([&without, live, live]);
        strays
            .retain(|stray| stray.verdict == Verdict::Drift && open.contains(&stray.id) && !known.contains(&stray.id));
        findings.extend(strays);
    }

    /// An owner whose read failed may have changed into what the parent shows, and would then report that itself.
    fn withhold_beside_failed_owners(&self, findings: &mut Vec<Finding>) -> Vec<Unchecked> {
        let mut unchecked = BTreeMap::new();
        findings.retain(|finding| {
            let Some(path) = finding.attribute.as_deref().filter(|_| finding.ownable).and_then(AttributePath::parse)
            else {
                return true;
            };
            let place = Place::root(self.resource).key(path.root());
            let claims = place.families().flat_map(|family| self.estate.claims(self.resource, family, None));
            let failed = claims.into_iter().find_map(|claim| match claim.standing {
                Standing::Failed(cause) => {
                    Some(Unread::new(cause, format!("{} may account for it, and was not read", claim.owner)))
                }
                _ => None,
            });
            failed.map(|why| unchecked.insert(path.root().to_owned(), why)).is_none()
        });
        unchecked.into_iter().map(|(name, why)| self.unchecked(Some(&name), why)).collect()
    }

    /// A tag that moves between a resource and the provider's `default_tags` is the same tag in AWS.
    fn moved_default_tags(&self, findings: &[Finding]) -> Option<Finding> {
        let rule = self.enabled(&default_tags::RULE)?;
        let is_reported =
            findings.iter().any(|finding| finding.attribute.as_ref().is_some_and(|name| name.starts_with("tags")));
        (!is_reported && default_tags::have_moved(self.resource)).then(|| Finding {
            attribute: Some("tags".to_owned()),
            path: Some("tags".to_owned()),
            rules: vec![rule.id.to_owned()],
            reason: Some(rule.summary.to_owned()),
            ..self.blank_finding("tags moved", Verdict::Suppressed)
        })
    }
}
