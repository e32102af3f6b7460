//! Seeded histories of sweeps, by a deployment's jobs or by the command.
//!
//! Queues are made by hand, and by applies to a known state and to a new one. The next step of those can come between
//! any two calls of a sweep, and calls fail. Then all is calm, and what the topic heard is held against what happened.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use fastrand::Rng;
use futures::future::join_all;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use truedrift_alert::cloud::Cloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::runtime::sweep_job::SweepJob;
use truedrift_alert::source::{Input, Watched};
use truedrift_alert::{Pipeline, Sweep};
use truedrift_check::bucket::{self, Object};
use truedrift_check::unmanaged::{Home, Own, Sighting};
use truedrift_check::{CallError, Location};
use truedrift_normalize::unmanaged::{Area, Holdings, Listed, Listing, Unlisted};
use truedrift_normalize::{Cause, Resource, Unread};
use truedrift_sources::Document;

use crate::support::{Bench, block_on};

const HISTORIES: u64 = 400;
const QUEUE: &str = "aws_sqs_queue";

#[derive(Clone, Copy, Debug)]
enum Step {
    Lock(&'static str),
    Make(&'static str),
    /// Of the state and the queue.
    Record(&'static str, &'static str),
    Unlock(&'static str),
    Delete(&'static str),
}

struct World {
    bench: Bench,
    random: RefCell<Rng>,
    /// Each is in order, and they interleave.
    scripts: RefCell<Vec<VecDeque<Step>>>,
    queues: RefCell<BTreeSet<&'static str>>,
    /// Each state with the queues that it holds, and each lock with none.
    objects: RefCell<BTreeMap<String, (Timestamp, Vec<&'static str>)>>,
    is_stormy: Cell<bool>,
    shows_locks: bool,
}

impl World {
    fn new(seed: u64, shows_locks: bool) -> Self {
        // Without a wait of their own, only the locks and the states can keep an apply from alerting.
        let settle = [0, 30][usize::from(seed.is_multiple_of(3))];
        let bench = Bench::new(&format!("[alerts]\nsettle_seconds = {settle}\nfailed_checks = 99"));
        let (random, queues) = (Rng::with_seed(seed).into(), BTreeSet::from(["legacy", "held"]).into());
        let world = Self {
            bench,
            random,
            queues,
            scripts: RefCell::default(),
            objects: RefCell::default(),
            is_stormy: false.into(),
            shows_locks,
        };
        world.take(Step::Record("main", "held"));
        world
    }

    fn take(&self, step: Step) {
        let (mut objects, now) = (self.objects.borrow_mut(), self.now());
        match step {
            Step::Lock(state) => _ = objects.insert(format!("{state}.tfstate.tflock"), (now, Vec::new())),
            Step::Unlock(state) => _ = objects.remove(&format!("{state}.tfstate.tflock")),
            Step::Record(state, queue) => objects.entry(format!("{state}.tfstate")).or_default().1.push(queue),
            Step::Make(queue) => _ = self.queues.borrow_mut().insert(queue),
            Step::Delete(queue) => _ = self.queues.borrow_mut().remove(queue),
        }
    }

    /// Time passes, and others act.
    fn go_on(&self) {
        let mut random = self.random.borrow_mut();
        self.bench.cloud.borrow_mut().now += SignedDuration::from_millis(random.i64(1..500));
        while self.is_stormy.get() && random.u8(..4) == 0 {
            let mut scripts = self.scripts.borrow_mut();
            let which = random.usize(..scripts.len());
            scripts[which].pop_front().into_iter().for_each(|step| self.take(step));
        }
    }

    fn call<T>(&self, answer: impl FnOnce() -> T) -> Result<T, CallError> {
        self.go_on();
        let answer = answer();
        self.go_on();
        let fails = self.is_stormy.get() && self.random.borrow_mut().u8(..40) == 0;
        if fails { Err(CallError::new("s3:GetObject", "it failed")) } else { Ok(answer) }
    }

    /// All that follows from the audit's message. Jobs that are due together run side by side.
    fn deployment_sweeps(&self) {
        let (config, owners, own) = (&self.bench.config, Owners::default(), Own::default());
        let ledger = self.bench.ledger().of_deployment();
        let watched = Watched::new(&Location::new("ledger", "")).and([&"states".to_owned()], &config.watch);
        let pipeline = Pipeline::new(self, config, &[]).alerting(&ledger).among(watched, &owners);
        let mut due =
            vec![(SweepJob::All, SignedDuration::ZERO); 1 + usize::from(self.random.borrow_mut().u8(..4) == 0)];
        while let Some(delay) = due.iter().map(|(_, delay)| *delay).min() {
            self.bench.cloud.borrow_mut().now += delay;
            // No apply lasts until its lock is stale.
            if delay >= SignedDuration::from_mins(8) {
                self.scripts.borrow_mut().iter_mut().filter_map(VecDeque::pop_front).for_each(|step| self.take(step));
            }
            due.iter_mut().for_each(|(_, wait)| *wait -= delay);
            let now = Vec::from_iter(due.extract_if(.., |(_, wait)| wait.is_zero()));
            let served = block_on(join_all(now.iter().map(|(job, _)| pipeline.serve_sweep(job, &own))));
            due.extend(served.into_iter().flat_map(|result| result.unwrap().1));
        }
    }

    fn command_sweeps(&self) {
        let (config, ledger, owners, prefixes) =
            (&self.bench.config, self.bench.ledger(), Owners::default(), [Location::new("states", "")]);
        let Ok(listed) = block_on(self.list(&prefixes[0])) else { return };
        let load = |state: &Location| match block_on(self.fetch(state, None)) {
            Ok(object) => Input::of_object(state, object.unwrap()),
            Err(error) => {
                let mut input = Input::failed(&state.to_string(), error);
                input.may_recover = true;
                input
            }
        };
        let inputs =
            Vec::from_iter(listed.iter().map(|one| &one.location).filter(|at| config.watch.covers(&at.key)).map(load));
        let pipeline = Pipeline::new(self, config, &[]).alerting(&ledger).among(Watched::new(&prefixes[0]), &owners);
        let sweep =
            Sweep { inputs: &inputs, prefixes: &prefixes, regions: &[], own: Own::default(), has_local_run: &|| false };
        block_on(pipeline.sweep(&sweep)).1.unwrap();
    }

    fn somebody_sweeps(&self) {
        self.bench.wait_minutes(1);
        if self.random.borrow_mut().bool() { self.deployment_sweeps() } else { self.command_sweeps() }
    }
}

impl Cloud for World {
    fn now(&self) -> Timestamp {
        self.bench.cloud.borrow().now
    }

    async fn fetch(&self, at: &Location, _: Option<&str>) -> Result<Option<Object>, CallError> {
        self.call(|| {
            let (modified, queues) = self.objects.borrow().get(&at.key)?.clone();
            let resource = |id: &&str| json!({"mode": "managed", "type": QUEUE, "name": id, "instances": [{"attributes": {"id": id}}]});
            let state = json!({"version": 4, "resources": Vec::from_iter(queues.iter().map(resource))});
            Some(Object { bytes: state.to_string().into(), etag: queues.len().to_string(), modified, version: None })
        })
    }

    async fn list(&self, Location { bucket, .. }: &Location) -> Result<Vec<bucket::Listed>, CallError> {
        self.call(|| {
            let objects = self.objects.borrow();
            let shown = objects.iter().filter(|(key, _)| self.shows_locks || !key.ends_with(".tflock"));
            let listed = |(key, (modified, queues)): (&String, &(Timestamp, Vec<_>))| bucket::Listed {
                location: Location::new(bucket, key),
                etag: queues.len().to_string(),
                modified: *modified,
            };
            shown.map(listed).collect()
        })
    }

    async fn etag(&self, _: &Location) -> Result<Option<String>, CallError> {
        unreachable!("a sweep lists the bucket")
    }

    async fn lock_item(&self, _: &str, _: &Location) -> Result<Option<String>, CallError> {
        unreachable!("there is no table")
    }

    async fn read_live(&self, _: &str, _: &Document, _: &mut [Resource]) {
        unreachable!("a sweep compares nothing")
    }

    fn listed_services(&self) -> Vec<&'static str> {
        vec!["sns", "sqs"]
    }

    async fn home(&self) -> Result<Home, Unread> {
        Ok(Home { account: "111122223333".to_owned(), region: Some("eu-west-1".to_owned()) })
    }

    async fn sight(&self, area: &Area, _: &Holdings, _: &[String]) -> Sighting {
        let type_name = if area.service == "sqs" { QUEUE } else { "aws_sns_topic" };
        let mut listing = Listing { types: vec![type_name.to_owned()], ..Listing::default() };
        match self
            .call(|| if area.service == "sqs" { self.queues.borrow().clone() } else { BTreeSet::from(["old topic"]) })
        {
            Ok(names) => listing.objects.extend(names.into_iter().map(|name| Listed::new(type_name, name, json!({})))),
            Err(_) => listing.unlisted.push(Unlisted::new(type_name, Unread::new(Cause::Throttled, ""))),
        }
        Sighting { listing, stacks: Vec::new() }
    }
}

/// How many queues the topic heard of, or what is wrong with that.
fn play(seed: u64, shows_locks: bool) -> Result<usize, String> {
    use Step::*;
    let world = World::new(seed, shows_locks);
    world.somebody_sweeps();
    let apply = |state, queue| vec![Lock(state), Make(queue), Record(state, queue), Unlock(state)];
    let scripts = [
        apply("main", "applied"),
        apply("new", "applied first"),
        vec![Make("by hand")],
        vec![Make("brief"), Delete("brief")],
    ];
    *world.scripts.borrow_mut() = scripts.map(VecDeque::from).into();
    world.is_stormy.set(true);
    (0..3).for_each(|_| world.somebody_sweeps());
    world.is_stormy.set(false);
    world.scripts.take().into_iter().flatten().for_each(|step| world.take(step));
    world.somebody_sweeps();

    let published = &world.bench.cloud.borrow().published;
    let alerts =
        Vec::from_iter(published.iter().map(|(_, message)| serde_json::from_str::<Value>(&message.body).unwrap()));
    if alerts[0]["notes"][0] != "2 unmanaged resources, 0 of high severity"
        || alerts[1..].iter().any(|alert| alert["kind"] == "summary")
    {
        return Err("the baseline is not one summary".to_owned());
    }
    let named = |list: &str| {
        Vec::from_iter(
            alerts
                .iter()
                .flat_map(|alert| alert[list].as_array().unwrap())
                .map(|one| one["import_id"].as_str().unwrap()),
        )
    };
    let (mut told, ended) = (named("findings"), named("resolved"));
    told.sort_unstable();
    match (&told[..], &ended[..]) {
        (["by hand"], []) | (["brief", "by hand"], ["brief"]) => Ok(told.len()),
        _ => Err(format!("{told:?} were told, and {ended:?} ended")),
    }
}

#[test]
fn after_one_summary_the_topic_hears_once_of_what_was_made_by_hand_and_never_of_an_apply() {
    let heard = (0..HISTORIES).map(|seed| play(seed, true).unwrap_or_else(|fault| panic!("seed {seed}: {fault}")));
    assert!(heard.filter(|&queues| queues == 2).count() > 10, "too few sweeps came between two steps");
}

#[test]
fn without_locks_applies_are_told() {
    let faults = (0..HISTORIES).filter_map(|seed| play(seed, false).err());
    assert_eq!(faults.filter(|fault| fault.contains("applied")).take(3).count(), 3);
}
