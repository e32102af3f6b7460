//! Holds what each topic heard against what happened.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_alert::alert::{Alert, Drift, Kind, Resolution, Resolved};

use crate::estate::Estate;
use crate::history::History;
use crate::inbox;
use crate::tally::Tally;
use crate::truth::{Subject, Told};
use crate::world::World;

/// What a topic has made of its alerts so far.
#[derive(Default)]
struct Listener {
    believed: BTreeMap<Subject, Told>,
    /// The earliest position in the timeline at which its last news of each subject was true.
    reached: BTreeMap<Subject, usize>,
    /// What it has heard to be accepted, with the position at which that was drift.
    accepted: Vec<(Told, usize)>,
}

/// The first word of an error is its kind: `foreign`, `false`, `lost`, `late` or `twice`.
pub fn verify(history: &History, tally: &mut Tally) -> Result<(), String> {
    let world = &*history.world.borrow();
    let mut listeners = Vec::new();
    for (topic, own) in history.cast.topics() {
        let mut listener = Listener::default();
        for alert in inbox::alerts(world, topic, tally)? {
            let stack = world.stack_of(&alert.source).filter(|&stack| own[stack]);
            let stack = stack.ok_or_else(|| format!("foreign: {topic} hears of {}", alert.source))?;
            listener
                .hear(&alert, stack, world, tally)
                .map_err(|fault| format!("{fault}, in {} to {topic}", alert.id))?;
        }
        listeners.push((topic, own, listener));
    }

    let seen = BTreeSet::from_iter(listeners.iter().flat_map(|(.., listener)| listener.reached.keys()));
    let shows = |subject: &Subject| seen.contains(subject) || !subject.is_covered_up(world.estate());
    let accepted =
        Vec::from_iter(listeners.iter().flat_map(|(.., listener)| &listener.accepted).filter(|_| !world.has_withdrawn));
    tally.add("withdrawals", listeners.iter().any(|(.., one)| world.has_withdrawn && !one.accepted.is_empty()).into());
    for (topic, own, listener) in &listeners {
        // An acceptance lasts as long as its drift. If that came back, a check may or may not have seen it gone.
        let is_accepted = |&(subject, actual): &(Subject, u64)| {
            let has_lasted =
                |since: usize| world.timeline[since..].iter().all(|then| subject.drift(then) == Some(actual));
            let mut same = accepted.iter().filter(|(told, _)| (told.subject, told.actual) == (subject, actual));
            same.any(|&&(_, since)| has_lasted(since) || !listener.believed.contains_key(&subject))
        };
        let drifted = Subject::drifted(world.estate()).filter(|(subject, _)| own[subject.stack()] && shows(subject));
        let truth = BTreeMap::from_iter(drifted.filter(|drift| !is_accepted(drift)));
        let believed = BTreeMap::from_iter(listener.believed.iter().map(|(subject, told)| (*subject, told.actual)));
        if believed != truth {
            return Err(format!("lost: {topic} believes {believed:?}, and the truth is {truth:?}"));
        }
        let recorded = believed.keys().filter(|subject| subject.is_covered_up(world.estate()));
        tally.add("strays that outlast a refresh", recorded.count());
    }
    tally.add("failed calls", world.failures - world.cut_bodies);
    tally.add("cut bodies", world.cut_bodies);
    tally.add("runs", world.runs.len());
    tally.add("partial checks", world.runs.iter().filter(|run| run.was_partial).count());
    tally.add("runs cut off", world.runs.iter().filter(|run| run.was_cut_off).count());
    tally.add("runs stalled", world.runs.iter().filter(|run| run.stalled).count());
    Ok(())
}

impl Listener {
    fn hear(&mut self, alert: &Alert, stack: usize, world: &World, tally: &mut Tally) -> Result<(), String> {
        tally.add("problems", (alert.kind == Kind::Problem).into());
        let read = |finding| Told::of(finding, stack).ok_or_else(|| format!("false: {finding:?} never was"));
        for Drift { finding, changed_again, .. } in &alert.findings {
            let told = read(finding)?;
            let earlier = self.believed.insert(told.subject, told);
            if *changed_again != earlier.is_some() || earlier == Some(told) {
                return Err(format!("lost: a step between {earlier:?} and {told:?}"));
            }
            self.place(told, None, alert, world)?;
            tally.count(match told.subject {
                Subject::Delay(_) => "changed settings",
                Subject::Prefix { .. } => "widened rules",
                Subject::Stray { .. } => "strays",
            });
        }
        for Resolved { finding, resolution, detail } in &alert.resolved {
            let told = read(finding)?;
            let believed = self.believed.remove(&told.subject);
            if believed != Some(told) {
                return Err(format!("lost: {told:?} ends, and the topic has heard {believed:?}"));
            }
            match detail {
                Some(detail) if detail.starts_with("accepted by") => {
                    self.accepted.push((told, self.reached[&told.subject]))
                }
                _ => self.place(told, Some(*resolution), alert, world)?,
            }
            tally.count(resolution.phrase());
        }
        Ok(())
    }

    /// News must have been true while the run that raised it went on, outside any apply of its state, and no earlier
    /// than the news before it.
    fn place(&mut self, told: Told, ending: Option<Resolution>, alert: &Alert, world: &World) -> Result<(), String> {
        let turn = world.turns.binary_search_by_key(&alert.created_at, |&(at, ..)| at).expect("a run raised it");
        let (_, run, moments) = world.turns[turn];
        let is_true = |estate: &Estate| {
            !estate.stacks[told.subject.stack()].is_locked
                && ending.map_or(told.subject.drift(estate) == Some(told.actual), |how| told.has_ended(how, estate))
        };
        let mut when = (world.runs[run].began..moments).filter(|&moment| is_true(&world.timeline[moment])).peekable();
        when.peek().ok_or_else(|| format!("false: run {run} tells {ending:?} of {told:?}"))?;
        let reached = self.reached.entry(told.subject).or_default();
        let later = when.find(|moment| moment >= reached);
        *reached = later.ok_or_else(|| format!("late: run {run} tells {ending:?} of {told:?} after newer news"))?;
        Ok(())
    }
}
