//! `check --notify` and `--ledger`: the functions' own check and delivery, run on the command's sources.

mod subject;

use aws_config::SdkConfig;
use futures::{StreamExt, stream};
use jiff::SignedDuration;
use truedrift_alert::backend::Aws;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::runtime::deployment::Audit;
use truedrift_alert::{KnownResult, Ledger};
use truedrift_check::bucket::Buckets;
use truedrift_check::config::TopicArn;
use truedrift_check::{Checker, Location, Report};
use truedrift_live::ReadOptions;
use truedrift_normalize::Claims;
use truedrift_sources::Kind;

use crate::input::{Input, STANDARD_INPUT};

/// Most of a check's time is the pause before its second read. The readers keep to their own rate limits.
const SOURCES_AT_ONCE: usize = 32;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Publish alerts to this SNS topic, and to those of the configuration
    #[arg(long, value_name = "TOPIC_ARN")]
    notify: Vec<TopicArn>,

    /// Remember drift under s3://BUCKET/PREFIX/, and alert only on what has changed
    #[arg(long, value_name = "URL")]
    ledger: Option<Location>,
}

impl Args {
    /// Whether anything is to be sent or remembered.
    pub fn is_on(&self) -> bool {
        !self.notify.is_empty() || self.ledger.is_some()
    }
}

/// What the checks of one command share.
struct Run<'a> {
    args: &'a Args,
    aws: &'a SdkConfig,
    checker: &'a Checker,
    options: &'a ReadOptions,
    buckets: Buckets,
    ledger: Ledger<Aws>,
    /// Of the deployment that shares the ledger. Empty if there is none.
    audit: Audit,
    owners: Owners,
    /// What each state among the inputs owns.
    claims: Vec<(&'a str, Claims)>,
}

/// Checks the sources with what the ledger remembers, and sends their alerts. There is a report for each, in order,
/// even if sending fails. `prefixes` are those that were listed to find the inputs.
pub async fn check_and_send(
    args: &Args,
    aws: &SdkConfig,
    checker: &Checker,
    options: &ReadOptions,
    inputs: &[Input],
    prefixes: &[Location],
) -> (Vec<Report>, anyhow::Result<()>) {
    let mut config = checker.config().clone();
    if args.ledger.is_none() {
        // Nothing would remember since when drift was held.
        config.alerts.hold_minutes = 0;
    }
    let is_nameless = |input: &Input| {
        input.name == STANDARD_INPUT && input.source.as_ref().is_ok_and(|source| source.kind != Kind::Plan)
    };
    if args.ledger.is_some() && inputs.iter().any(is_nameless) {
        tracing::warn!(
            "the ledger takes all piped states for one, so that each ends the drift of the last: pass --name"
        );
    }
    let buckets = Buckets::new(aws);
    let mut ledger = Ledger::new(Aws::new(aws, &buckets, args.ledger.as_ref()), &config, &args.notify);
    let (audit, joined) = match ledger.join_deployment().await {
        Ok(audit) => (audit.unwrap_or_default(), Ok(())),
        Err(error) => (Audit::default(), Err(error.into())),
    };
    let claims = inputs.iter().filter_map(|input| {
        let state = input.source.as_ref().ok().filter(|source| source.kind == Kind::State)?;
        Some((input.name.as_str(), Claims::of(&input.name, &state.resources)))
    });
    let run = Run {
        args,
        aws,
        checker,
        options,
        buckets,
        ledger,
        audit,
        owners: Owners::default(),
        claims: claims.collect(),
    };

    let checks = stream::iter(inputs).map(|input| subject::check(&run, input)).buffered(SOURCES_AT_ONCE);
    let (reports, mut results): (Vec<_>, Vec<_>) = checks.unzip().await;
    results.push(joined);
    results.push(run.end_removed(inputs, prefixes).await);
    results.push(run.send_summary().await);
    (reports, results.into_iter().collect())
}

impl Run<'_> {
    /// Ends what is open for the sources under the command's prefixes that are gone, and for the prefixes that could
    /// be `listed` again.
    async fn end_removed(&self, inputs: &[Input], listed: &[Location]) -> anyhow::Result<()> {
        // A prefix that has lost its last source is among the inputs, as an error.
        let failed = inputs.iter().filter_map(|input| input.name.parse().ok()).filter(Location::is_prefix);
        let prefixes: Vec<_> = failed.chain(listed.iter().cloned()).collect();
        if prefixes.is_empty() {
            return Ok(());
        }
        for entry in self.ledger.entries().await?.0 {
            let Ok(object) = entry.source.parse::<Location>() else { continue };
            let is_under = |prefix: &Location| prefix.bucket == object.bucket && object.key.starts_with(&prefix.key);
            let is_missed = prefixes.iter().any(is_under) && inputs.iter().all(|input| input.name != entry.source);
            if !entry.removed && is_missed && (listed.contains(&object) || self.is_gone(&object).await) {
                self.ledger
                    .reconcile(&mut KnownResult { name: &entry.source, sighting: CheckResult::Removed, audited: false })
                    .await?;
            }
        }
        Ok(())
    }

    /// Only if its bucket says so.
    async fn is_gone(&self, object: &Location) -> bool {
        !object.is_prefix() && matches!(self.buckets.fetch(object, None).await, Ok(None))
    }

    /// Nobody may come by later, so what was held back goes out now.
    async fn send_summary(&self) -> anyhow::Result<()> {
        if self.ledger.topics().is_empty() {
            tracing::warn!("no topic is named, so alerts stay in the ledger for a check that has one");
            return Ok(());
        }
        self.ledger.send_summary(SignedDuration::ZERO).await?;
        Ok(())
    }
}
