//! States in a bucket and what is live, for checks through the whole pipeline.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::{Value, json};
use truedrift_alert::alert::Alert;
use truedrift_alert::cloud::Cloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::source::{Input, Watched};
use truedrift_alert::{Ledger, Pipeline, Request};
use truedrift_check::bucket::{Listed, Object};
use truedrift_check::{CallError, Location, Report, Scope};
use truedrift_normalize::{Live, Resource};

use crate::cloud::Link;
use crate::support::{Bench, block_on};

pub struct Estate {
    pub bench: Bench,
    /// By key, each with when it was written.
    states: BTreeMap<String, (Vec<u8>, Timestamp)>,
    /// What differs from the state, by cloud id.
    pub live: BTreeMap<&'static str, Value>,
    /// The keys that were fetched, and the ids that were read live.
    pub reads: RefCell<Vec<String>>,
    /// The states that are locked in a table.
    pub table_locks: Vec<Location>,
    /// Among how many workers the rates were last divided.
    pub workers: Cell<u32>,
}

/// Each resource is named after its id.
pub fn state(resources: &[(&str, Value)]) -> Vec<u8> {
    let block = |(type_name, attributes): &(&str, Value)| json!({"mode": "managed", "type": type_name, "name": attributes["id"], "instances": [{"attributes": attributes}]});
    let resources = Vec::from_iter(resources.iter().map(block));
    let serial = serde_json::to_string(&resources).unwrap().bytes().map(u64::from).sum::<u64>();
    json!({"version": 4, "terraform_version": "1.15.5", "serial": serial, "lineage": "a", "resources": resources})
        .to_string()
        .into()
}

impl Estate {
    pub fn new() -> Self {
        Self::configured("")
    }

    pub fn configured(config: &str) -> Self {
        let (states, live, reads, table_locks, workers) = Default::default();
        Self { bench: Bench::new(config), states, live, reads, table_locks, workers }
    }

    /// As a deployment's worker has it.
    pub fn pipeline<'a>(&'a self, ledger: &'a Ledger<Link>, owners: &'a Owners) -> Pipeline<'a, Link, Self> {
        Pipeline::new(self, &self.bench.config, &[]).alerting(ledger).among(self.watched(), owners)
    }

    fn watched(&self) -> Watched {
        Watched::new(&Location::new("ledger", "")).and([&"states".to_owned()], &self.bench.config.watch)
    }

    /// Gives its ETag. No time passes.
    pub fn write(&mut self, key: &str, bytes: Vec<u8>) -> String {
        self.states.insert(key.to_owned(), (bytes, self.now()));
        self.now().to_string()
    }

    pub fn upload(&mut self, key: &str, bytes: Vec<u8>) {
        self.write(key, bytes);
        self.bench.wait_minutes(1);
    }

    pub fn uploaded(&self, key: &str) -> Input {
        let at = Location::new("states", key);
        Input::of_object(&at, block_on(self.fetch(&at, None)).unwrap().unwrap())
    }

    pub fn check(&self, input: Input) -> (Report, Vec<Alert>) {
        self.check_part(input, &Scope::Whole)
    }

    pub fn check_part(&self, input: Input, scope: &Scope) -> (Report, Vec<Alert>) {
        self.reads.take();
        let (ledger, owners, inputs) = (self.bench.ledger(), Owners::default(), [input]);
        let pipeline =
            Pipeline::new(self, &self.bench.config, &inputs).alerting(&ledger).among(self.watched(), &owners);
        let visit = block_on(pipeline.check(Request::Loaded(&inputs[0]), scope));
        visit.outcome.unwrap();
        (visit.report.unwrap(), self.bench.alerts())
    }

    pub fn has_read(&self, name: &str) -> bool {
        self.reads.borrow().iter().any(|read| read == name)
    }
}

impl Cloud for Estate {
    fn now(&self) -> Timestamp {
        self.bench.cloud.borrow().now
    }

    async fn fetch(&self, at: &Location, _: Option<&str>) -> Result<Option<Object>, CallError> {
        self.reads.borrow_mut().push(at.key.clone());
        let object = |(bytes, modified): (Vec<u8>, Timestamp)| Object {
            bytes,
            etag: modified.to_string(),
            modified,
            version: None,
        };
        Ok(self.states.get(&at.key).cloned().map(object))
    }

    async fn etag(&self, at: &Location) -> Result<Option<String>, CallError> {
        Ok(self.states.get(&at.key).map(|(_, modified)| modified.to_string()))
    }

    async fn list(&self, Location { bucket, .. }: &Location) -> Result<Vec<Listed>, CallError> {
        let listed = |(key, &(_, modified))| Listed {
            location: Location::new(bucket, key),
            etag: Timestamp::to_string(&modified),
            modified,
        };
        Ok(self.states.iter().map(listed).collect())
    }

    async fn lock_item(&self, _: &str, state: &Location) -> Result<Option<String>, CallError> {
        Ok(self.table_locks.contains(state).then(String::new))
    }

    async fn lock_items(&self, _: &str, _: &str) -> Result<Vec<(Location, String)>, CallError> {
        Ok(self.table_locks.iter().map(|state| (state.clone(), String::new())).collect())
    }

    fn share_rates(&self, _: &str, workers: u32) {
        self.workers.set(workers);
    }

    async fn read_live(&self, _: &str, _: &truedrift_sources::Document, resources: &mut [Resource]) {
        for resource in resources.iter_mut().filter(|resource| matches!(resource.live, Live::Unasked)) {
            let (mut live, id) = (resource.recorded.clone().unwrap(), resource.recorded_str("id").unwrap());
            live.extend(self.live.get(id).and_then(Value::as_object).cloned().unwrap_or_default());
            self.reads.borrow_mut().push(id.to_owned());
            resource.live = Live::Found(live);
        }
    }
}
