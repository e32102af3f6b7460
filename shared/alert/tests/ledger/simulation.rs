//! Seeded histories on the product's own ledger and delivery code.
//!
//! Resources drift and recover while two workers take events that come twice and out of order. Calls to S3 and SNS
//! fail before and after they take effect, and workers die between any two steps. Then all is calm for one audit,
//! and what a subscriber has received is held against what really happened.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use jiff::SignedDuration;
use truedrift_alert::SourceRecord;
use truedrift_alert::alert::{Alert, Kind};
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::{Attempt, Checkable, Error, Ledger};
use truedrift_check::Config;
use truedrift_normalize::Cause;

use crate::cloud::{Cloud, Link, pause};
use crate::support::{block_on, checked, drift, saw, topic, unchecked};

const SOURCES: [&str; 2] = ["one", "two"];
const RESOURCES: [&str; 2] = ["a", "b"];
const CHANGES: usize = 4;

/// For each source and resource, every value that it has had. `None` is no drift, and no drifted value comes twice.
type Truth = BTreeMap<(&'static str, &'static str), Vec<Option<u64>>>;

#[derive(Clone, Copy)]
enum Job {
    Check(&'static str),
    Summary,
}

struct Worker {
    job: Job,
    link: Link,
    work: Pin<Box<dyn Future<Output = Result<Vec<Job>, Error>>>>,
}

struct History {
    cloud: Rc<RefCell<Cloud>>,
    truth: Rc<RefCell<Truth>>,
    config: Config,
    queue: Vec<Job>,
    crash_rate: f64,
    /// Alerts that were published by a worker which then died or gave up.
    interrupted: BTreeSet<String>,
    /// A worker died or gave up at all.
    had_crash: bool,
}

#[derive(Debug, Default)]
struct Tally {
    alerts: usize,
    resolutions: usize,
    summarised: usize,
    duplicates: usize,
}

struct Watched {
    name: &'static str,
    link: Link,
    truth: Rc<RefCell<Truth>>,
}

impl Checkable for Watched {
    fn name(&self) -> &str {
        self.name
    }

    fn is_audited(&self) -> bool {
        true
    }

    async fn look(&mut self, _: &SourceRecord) -> Attempt {
        let fails = || {
            let mut cloud = self.link.cloud.borrow_mut();
            cloud.random.f64() < cloud.failure_rate
        };
        if fails() {
            return Attempt::Saw(CheckResult::Unreadable { cause: "injected".into(), lasting: false });
        }
        let (mut findings, mut unread) = (Vec::new(), Vec::new());
        for resource in RESOURCES {
            if fails() {
                unread.push(unchecked(resource, Cause::Throttled));
            } else {
                findings.extend(
                    self.truth.borrow()[&(self.name, resource)].last().unwrap().map(|value| drift(resource, value)),
                );
            }
            pause().await;
        }
        Attempt::Saw(saw(checked(findings, unread)))
    }
}

impl History {
    fn new(seed: u64) -> Self {
        let cloud = Cloud::new(seed);
        let mut random = cloud.borrow_mut().random.fork();
        cloud.borrow_mut().failure_rate = [0.0, 0.02, 0.1][random.usize(..3)];
        let mut config = Config::default();
        config.topics = ["first", "second"].into_iter().take(random.usize(1..=2)).map(topic).collect();
        config.alerts.max_sources_per_hour = random.u32(1..=3);
        let truth =
            SOURCES.iter().flat_map(|&source| RESOURCES.map(|resource| ((source, resource), vec![None]))).collect();
        Self {
            cloud,
            truth: Rc::new(RefCell::new(truth)),
            config,
            queue: Vec::new(),
            crash_rate: [0.0, 0.01, 0.03][random.usize(..3)],
            interrupted: BTreeSet::new(),
            had_crash: false,
        }
    }

    /// As the reconcile function serves a message.
    fn start(&self, job: Job) -> Worker {
        let link = Link::to(&self.cloud);
        let ledger = Ledger::new(link.clone(), &self.config, &[]);
        let (own_link, truth) = (link.clone(), self.truth.clone());
        let work = async move {
            let Job::Check(name) = job else {
                return ledger.send_summary(SignedDuration::ZERO).await.map(|_| Vec::new());
            };
            let outcome = ledger.reconcile(&mut Watched { name, link: own_link, truth }).await?;
            Ok(outcome
                .again_in
                .map(|_| job)
                .into_iter()
                .chain(outcome.delivery.began_summary.then_some(Job::Summary))
                .collect())
        };
        Worker { job, link, work: Box::pin(work) }
    }

    fn storm(&mut self) {
        let mut random = self.cloud.borrow_mut().random.fork();
        let mut workers: [Option<Worker>; 2] = [None, None];
        let (mut changes, mut turn) = (0, 0);
        // Past this, whatever still runs is cut off as if by a timeout.
        for _ in 0..400 {
            let is_idle = self.queue.is_empty() && workers.iter().all(Option::is_none);
            if changes < CHANGES && (is_idle || random.f64() < 0.025) {
                changes += 1;
                self.change(&mut random, changes as u64);
            } else if is_idle {
                break;
            }
            // Turns come in runs, so that one worker can fall far behind the other.
            if random.f64() < 0.15 {
                turn = 1 - turn;
            }
            if workers[turn].is_none() && !self.queue.is_empty() {
                let job = self.queue.swap_remove(random.usize(..self.queue.len()));
                workers[turn] = Some(self.start(job));
            }
            let Some(mut worker) = workers[turn].take() else {
                turn = 1 - turn;
                continue;
            };
            match worker.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(Ok(jobs)) => self.queue.extend(jobs),
                Poll::Pending if random.f64() >= self.crash_rate => workers[turn] = Some(worker),
                Poll::Pending | Poll::Ready(Err(_)) => self.bury(&worker),
            }
        }
        workers.iter().flatten().for_each(|worker| self.bury(worker));
    }

    fn change(&mut self, random: &mut fastrand::Rng, value: u64) {
        let (source, resource) = (SOURCES[random.usize(..3) / 2], RESOURCES[random.usize(..3) / 2]);
        let mut truth = self.truth.borrow_mut();
        let values = truth.get_mut(&(source, resource)).unwrap();
        values.push(Some(value).filter(|_| values.last() == Some(&None) || random.f64() < 0.3));
        self.queue.extend(std::iter::repeat_n(Job::Check(source), random.usize(1..=2)));
    }

    /// The queue brings its message again.
    fn bury(&mut self, worker: &Worker) {
        self.queue.push(worker.job);
        self.interrupted.extend(worker.link.published.take());
        self.had_crash = true;
    }

    fn audit(&mut self) {
        self.cloud.borrow_mut().failure_rate = 0.0;
        self.cloud.borrow_mut().now += SignedDuration::from_mins(10);
        for job in SOURCES.map(Job::Check).into_iter().chain([Job::Summary]) {
            block_on(self.start(job).work).unwrap();
        }
    }

    /// The alerts that `topic` received, each once, with those of a summary fetched from where it points.
    fn received(&self, topic: &truedrift_check::config::Topic, tally: &mut Tally) -> Result<Vec<Alert>, String> {
        let cloud = self.cloud.borrow();
        let (mut alerts, mut bodies, mut seen) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
        for (_, message) in cloud.published.iter().filter(|(arn, _)| *arn == topic.arn) {
            if let Some(earlier) = bodies.insert(&message.alert_id, &message.body) {
                tally.duplicates += 1;
                let id = &message.alert_id;
                if *earlier != message.body || !(self.interrupted.contains(id) || cloud.unknown_outcomes.contains(id)) {
                    return Err(format!("{id} came twice without cause"));
                }
                continue;
            }
            let alert: Alert = serde_json::from_str(&message.body).unwrap();
            let kept = alert.sources.iter().map(|brief| {
                let key = brief.full_report.as_ref().unwrap().strip_prefix("s3://ledger/").unwrap();
                serde_json::from_slice::<Alert>(&cloud.objects[key].bytes).unwrap()
            });
            tally.summarised += alert.sources.len();
            for alert in if alert.kind == Kind::Summary { kept.collect() } else { vec![alert] } {
                if seen.insert(alert.id.clone()) {
                    alerts.push(alert);
                } else if !self.had_crash && cloud.unknown_outcomes.is_empty() {
                    return Err(format!("{} came alone and in a summary without cause", alert.id));
                }
            }
        }
        Ok(alerts)
    }

    /// Each topic must have heard a story that really happened, in its order, and that ends as things now stand.
    fn verify(&self, tally: &mut Tally) -> Result<(), String> {
        let mut heard = BTreeSet::new();
        for topic in &self.config.topics {
            let alerts = self.received(topic, tally)?;
            for (&(source, resource), values) in self.truth.borrow().iter() {
                let mut position = 0;
                for alert in alerts.iter().filter(|alert| alert.source == source) {
                    let believed = values[position];
                    let drift = alert.findings.iter().find(|drift| drift.finding.id == resource);
                    let ended = alert.resolved.iter().find(|ended| ended.finding.id == resource);
                    let told = match (drift, ended) {
                        (Some(drift), _) if drift.changed_again != believed.is_some() => {
                            return Err("lost: a step".into());
                        }
                        (Some(drift), _) => drift.finding.actual.as_u64(),
                        (_, Some(ended)) if ended.finding.actual.as_u64() != believed => {
                            return Err("lost: what ended".into());
                        }
                        (_, Some(_)) => None,
                        (None, None) => continue,
                    };
                    let later = values[position + 1..].iter().position(|value| *value == told);
                    position += 1 + later.ok_or(format!("wrong: told {told:?} after {believed:?}, of {values:?}"))?;
                    *if told.is_some() { &mut tally.alerts } else { &mut tally.resolutions } += 1;
                }
                if Some(&values[position]) != values.last() {
                    return Err(format!("lost: the topic believes {:?}, of {values:?}", values[position]));
                }
            }
            heard.insert(alerts.into_iter().map(|alert| alert.id).collect::<BTreeSet<_>>());
        }
        if heard.len() > 1 { Err("lost: one topic has an alert that the other lacks".into()) } else { Ok(()) }
    }

    fn run(mut self, tally: &mut Tally) -> Result<(), String> {
        self.storm();
        self.audit();
        self.verify(tally)
    }
}

/// The histories are split between tests only so that they run side by side.
fn simulate(seeds: std::ops::Range<u64>) {
    let mut tally = Tally::default();
    for seed in seeds.clone() {
        History::new(seed).run(&mut tally).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
    println!("{seeds:?}: {tally:?}");
    let Tally { alerts, resolutions, summarised, duplicates } = tally;
    assert!([alerts, resolutions, summarised, duplicates].iter().all(|&count| count > 100), "too tame: {tally:?}");
}

#[test]
fn the_first_5000_histories_lose_no_alert_and_resolve_none_wrongly() {
    simulate(0..5000);
}

#[test]
fn the_next_5000_histories_lose_no_alert_and_resolve_none_wrongly() {
    simulate(5000..10_000);
}

#[test]
fn without_the_outbox_alerts_are_lost() {
    let faults = (0..200).filter_map(|seed| {
        let history = History::new(seed);
        history.cloud.borrow_mut().forgets_outboxes = true;
        history.run(&mut Tally::default()).err()
    });
    let lost = faults.filter(|fault| fault.starts_with("lost")).count();
    println!("{lost} of 200 histories lose an alert");
    assert!(lost > 20, "only {lost} of 200 histories noticed");
}

/// So the losses above come from failures and races, and not from the way in which the outbox is taken out.
#[test]
fn without_the_outbox_one_undisturbed_worker_still_delivers() {
    let mut history = History::new(0);
    history.cloud.borrow_mut().forgets_outboxes = true;
    history.change(&mut fastrand::Rng::with_seed(0), 1);
    history.audit();
    let mut tally = Tally::default();
    assert_eq!(history.verify(&mut tally), Ok(()));
    assert_eq!(tally.alerts, history.config.topics.len());
}
