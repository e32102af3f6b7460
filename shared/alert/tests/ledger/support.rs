use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use jiff::SignedDuration;
use serde_json::Value;
use truedrift_alert::SourceRecord;
use truedrift_alert::alert::{Alert, Kind, Resolution};
use truedrift_alert::news::result::{CheckResult, Checked};
use truedrift_alert::{Attempt, Checkable, Error, KnownResult, Ledger, Outcome};
use truedrift_check::config::{Format, Topic};
use truedrift_check::{Config, Report};
use truedrift_normalize::{Cause, Finding, Unchecked, Unread};

use crate::cloud::{Cloud, Link};

pub const SOURCE: &str = "s3://states/orders.tfstate";

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(result) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

pub fn topic(name: &str) -> Topic {
    Topic { arn: format!("arn:aws:sns:eu-west-1:111122223333:{name}").parse().unwrap(), format: Format::Json }
}

/// Drift of the resource `name`, whose retention should be 7.
pub fn drift(name: &str, actual: impl Into<Value>) -> Finding {
    Finding {
        id: name.to_owned(),
        resource_id: name.to_owned(),
        address: format!("aws_rds_cluster.{name}"),
        attribute: Some("backup_retention_period".to_owned()),
        path: Some("backup_retention_period".to_owned()),
        expected: 7.into(),
        actual: actual.into(),
        ..Finding::default()
    }
}

pub fn unchecked(name: &str, cause: Cause) -> Unchecked {
    let address = format!("aws_rds_cluster.{name}");
    Unchecked {
        address,
        resource_id: name.to_owned(),
        type_name: "aws_rds_cluster".to_owned(),
        attribute: None,
        why: Unread::new(cause, ""),
    }
}

pub fn checked(findings: Vec<Finding>, unchecked: Vec<Unchecked>) -> Checked {
    let kind = Some(truedrift_sources::Kind::State);
    Checked {
        report: Report { source: SOURCE.to_owned(), kind, findings, unchecked, ..Report::default() },
        ..Checked::default()
    }
}

pub fn saw(checked: Checked) -> CheckResult {
    CheckResult::Checked(Box::new(checked))
}

pub fn found(findings: impl Into<Vec<Finding>>) -> CheckResult {
    saw(checked(findings.into(), Vec::new()))
}

pub fn kinds(alerts: &[Alert]) -> Vec<Kind> {
    alerts.iter().map(|alert| alert.kind).collect()
}

pub fn resolutions(alerts: &[Alert]) -> Vec<Resolution> {
    alerts.iter().flat_map(|alert| &alert.resolved).map(|ended| ended.resolution).collect()
}

/// A ledger with one JSON topic.
pub struct Bench {
    pub cloud: Rc<RefCell<Cloud>>,
    pub config: Config,
}

impl Bench {
    pub fn new(config: &str) -> Self {
        let mut config = Config::parse(config.as_bytes()).unwrap();
        config.topics.push(topic("drift"));
        Self { cloud: Cloud::new(1), config }
    }

    /// A new worker's.
    pub fn ledger(&self) -> Ledger<Link> {
        Ledger::new(Link::to(&self.cloud), &self.config, &[])
    }

    pub fn try_check(&self, name: &str, sighting: CheckResult) -> Result<Outcome, Error> {
        block_on(self.ledger().reconcile(&mut KnownResult { name, audited: true, sighting }))
    }

    /// The alerts that a check of [`SOURCE`] sends.
    pub fn check(&self, sighting: CheckResult) -> Vec<Alert> {
        self.try_check(SOURCE, sighting).unwrap();
        self.alerts()
    }

    /// A check whose looks find these in turn.
    pub fn check_seeing(&self, looks: impl Into<VecDeque<Attempt>>) -> (Outcome, Vec<Alert>) {
        (block_on(self.ledger().reconcile(&mut Script(looks.into()))).unwrap(), self.alerts())
    }

    /// Those published since it was last asked.
    pub fn alerts(&self) -> Vec<Alert> {
        let published = std::mem::take(&mut self.cloud.borrow_mut().published);
        published.iter().map(|(_, message)| serde_json::from_str(&message.body).unwrap()).collect()
    }

    pub fn entries(&self) -> Vec<SourceRecord> {
        block_on(self.ledger().entries()).unwrap().0
    }

    pub fn wait_minutes(&self, minutes: i64) {
        self.cloud.borrow_mut().now += SignedDuration::from_mins(minutes);
    }
}

pub struct Script(pub VecDeque<Attempt>);

impl Checkable for Script {
    fn name(&self) -> &str {
        SOURCE
    }

    fn is_audited(&self) -> bool {
        true
    }

    async fn look(&mut self, _: &SourceRecord) -> Attempt {
        self.0.pop_front().expect("no more looks were expected")
    }
}
