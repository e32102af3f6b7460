//! The way in: every resource of a source, each judged with the others as evidence.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;

use super::case::Case;
use super::history::{Earlier, Ending, History};
use super::write_up;
use crate::canonical::Canon;
use crate::estate::{Asked, Estate};
use crate::model::finding::{Finding, Unchecked};
use crate::model::resource::{Cause, Live, Resource, Unread};
use crate::ownership::Claims;
use crate::rules::rule;
use crate::rules::rule::Rule;

/// What a ledger knows beyond the source itself.
#[derive(Clone, Debug, Default)]
pub struct JudgeContext {
    /// The ids of open findings. A stray member among them stays drift after a refresh has recorded it.
    pub open: BTreeSet<String>,
    /// What other watched states own.
    pub elsewhere: Claims,
}

/// What the judge says of a source.
#[derive(Debug, Default)]
pub struct Judgement {
    /// How many resources were compared.
    pub checked: usize,
    /// In the order of the resources.
    pub findings: Vec<Finding>,
    /// What was not compared, and why.
    pub unchecked: Vec<Unchecked>,
    /// The `resource_id` of every resource, compared or not.
    pub resource_ids: BTreeSet<String>,
}

/// A [`Judgement`], and what it means for the [`History`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Ruling {
    /// The findings.
    pub judgement: Judgement,
    /// How each open finding ended, by its id, supposing that it is no longer drift.
    pub endings: BTreeMap<String, Ending>,
    /// The next [`History::put_back`].
    pub put_back: Vec<Finding>,
    /// The drift that is open only because no source has shown it to be written: its id, and its key in `written`.
    pub recorded: BTreeMap<String, String>,
    /// Keys for the changes that a plan shows its configuration to write. They are the same in every source.
    pub written: BTreeSet<String>,
    /// How many resources are neither checked nor unchecked, since they exist only in the state.
    pub state_only: usize,
}

/// Judges the resources of the source called `source`. The order of `rules` makes no difference.
pub fn judge(source: &str, resources: &[Resource], rules: &[&'static Rule], context: &JudgeContext) -> Judgement {
    Judge::new(source, rules, context).judge(resources, []).judgement
}

/// What is the same for every resource: the equivalences, and the history by `resource_id`.
type Prepared<'a> = (Canon, HashMap<&'a str, Vec<Earlier<'a>>>);

/// [`judge`], with more to go by.
pub struct Judge<'a> {
    source: &'a str,
    rules: &'a [&'static Rule],
    context: &'a JudgeContext,
    history: Option<&'a History>,
    now: Option<Timestamp>,
}

impl<'a> Judge<'a> {
    /// For the source called `source`.
    pub fn new(source: &'a str, rules: &'a [&'static Rule], context: &'a JudgeContext) -> Self {
        Self { source, rules, context, history: None, now: None }
    }

    /// Keeps open what was told and then only recorded, and says how the rest ended.
    pub fn remembering(self, history: &'a History) -> Self {
        Self { history: Some(history), ..self }
    }

    /// Says when the live side was read. Without it, an action that is scheduled for a certain time explains nothing.
    pub fn at(self, now: Timestamp) -> Self {
        Self { now: Some(now), ..self }
    }

    /// Judges `resources`. Their `siblings` are only evidence.
    pub fn judge<'r>(
        &self,
        resources: impl IntoIterator<Item = &'r Resource>,
        siblings: impl IntoIterator<Item = &'r Resource>,
    ) -> Ruling {
        let resources = Vec::from_iter(resources);
        let estate =
            Estate::new(resources.iter().copied().chain(siblings).collect(), &self.context.elsewhere, self.now);
        self.judge_within(&estate, resources, &self.prepare())
    }

    /// A function that judges the marked resources of a list, with all of the list as evidence, in its order.
    ///
    /// A resource that was left out could have changed the ruling only if it is among those that were [`Asked`] about,
    /// and one of its values has the same last part, after any `:` or `/`, as the name.
    pub fn asking(&self) -> impl Fn(&[(bool, &Resource)]) -> (Ruling, Asked) {
        let prepared = self.prepare();
        move |all| {
            let estate = Estate::new(all.iter().map(|&(_, one)| one).collect(), &self.context.elsewhere, self.now);
            let judged = all.iter().filter(|(is_judged, _)| *is_judged).map(|&(_, one)| one);
            (self.judge_within(&estate, judged, &prepared), estate.into_asked())
        }
    }

    fn prepare(&self) -> Prepared<'a> {
        (rule::canon(self.rules), self.history.map(History::by_resource).unwrap_or_default())
    }

    fn judge_within<'r>(
        &self,
        estate: &Estate,
        resources: impl IntoIterator<Item = &'r Resource>,
        (canon, earlier): &Prepared,
    ) -> Ruling {
        let mut ruling = Ruling::default();
        for resource in resources.into_iter().filter(|resource| !resource.is_data) {
            if resource.recorded.is_none() && resource.planned.is_none() && resource.live_attributes().is_some() {
                // A plan has it the same on every side, and holds it only as evidence.
                ruling.judgement.checked += 1;
                continue;
            }
            let resource_id = write_up::resource_id(self.source, resource);
            let case = Case { resource, resource_id: &resource_id, estate, canon, rules: self.rules };
            let judgement = &mut ruling.judgement;
            match &resource.live {
                Live::Unasked | Live::Unread(Unread { cause: Cause::Unsupported, .. }) if resource.is_state_only() => {
                    ruling.state_only += 1;
                }
                Live::Unasked => judgement.unchecked.push(case.unchecked(None, Unread::new(Cause::Unsupported, ""))),
                Live::Unread(why) => judgement.unchecked.push(case.unchecked(None, why.clone())),
                Live::Found(_) | Live::Gone => {
                    let earlier = earlier.get(resource_id.as_str()).map_or(&[][..], Vec::as_slice);
                    let (findings, unchecked, recalled) = case.judge(&self.context.open, earlier);
                    judgement.checked += 1;
                    judgement.findings.extend(findings);
                    judgement.unchecked.extend(unchecked);
                    ruling.endings.extend(recalled.endings);
                    ruling.put_back.extend(recalled.put_back);
                    ruling.recorded.extend(recalled.recorded);
                    ruling.written.extend(recalled.written);
                }
            }
            ruling.judgement.resource_ids.insert(resource_id);
        }
        write_up::make_ids_unique(&mut ruling.judgement.findings);
        ruling
    }
}
