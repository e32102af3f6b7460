//! One history: a storm of changes, runs and failures, and then a calm in which everyone runs once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use truedrift_alert::Error;
use truedrift_alert::runtime::job::{Check, Job};
use truedrift_ledger::keys;

use crate::cast::Cast;
use crate::change::{Apply, Change};
use crate::estate::{APP, Estate, NARROW, NETWORK, Rule};
use crate::link::Link;
use crate::workers::{self, Message, Queued};
use crate::world::{RunLog, Sabotage, World};

const CHANGES: u8 = 3;

/// What is still queued after this many is left to the calm. So no check outlasts its patience with locks.
const MOST_RUNS: usize = 6;

#[derive(Clone, Debug)]
enum Task {
    Job(usize),
    Message(Message),
    Accept,
    Withdraw,
}

impl Task {
    fn check(check: Check) -> Self {
        Self::Message(Message::Job(Job::Check(check)))
    }

    /// These check nothing, and do not count among the runs.
    fn is_brief(&self) -> bool {
        matches!(self, Self::Message(Message::Event(_)) | Self::Accept)
    }
}

enum Event {
    /// With its number.
    Change(u8),
    ChangeLive(usize, Apply),
    WriteState(usize, Apply),
    Unlock(usize),
    Start(Task),
    Resume(Run),
}

struct Run {
    task: Task,
    link: Rc<Link>,
    work: Pin<Box<dyn Future<Output = Result<Queued, Error>>>>,
}

pub struct History {
    pub world: Rc<RefCell<World>>,
    pub cast: Rc<Cast>,
    random: Rng,
    /// By when each is due, and then by when it was put there.
    agenda: BTreeMap<(Timestamp, usize), Event>,
    events: usize,
    runs_left: usize,
    /// Both are chances for each step of a run.
    crash_rate: f64,
    stall_rate: f64,
}

impl History {
    pub fn play(seed: u64, sabotage: Option<Sabotage>, is_traced: bool) -> Self {
        // The product's own jitter follows the seed too.
        fastrand::seed(seed);
        let mut random = Rng::with_seed(seed).fork();
        let is_apart = random.u8(..6) == 0;
        let cast = Cast::choose(&mut random, is_apart);
        let mut world = World::new(random.fork(), cast.states.clone(), first_estate(&mut random));
        (world.sabotage, world.trace) = (sabotage, is_traced.then(Vec::new));
        [NETWORK, APP].into_iter().for_each(|stack| world.write_state(stack));
        if let Some(audit) = cast.audit() {
            let written = world.written(audit);
            world.ledger.insert(keys::DEPLOYMENT.to_owned(), written);
        }

        let (world, cast) = (Rc::new(RefCell::new(world)), Rc::new(cast));
        let mut history = Self {
            world,
            cast,
            random,
            agenda: BTreeMap::new(),
            events: 0,
            runs_left: 0,
            crash_rate: 0.0,
            stall_rate: 0.0,
        };
        // Events find their sources through the inventory, which checks fill.
        let indexing = history.audit().into_iter().filter(|_| history.cast.has_events);
        history.calm(is_apart.then_some(Task::Job(1)).into_iter().chain(indexing).collect());
        history.storm();
        let withdrawal = (history.cast.accepts && history.random.u8(..3) == 0).then_some(Task::Withdraw);
        let everyone = history.everyone();
        history.calm(withdrawal.into_iter().chain(everyone).collect());
        history
    }

    fn storm(&mut self) {
        self.world.borrow_mut().failure_rate = [0.0, 0.01, 0.04][self.random.usize(..3)];
        self.crash_rate = [0.0, 0.003, 0.01][self.random.usize(..3)];
        self.stall_rate = [0.0, 0.0, 0.005][self.random.usize(..3)];
        let topics = Vec::from_iter(self.cast.topics().map(|(topic, _)| topic));
        self.world.borrow_mut().refusing = topics.get(self.random.usize(..12)).copied().cloned();
        self.runs_left = MOST_RUNS;
        self.after(SignedDuration::ZERO, Event::Change(0));
        self.work_off();
    }

    /// The `tasks` run one after the other, and nothing that they queue does.
    fn calm(&mut self, tasks: Vec<Task>) {
        (self.world.borrow_mut().failure_rate, self.crash_rate, self.stall_rate) = (0.0, 0.0, 0.0);
        self.world.borrow_mut().refusing = None;
        self.world.borrow_mut().now += SignedDuration::from_mins(5);
        for task in tasks {
            self.runs_left = 1;
            self.after(SignedDuration::from_secs(30), Event::Start(task));
            self.work_off();
        }
    }

    fn audit(&self) -> Vec<Task> {
        let watched = self.cast.deployment.iter().flat_map(|deployment| &deployment.states);
        watched.map(|state| Task::check(Check::of(state.clone()))).collect()
    }

    fn everyone(&mut self) -> Vec<Task> {
        let mut tasks = [self.audit(), vec![Task::Job(0), Task::Job(1)]].concat();
        self.random.shuffle(&mut tasks);
        tasks.extend(self.cast.deployment.is_some().then_some(Task::Message(Message::Job(Job::Summary { hops: 0 }))));
        tasks
    }

    fn after(&mut self, delay: SignedDuration, event: Event) {
        self.events += 1;
        self.agenda.insert((self.world.borrow().now + delay, self.events), event);
    }

    /// Near a check's first read, near its second, or after it.
    fn short_while(&mut self) -> SignedDuration {
        let milliseconds = [0..400, 0..400, 0..2000, 4500..7500, 8000..45_000][self.random.usize(..5)].clone();
        SignedDuration::from_millis(self.random.i64(milliseconds))
    }

    fn soon(&mut self, event: Event) {
        let delay = self.short_while();
        self.after(delay, event);
    }

    fn work_off(&mut self) {
        while let Some(((due, _), event)) = self.agenda.pop_first() {
            // No two events share a moment, so an alert's time says which run raised it.
            let now = due.max(self.world.borrow().now + SignedDuration::from_millis(1));
            self.world.borrow_mut().now = now;
            match event {
                Event::Change(number) => self.change(number),
                Event::ChangeLive(stack, apply) => {
                    self.world.borrow_mut().change(|estate| apply.change_live(estate, stack));
                    self.send_event(Change::Apply(stack, apply));
                    self.soon(Event::WriteState(stack, apply));
                }
                Event::WriteState(stack, apply) => self.write_state(stack, apply),
                Event::Unlock(stack) => self.world.borrow_mut().set_lock(stack, false),
                Event::Start(task) if self.runs_left > 0 || task.is_brief() => self.start(task),
                Event::Start(_) => {}
                Event::Resume(run) => self.resume(run),
            }
        }
    }

    fn change(&mut self, number: u8) {
        let change = Change::choose(self.world.borrow().estate(), number, &mut self.random);
        let stack = match change {
            Change::SetDelay(stack, delay) => {
                self.world.borrow_mut().change(|estate| estate.stacks[stack].live_delay = delay);
                stack
            }
            Change::SetRule(port, live) => {
                self.world.borrow_mut().change(|estate| estate.rule_mut(port).live = live);
                NETWORK
            }
            Change::Apply(stack, apply) => {
                self.world.borrow_mut().set_lock(stack, true);
                let delay = SignedDuration::from_millis(self.random.i64(0..1000));
                self.after(delay, Event::ChangeLive(stack, apply));
                stack
            }
        };
        let state = if self.random.u8(..3) == 0 { self.random.usize(..2) } else { stack };
        if !matches!(change, Change::Apply(..)) {
            self.send_event(change);
        }
        if !self.cast.has_events || self.random.bool() {
            self.have_checked(state);
        }
        if self.cast.accepts {
            let delay = SignedDuration::from_secs(6) + self.short_while();
            self.after(delay, Event::Start(Task::Accept));
        }
        if number + 1 < CHANGES {
            let delay = SignedDuration::from_secs(if self.random.bool() { 0 } else { 12 }) + self.short_while();
            self.after(delay, Event::Change(number + 1));
        }
    }

    /// It may be lost, come twice, and come after a later one.
    fn send_event(&mut self, change: Change) {
        let Some(record) = change.call(self.world.borrow().now).filter(|_| self.cast.has_events) else { return };
        let event = Task::Message(Message::Event(record.into()));
        (0..self.random.u8(2..9) / 3).for_each(|_| self.soon(Event::Start(event.clone())));
    }

    /// One or two of those who watch it do so.
    fn have_checked(&mut self, stack: usize) {
        let (cast, state) = (&self.cast, &self.cast.states[stack]);
        let jobs = (0..2).filter(|&job| cast.jobs[job].states.contains(state)).map(Task::Job);
        let deployment = cast.deployment.iter().filter(|deployment| deployment.states.contains(state));
        let tasks = Vec::from_iter(jobs.chain(deployment.map(|_| Task::check(Check::of(state.clone())))));
        for _ in 0..self.random.u8(2..5) / 2 {
            if let Some(task) = self.random.choice(&tasks) {
                self.soon(Event::Start(task.clone()));
            }
        }
    }

    /// S3's event may come twice, and after a later one.
    fn write_state(&mut self, stack: usize, apply: Apply) {
        self.world.borrow_mut().change(|estate| apply.record(estate, stack));
        self.world.borrow_mut().write_state(stack);
        let delay = SignedDuration::from_millis(self.random.i64(0..500));
        self.after(delay, Event::Unlock(stack));
        let state = self.cast.states[stack].clone();
        if self.cast.deployment.as_ref().is_some_and(|deployment| deployment.states.contains(&state)) {
            let event = Task::check(Check { uploaded: true, ..Check::of(state) });
            (0..self.random.u8(2..5) / 2).for_each(|_| self.soon(Event::Start(event.clone())));
        }
    }

    fn start(&mut self, task: Task) {
        self.runs_left -= usize::from(!task.is_brief());
        let mut world = self.world.borrow_mut();
        let link = Rc::new(Link::new(&self.world, world.runs.len()));
        let began = world.timeline.len() - 1;
        world.runs.push(RunLog { began, ..RunLog::default() });
        world.note(|| format!("run {} starts: {task:?}", link.run));
        drop(world);

        let (cast, own_link, own_task) = (self.cast.clone(), link.clone(), task.clone());
        let work = Box::pin(async move {
            match own_task {
                Task::Job(job) => cast.jobs[job].run_job(&own_link).await.map(|()| Queued::new()),
                Task::Message(job) => cast.deployment.as_ref().expect("it has a queue").serve(&job, &own_link).await,
                Task::Accept => workers::accept(&own_link).await.map(|()| Queued::new()),
                Task::Withdraw => workers::withdraw(&own_link).await.map(|()| Queued::new()),
            }
        });
        self.resume(Run { task, link, work });
    }

    fn resume(&mut self, mut run: Run) {
        let (now, moments) = (self.world.borrow().now, self.world.borrow().timeline.len());
        self.world.borrow_mut().turns.push((now, run.link.run, moments));
        match run.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(queued)) => {
                queued.into_iter().for_each(|(job, delay)| self.after(delay, Event::Start(Task::Message(job))));
            }
            Poll::Pending if self.random.f64() >= self.crash_rate => {
                let delay = self.delay_of(&run.link, now);
                self.after(delay, Event::Resume(run));
            }
            // The queue brings a message again, and a job waits for its next turn.
            Poll::Pending | Poll::Ready(Err(_)) => {
                self.world.borrow_mut().runs[run.link.run].was_cut_off = true;
                self.world.borrow_mut().note(|| format!("run {} is cut off", run.link.run));
                if let Task::Message(_) = run.task {
                    self.soon(Event::Start(run.task));
                }
            }
        }
    }

    fn delay_of(&mut self, link: &Link, now: Timestamp) -> SignedDuration {
        match (link.has_moved.take(), link.alarm.take()) {
            (false, Some(alarm)) => alarm.duration_since(now),
            _ if self.random.f64() < self.stall_rate => {
                self.world.borrow_mut().runs[link.run].stalled = true;
                SignedDuration::from_secs(self.random.i64(46..70))
            }
            _ => {
                let longest = if self.random.u8(..32) == 0 { 1000 } else { 30 };
                SignedDuration::from_millis(self.random.i64(0..longest))
            }
        }
    }
}

/// Nothing has drifted. The group may have been recorded before its rules were made.
fn first_estate(random: &mut Rng) -> Estate {
    let owners = [APP, NETWORK].into_iter().take(random.usize(1..=2));
    let rule = |(owner, port)| Rule {
        port,
        live: Some(NARROW),
        owner: Some((owner, NARROW)),
        copied: Some(NARROW).filter(|_| random.u8(..3) > 0),
        is_being_made: false,
    };
    Estate { rules: owners.zip([443, 5432]).map(rule).collect(), ..Estate::default() }
}
