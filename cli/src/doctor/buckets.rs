//! The buckets: their listings, states, locks and events.

use std::collections::{BTreeMap, BTreeSet};

use futures::{StreamExt, stream};
use truedrift_alert::cloud::{AwsCloud, Cloud};
use truedrift_alert::source::{Input, is_source};
use truedrift_check::config::Watch;
use truedrift_check::describe::count;
use truedrift_check::trail::place_of_events;
use truedrift_check::{CallError, Location};

use super::diagnosis::Diagnosis;
use super::patient::Patient;

/// Of each bucket, evenly spread over its keys.
const MOST_STATES_READ: usize = 200;
const STATES_AT_ONCE: usize = 4;

const GRANT: &str = "grant what `truedrift policy --for ci --bucket NAME` prints";

/// What the buckets have shown.
#[derive(Default)]
pub struct Sample {
    /// Every one that is watched.
    pub sources: Vec<Location>,
    /// One for each bucket and lock table.
    pub examples: Vec<Location>,
    /// Of the AWS resources in the states that were read.
    pub accounts: BTreeSet<String>,
    /// The accounts and regions that record calls on those.
    pub places: BTreeSet<(String, String)>,
}

pub async fn examine(patient: &Patient, diagnosis: &mut Diagnosis) -> Sample {
    let mut sample = Sample::default();
    for bucket in &patient.buckets {
        let Some(sources) = list(patient, bucket, diagnosis).await else { continue };
        read(patient, &sources, &mut sample, diagnosis).await;
        let by_table = sources.iter().map(|source| (patient.config.lock_table(&source.to_string()), source));
        for (table, state) in BTreeMap::from_iter(by_table) {
            try_locks(patient, state, table, diagnosis).await;
            sample.examples.push(state.clone());
        }
        try_events(patient, bucket, diagnosis).await;
        sample.sources.extend(sources);
    }
    sample
}

async fn list(patient: &Patient, bucket: &str, diagnosis: &mut Diagnosis) -> Option<Vec<Location>> {
    let (root, watch) = (Location::new(bucket, ""), &patient.config.watch);
    let cure = patient.cure("check its name in `state_buckets`", GRANT);
    let listed = patient.s3.list_watched(&root, watch).await;
    let listed =
        listed.map_err(|error| patient.note_failure(diagnosis, ("bucket", &root.to_string()), &error, cure)).ok()?;
    let is_watched =
        |object: &Location| patient.ledger_url.as_ref().is_none_or(|ledger| is_source(object, watch, ledger));
    let sources = Vec::from_iter(listed.into_iter().map(|object| object.location).filter(is_watched));
    if sources.is_empty() {
        let patterns = Vec::from_iter(watch.included().iter().map(ToString::to_string)).join(", ");
        let cure = patient.cure("set the module's `key_patterns`", "set `include` in `[watch]`");
        diagnosis.missing("bucket", format!("no key in {root} matches {patterns}"), cure);
    } else {
        diagnosis.ok("bucket", format!("{root} has {}", count(sources.len(), "source")));
    }
    Some(sources)
}

async fn read(patient: &Patient, sources: &[Location], sample: &mut Sample, diagnosis: &mut Diagnosis) {
    let chosen = sources.iter().step_by(sources.len().div_ceil(MOST_STATES_READ).max(1));
    let mut fetches =
        stream::iter(chosen).map(async |at| (at, patient.s3.fetch(at, None).await)).buffered(STATES_AT_ONCE);
    let (mut read, mut failed) = (0, BTreeMap::<bool, (&Location, CallError, usize)>::new());
    while let Some((at, fetched)) = fetches.next().await {
        match fetched.map(|object| object.map(|object| Input::of_object(at, object).document)) {
            Ok(Some(Ok(document))) => {
                read += 1;
                for resource in document.resources(truedrift_live::can_read).filter(|one| !one.is_data) {
                    sample
                        .places
                        .extend(place_of_events(&resource).map(|(account, region)| (account.into(), region.into())));
                    sample.accounts.extend(resource.account);
                }
            }
            Ok(Some(Err(cause))) => {
                diagnosis.missing("state", format!("{at}: {cause}"), "leave it out with `exclude` in `[watch]`")
            }
            Ok(None) => {}
            Err(error) => failed.entry(error.to_string().contains("kms:")).or_insert((at, error, 0)).2 += 1,
        }
    }
    for (is_of_its_key, (first, error, number)) in failed {
        let (subject, cure) =
            if is_of_its_key { ("key", "grant kms:Decrypt on the bucket's key") } else { ("state", GRANT) };
        patient.note_failure(
            diagnosis,
            (subject, &format!("{}, such as {first}", count(number, "source"))),
            &error,
            cure,
        );
    }
    if let Some(first) = sources.first().filter(|_| read > 0) {
        diagnosis.ok("state", format!("read {read} of the {} in s3://{}/", sources.len(), first.bucket));
    }
}

async fn try_locks(patient: &Patient, state: &Location, table: Option<&str>, diagnosis: &mut Diagnosis) {
    let file = Location::new(&state.bucket, format!("{}{}", state.key, Watch::LOCK_SUFFIX));
    let cure = "grant s3:GetObject on the .tflock keys, and s3:ListBucket without a condition on the prefix";
    match patient.s3.fetch(&file, None).await {
        Ok(_) => diagnosis.ok("lock", format!("the lock files of s3://{}/ can be read", state.bucket)),
        Err(error) => patient.note_failure(diagnosis, ("lock", &file.to_string()), &error, cure),
    }
    let Some(table) = table else { return };
    let cloud = AwsCloud::new(&patient.aws).with_buckets(&patient.s3);
    let cure = "check the table's name and region, and grant dynamodb:GetItem and dynamodb:Scan on it";
    match cloud.lock_item(table, state).await.and(cloud.lock_items(table, &state.bucket).await) {
        Ok(_) => diagnosis.ok("lock", format!("the table {table} can be read")),
        Err(error) => patient.note_failure(diagnosis, ("lock", &format!("the table {table}")), &error, cure),
    }
}

async fn try_events(patient: &Patient, bucket: &str, diagnosis: &mut Diagnosis) {
    let Some(deployment) = &patient.deployment else { return };
    match patient.s3.sends_events(bucket, |arn| deployment.audit.is_target(arn)).await {
        Ok(true) => diagnosis.ok("events", format!("s3://{bucket}/ tells of its writes")),
        Ok(false) => diagnosis.missing(
            "events",
            format!("s3://{bucket}/ sends no events, so a new state waits for the audit and a plan is never checked"),
            "turn on Amazon EventBridge in the bucket's properties, or set `overwrite_bucket_notifications`",
        ),
        Err(error) => diagnosis.unknown("events", format!("s3://{bucket}/: {error}")),
    }
}
