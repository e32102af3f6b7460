use std::cell::RefCell;
use std::collections::BTreeMap;

use aws_config::SdkConfig;
use jiff::{SignedDuration, Timestamp};
use truedrift_alert::alert::{Alert, Brief, Drift, Kind, OWN_SOURCE, Resolution, Resolved};
use truedrift_alert::backend::{Aws, Backend, LONGEST_PUBLISH, Stored, sns_client};
use truedrift_alert::deployment::{Audit, ConfigError, Deployment, VariableError, is_source};
use truedrift_alert::entry::{Entry, Open, Problem};
use truedrift_alert::job::{Check, Job, LONGEST_DELAY, Queue};
use truedrift_alert::lock::{Guard, unreadable};
use truedrift_alert::message::Message;
use truedrift_alert::metrics::Metrics;
use truedrift_alert::owners::{Elsewhere, Owners};
use truedrift_alert::sighting::{Checked, Sighting};
use truedrift_alert::{Delivery, Error, Ledger, Look, Outbox, Outcome, Seen, Subject, logs};
use truedrift_check::config::{Format, TopicArn};
use truedrift_check::{CallError, Config, Location};

use crate::check::{TOPIC, observation};

#[derive(Default)]
struct Own {
    objects: RefCell<BTreeMap<String, Stored>>,
    published: RefCell<Vec<Message>>,
}

impl Backend for &Own {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    async fn sleep(&self, _: SignedDuration) {}

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        Ok(self.objects.borrow().get(key).cloned())
    }

    async fn put_if(&self, key: &str, bytes: &[u8], _: Option<&str>) -> Result<bool, CallError> {
        self.objects.borrow_mut().insert(key.to_owned(), Stored { bytes: bytes.to_vec(), etag: String::new() });
        Ok(true)
    }

    async fn delete_if(&self, key: &str, _: &str) -> Result<bool, CallError> {
        Ok(self.objects.borrow_mut().remove(key).is_some())
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        Ok(self.objects.borrow().keys().filter(|key| key.starts_with(folder)).cloned().collect())
    }

    fn url(&self, _: &str) -> Option<String> {
        None
    }

    async fn publish(&self, _: &TopicArn, message: &Message) -> Result<(), CallError> {
        self.published.borrow_mut().push(message.clone());
        Ok(())
    }
}

struct Orders;

impl Subject for Orders {
    fn name(&self) -> &str {
        "orders"
    }

    fn is_audited(&self) -> bool {
        false
    }

    async fn look(&mut self, entry: &Entry) -> Look {
        let alone = async || Ok(Elsewhere { claims: Default::default(), unread: Vec::new(), run_in_progress: false });
        Checked::judge(&observation().await, &Config::default(), entry, alone).await.into()
    }
}

#[tokio::test]
async fn a_subject_of_its_own_alerts_through_a_backend_of_its_own() -> Result<(), Error> {
    let (own, config) = (Own::default(), Config::default());
    let mut ledger = Ledger::new(&own, &config, &[TOPIC.parse().unwrap()]);
    let Outcome { sighting, postponed: _, again_in: _, busy: _, delivery } = ledger.reconcile(&mut Orders).await?;
    let Delivery { sent, held: _, began_summary: _ } = delivery;
    assert_eq!(sent, 1);
    let Message { alert_id: _, thread: _, subject: _, body, attributes: _, is_cut: _ } = own.published.take().remove(0);
    assert!(body.contains("delay_seconds: 0 -> 9"));

    let entry = ledger.entry("orders").await?;
    assert!(!entry.is_forgotten(Timestamp::UNIX_EPOCH) && entry.standing_problem().is_none());
    ledger.prune(&entry).await?;
    let Entry {
        source: _,
        kind: _,
        revision: _,
        audited: _,
        removed: _,
        seen_at: _,
        checked_at: _,
        snapshot: _,
        checked: _,
        unchecked: _,
        open,
        held: _,
        problem,
        stale_lock: _,
        notes: _,
        ignores_in_use: _,
        claims: _,
        plans: _,
        outbox,
    } = entry;
    let Open { since: _, finding, snapshot: _ } = open.into_values().next().unwrap();
    let Problem { since: _, text: _, checks, told: _ } = problem.unwrap();
    assert_eq!((checks, Outbox::len(&outbox), outbox.is_empty()), (1, 0, true));

    let Some(Sighting::Checked(checked)) = sighting else { panic!("it was checked") };
    let Checked {
        report,
        snapshot: _,
        planned_at: _,
        endings: _,
        unsettled: _,
        ignores_in_use: _,
        claims: _,
        stale_lock: _,
    } = *checked;
    let ended = Resolved { finding: finding.clone(), resolution: Resolution::Reverted, detail: None };
    let alert = Alert::new(Kind::Drift, OWN_SOURCE, "", Timestamp::UNIX_EPOCH)
        .with_findings(vec![Drift::new(&report, finding, false)])
        .with_resolved(vec![ended])
        .with_sources(Vec::new());
    assert!(Message::new(&alert, Format::Json, None).body.contains(alert.kind.as_str()));
    spell_out(alert);

    ledger.reconcile(&mut Seen { name: "orders", audited: false, sighting: Sighting::Removed }).await?;
    assert!(own.published.take()[0].body.contains(Resolution::Unwatched.phrase()));
    assert!(ledger.join_deployment().await?.is_none());
    let (entries, _): (Vec<Entry>, Vec<Error>) = ledger.entries().await?;
    let (mut delivery, _): (Delivery, Option<SignedDuration>) = ledger.send_summary(LONGEST_PUBLISH).await?;
    delivery += ledger.send_digest(&entries, &config, true).await?;
    delivery += ledger.deliver("orders").await?;
    assert_eq!((delivery.sent, ledger.waiting().await?), (0, (0, 0)));
    ledger.send_test(&ledger.topics()[0]).await
}

fn spell_out(alert: Alert) {
    let Alert {
        format_version: _,
        id: _,
        kind: Kind::Drift | Kind::Resolved | Kind::Problem | Kind::Summary | Kind::Digest | Kind::Test,
        severity: _,
        source: _,
        created_at: _,
        findings,
        resolved,
        problem: _,
        sources,
        notes: _,
        omitted: _,
        full_report: _,
    } = alert;
    findings.into_iter().for_each(|Drift { finding: _, changed_again: _, ignore: _ }| {});
    for ended in resolved {
        use Resolution::{Adopted, Explained, Ignored, Reverted, Settled, Unwatched};
        let (Reverted | Adopted | Ignored | Unwatched | Explained | Settled) = ended.resolution;
    }
    for brief in sources {
        let Brief {
            source: _,
            severity: _,
            since: _,
            drifted: _,
            resolved: _,
            highlights: _,
            problem: _,
            alert_id: _,
            full_report: _,
        } = brief;
    }
}

#[expect(dead_code, reason = "it only has to compile")]
async fn a_function(aws: SdkConfig, state: &Location, error: Error) -> Result<(), Box<dyn std::error::Error>> {
    logs::start(logs::level_or(tracing::Level::INFO).as_str());
    let deployment = Deployment::new(aws, |_| None).map_err(|error: VariableError| error.to_string())?;
    let config = &match deployment.config().await {
        Ok(config) => config,
        Err(ConfigError::Unreadable(_) | ConfigError::Missing | ConfigError::Invalid(_)) => return Ok(()),
    };
    let Deployment { name, watched_buckets, config_object: _, aws, buckets, queue, .. } = &deployment;
    let ledger: Ledger<Aws> = deployment.ledger(config);
    deployment.sign(&ledger, config).await?;
    let _ = (Aws::new(aws, buckets, Some(state)), sns_client(aws, &ledger.topics()[0].arn), Queue::new(aws, "url"));

    let audit = Audit::default();
    let is_watched = |object: &Location| deployment.watches(object, config) || is_source(object, &audit.watch(), state);
    let _: Elsewhere = Owners::default().gather(buckets, watched_buckets, is_watched, name, config).await?;
    let Audit { name: _, audited_at, buckets: _, include: _, exclude: _, topics: _, queue_url: _ } = audit;

    let guard = Guard { aws, buckets, config, state, wanted_at: audited_at };
    let _: (Result<Option<String>, Look>, Result<(), Look>) = (guard.enter().await, guard.leave("etag").await);
    match unreadable("context", &CallError::new("action", "cause")) {
        Look::Saw(Sighting::Checked(_) | Sighting::Removed | Sighting::OldPlan) => {}
        Look::Saw(Sighting::Unreadable { cause: _, lasting: _ } | Sighting::Invalid { cause: _ }) => {}
        Look::Later { wait: _, reason: _ } => {}
    }

    let Check { object, uploaded: _, version: _, wanted_at: _, hops } = Check::of(state.clone());
    let jobs = Vec::from_iter(Check::of(object).again(LONGEST_DELAY, audited_at).or(Job::summary(hops, LONGEST_DELAY)));
    let (Job::Check(_) | Job::Summary { hops: _ }) = &jobs[0].0;
    queue.send(&jobs).await?;
    let mut metrics = Metrics::default();
    metrics.add("Problems", 1);
    metrics.add_delivery(Delivery::default());
    metrics.emit(name);

    match error {
        Error::Store { key: _, cause } | Error::Publish { id: _, topic: _, cause } => Err(cause.into()),
        Error::Newer { key, found: _ } | Error::Damaged { key, line: _ } | Error::Contended { key } => Err(key.into()),
        other => Err(other.into()),
    }
}
