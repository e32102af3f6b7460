//! The clock, the buckets and the topics of one history, and a record of all that happened in it.

use std::collections::BTreeMap;

use fastrand::Rng;
use jiff::Timestamp;
use truedrift_alert::backend::Stored;
use truedrift_alert::message::Message;
use truedrift_check::Location;
use truedrift_check::config::TopicArn;

use crate::estate::Estate;

/// A safeguard that is taken out, to show that the checks notice.
#[derive(Clone, Copy, PartialEq)]
pub enum Sabotage {
    /// Only the run that raised an alert knows of it, as if it were a local variable.
    Outboxes,
    /// An alert is stored without whom it is for.
    Audiences,
    /// No run sees a lock.
    Locks,
}

pub struct World {
    pub now: Timestamp,
    pub random: Rng,
    /// The chance that a call fails before it takes effect, that it fails after, and that a body is cut short.
    pub failure_rate: f64,
    /// A topic to which every publish fails.
    pub refusing: Option<TopicArn>,
    pub sabotage: Option<Sabotage>,
    /// Where the state of each stack is.
    pub states: [Location; 2],
    /// States and lock files.
    pub files: BTreeMap<Location, Written>,
    pub ledger: BTreeMap<String, Written>,
    /// Every estate that there has been. The last is the present one.
    pub timeline: Vec<Estate>,
    pub published: Vec<Published>,
    pub runs: Vec<RunLog>,
    /// The run that was under way at each moment, and how long the timeline was.
    pub turns: Vec<(Timestamp, usize, usize)>,
    /// All that was accepted has been taken back.
    pub has_withdrawn: bool,
    pub failures: usize,
    pub cut_bodies: usize,
    /// Every call, if the history is to be printed.
    pub trace: Option<Vec<String>>,
    writes: u64,
}

pub struct Written {
    pub stored: Stored,
    pub at: Timestamp,
}

pub struct Published {
    pub topic: TopicArn,
    pub message: Message,
    pub run: usize,
    pub is_reply_lost: bool,
    /// Its run has noted in the outbox that the topic has it.
    pub is_written_down: bool,
}

/// What befell one run of a job or of the deployment's function.
#[derive(Default)]
pub struct RunLog {
    /// A position in the timeline.
    pub began: usize,
    /// It died, or ended with an error.
    pub was_cut_off: bool,
    /// It stood still for longer than a lease.
    pub stalled: bool,
    /// It checked only what events had named.
    pub was_partial: bool,
}

impl World {
    pub fn new(random: Rng, states: [Location; 2], estate: Estate) -> Self {
        Self {
            now: Timestamp::constant(1_800_000_000, 0),
            random,
            failure_rate: 0.0,
            refusing: None,
            sabotage: None,
            states,
            files: BTreeMap::new(),
            ledger: BTreeMap::new(),
            timeline: vec![estate],
            published: Vec::new(),
            runs: Vec::new(),
            turns: Vec::new(),
            has_withdrawn: false,
            failures: 0,
            cut_bodies: 0,
            trace: None,
            writes: 0,
        }
    }

    pub fn estate(&self) -> &Estate {
        self.timeline.last().expect("it starts with one")
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Estate)) {
        let mut estate = self.estate().clone();
        change(&mut estate);
        let position = self.timeline.len();
        self.note(|| format!("estate {position}: {estate:?}"));
        self.timeline.push(estate);
    }

    pub fn write_state(&mut self, stack: usize) {
        let written = self.written(self.estate().state(stack));
        self.files.insert(self.states[stack].clone(), written);
    }

    pub fn set_lock(&mut self, stack: usize, is_locked: bool) {
        self.change(|estate| estate.stacks[stack].is_locked = is_locked);
        let file = Location::new(&self.states[stack].bucket, format!("{}.tflock", self.states[stack].key));
        if is_locked && self.sabotage != Some(Sabotage::Locks) {
            let written = self.written(b"{}".to_vec());
            self.files.insert(file, written);
        } else {
            self.files.remove(&file);
        }
    }

    /// S3 keeps whole seconds.
    pub fn written(&mut self, bytes: Vec<u8>) -> Written {
        self.writes += 1;
        let at = Timestamp::constant(self.now.as_second(), 0);
        Written { stored: Stored { bytes, etag: self.writes.to_string() }, at }
    }

    pub fn stack_of(&self, source: &str) -> Option<usize> {
        self.states.iter().position(|state| source.ends_with(&state.key))
    }

    pub fn fails(&mut self) -> bool {
        let fails = self.random.f64() < self.failure_rate;
        self.failures += usize::from(fails);
        fails
    }

    /// No two bodies are cut at the same place: nothing could tell that from an object that is damaged.
    pub fn may_cut(&mut self, bytes: &mut Vec<u8>) {
        if bytes.len() > self.cut_bodies + 1 && self.fails() {
            self.cut_bodies += 1;
            bytes.truncate(bytes.len() - self.cut_bodies);
            self.note(|| "the body is cut short".to_owned());
        }
    }

    pub fn note(&mut self, line: impl FnOnce() -> String) {
        if let Some(trace) = &mut self.trace {
            trace.push(format!("{:.3} {}", self.now, line()));
        }
    }
}
