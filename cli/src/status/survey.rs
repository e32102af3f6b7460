//! Gathers the status. What cannot be looked up becomes a warning, since the rest is still worth showing.

use std::collections::BTreeMap;

use aws_config::SdkConfig;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use truedrift_alert::backend::Aws;
use truedrift_alert::runtime::Audit;
use truedrift_alert::source::is_source;
use truedrift_alert::{Consent, Ledger, StoredSource};
use truedrift_check::Location;
use truedrift_check::bucket::Buckets;
use truedrift_check::config::{Topic, TopicArn};
use truedrift_check::describe::{count, minute};
use truedrift_normalize::lead::Lead;
use truedrift_normalize::unmanaged::SWEEP;
use truedrift_normalize::{Finding, Unchecked};
use truedrift_sources::Kind;

use crate::subscriptions;

/// Even a daily schedule has run by then.
const AUDIT_OVERDUE: SignedDuration = SignedDuration::from_hours(25);

#[derive(Serialize)]
pub struct Status {
    format_version: u32,
    pub deployment: Option<String>,
    pub audited_at: Option<Timestamp>,
    /// When the last of CloudTrail's events came.
    pub last_event_at: Option<Timestamp>,
    pub topics: Vec<Topic>,
    pub sources: Vec<Source>,
    pub warnings: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Source {
    pub source: String,
    /// The topics that name it among their `sources`.
    pub teams: Vec<TopicArn>,
    pub kind: Option<Kind>,
    pub checked_at: Option<Timestamp>,
    pub checked: usize,
    /// High severity first.
    pub open: Vec<Open>,
    pub accepted: Vec<Accepted>,
    /// Drift that has yet to alert.
    pub held: usize,
    pub unchecked: Vec<Unchecked>,
    pub problem: Option<String>,
    pub stale_lock: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Open {
    #[serde(flatten)]
    pub finding: Finding,
    #[serde(flatten)]
    pub lead: Option<Lead>,
    pub since: Timestamp,
}

#[derive(Serialize)]
pub struct Accepted {
    #[serde(flatten)]
    pub finding: Finding,
    pub acceptance: Consent,
}

pub async fn survey(
    aws: &SdkConfig,
    buckets: &Buckets,
    ledger: &mut Ledger<Aws>,
    url: &Location,
) -> anyhow::Result<Status> {
    let (entries, unreadable) = ledger.sources().await?;
    let audit = ledger.join_deployment().await?;
    let mut warnings: Vec<_> = unreadable.iter().map(ToString::to_string).collect();

    let (held, unsent) = ledger.waiting().await?;
    let unsent = unsent + entries.iter().map(|entry| entry.record.outbox.len()).sum::<usize>();
    warnings.extend((held > 0).then(|| format!("kept for the next summary: {}", count(held, "alert"))));
    warnings.extend((unsent > 0).then(|| format!("not sent yet: {}", count(unsent, "alert"))));

    let watched = entries.into_iter().filter(|entry| !entry.record.removed && !is_a_quiet_area(entry));
    let mut sources: BTreeMap<_, _> = watched.map(|entry| (entry.record.source.clone(), Source::from(entry))).collect();
    let topics = ledger.topics().to_vec();

    match &audit {
        Some(audit) => {
            if Timestamp::now().duration_since(audit.audited_at) > AUDIT_OVERDUE {
                warnings.push(format!("no audit has run since {}", minute(audit.audited_at)));
            }
            for bucket in &audit.buckets {
                warnings.extend(add_unseen(buckets, bucket, audit, url, &mut sources).await);
                warnings.extend(events_warning(buckets, bucket, audit).await);
            }
        }
        None if sources.is_empty() => {
            warnings.push(format!("{url} holds no ledger: nothing has been checked with it yet"))
        }
        None => {}
    }
    let events = ledger.event_log().await.inspect_err(|error| warnings.push(error.to_string())).unwrap_or_default();
    if events.is_silent(Timestamp::now()) {
        let since = events.last_at.map_or_else(|| "yet".to_owned(), |last| format!("since {}", minute(last)));
        warnings
            .push(format!("no CloudTrail event has come {since}, so drift waits for the audit: is a trail logging?"));
    }
    for topic in &topics {
        let faults = subscriptions::faults(aws, &topic.arn).await;
        warnings.extend(
            faults.unwrap_or_else(|error| vec![format!("cannot list the subscriptions of {}: {error}", topic.arn)]),
        );
    }

    for source in sources.values_mut() {
        let own = ledger.routes().iter().filter(|(_, route)| !route.sources.is_empty() && route.covers(&source.source));
        source.teams = own.map(|(topic, _)| topic.clone()).collect();
    }
    warnings.extend(subscriptions::unheard(ledger, sources.keys().cloned()));

    let (deployment, audited_at) = audit.map(|audit| (audit.name, audit.audited_at)).unzip();
    let (last_event_at, sources) = (events.last_at, sources.into_values().collect());
    Ok(Status { format_version: 1, deployment, audited_at, last_event_at, topics, sources, warnings })
}

/// A sweep has a record for each service in each region.
fn is_a_quiet_area(StoredSource { record, memo, .. }: &StoredSource) -> bool {
    let is_quiet =
        record.open.is_empty() && record.held.is_empty() && record.problem.is_none() && memo.accepted.is_empty();
    is_quiet && record.source.starts_with(SWEEP)
}

/// Adds the sources in `bucket` that have never been checked. Gives a warning if there is cause for one.
async fn add_unseen(
    buckets: &Buckets,
    bucket: &str,
    audit: &Audit,
    ledger: &Location,
    sources: &mut BTreeMap<String, Source>,
) -> Option<String> {
    let (root, watch) = (Location::new(bucket, ""), audit.watch());
    let mut objects = match buckets.list_watched(&root, &watch).await {
        Ok(objects) => objects,
        Err(error) => return Some(format!("cannot list {root}: {error}")),
    };
    objects.retain(|object| is_source(&object.location, &watch, ledger));
    for source in objects.iter().map(|object| object.location.to_string()) {
        sources.entry(source.clone()).or_insert_with(|| Source { source, ..Source::default() });
    }
    let patterns: Vec<_> = audit.include.iter().map(ToString::to_string).collect();
    objects.is_empty().then(|| format!("no key in {root} is watched: the patterns are {}", patterns.join(", ")))
}

async fn events_warning(buckets: &Buckets, bucket: &str, audit: &Audit) -> Option<String> {
    match buckets.sends_events(bucket, |arn| audit.is_target(arn)).await {
        Ok(true) => None,
        Ok(false) => Some(format!(
            "s3://{bucket}/ sends no events to EventBridge, so a new state waits for the next audit \
             and a plan is never checked"
        )),
        Err(error) => Some(format!("cannot tell whether s3://{bucket}/ sends events: {error}")),
    }
}

impl From<StoredSource> for Source {
    fn from(stored: StoredSource) -> Self {
        let accepted = stored.accepted(Timestamp::now());
        let accepted = accepted.map(|one| Accepted { finding: one.finding.clone(), acceptance: one.consent.clone() });
        let (accepted, entry, mut leads) = (accepted.collect(), stored.record, stored.memo.leads);
        let open = entry.open.into_iter();
        let mut open: Vec<_> =
            open.map(|(id, open)| Open { finding: open.finding, lead: leads.remove(&id), since: open.since }).collect();
        open.sort_by_cached_key(|open| {
            (open.finding.severity, open.finding.address.clone(), open.finding.path.clone())
        });
        Self {
            source: entry.source,
            teams: Vec::new(),
            kind: entry.kind,
            checked_at: entry.checked_at,
            checked: entry.checked,
            open,
            accepted,
            held: entry.held.len(),
            unchecked: entry.unchecked,
            problem: entry.problem.map(|problem| problem.text),
            stale_lock: entry.stale_lock,
            notes: entry.notes,
        }
    }
}
