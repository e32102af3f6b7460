//! `--notify` and `--ledger`.

use anyhow::bail;
use aws_config::SdkConfig;
use futures::{StreamExt, stream};
use jiff::SignedDuration;
use truedrift_alert::backend::Aws;
use truedrift_alert::cloud::AwsCloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::source::{Input, Watched};
use truedrift_alert::{Ledger, Outcome, Pipeline, Request, Sweep, Visit};
use truedrift_check::bucket::Buckets;
use truedrift_check::config::TopicArn;
use truedrift_check::unmanaged::SweepReport;
use truedrift_check::{Config, Location, Report, Scope};
use truedrift_normalize::lead::Leads;
use truedrift_sources::Kind;

use crate::{input, output};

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

/// The ledger that the arguments name, or one that lasts for this run.
pub struct Notifier<'a> {
    url: Option<&'a Location>,
    config: &'a Config,
    ledger: Ledger<Aws>,
}

impl<'a> Notifier<'a> {
    pub fn new(args: &'a Args, aws: &SdkConfig, buckets: &Buckets, config: &'a Config) -> Self {
        let url = args.ledger.as_ref();
        let ledger = Ledger::new(Aws::new(aws, buckets, url), config, &args.notify);
        Self { url, config, ledger: if url.is_some() { ledger } else { ledger.keeping_nothing_back() } }
    }

    /// Gives each file the spelling of its path under which the ledger knows it.
    pub async fn recognise_files(&self, inputs: &mut Vec<Input>) {
        input::drop_repeated(inputs);
        let is_file = |input: &&mut Input| !input.is_nameless && !input.name.starts_with("s3://");
        let respell = async |input: &mut Input| {
            let (usual, is_known) = (input::spellings(&input.name), async |name: &str| {
                self.ledger.entry(name).await.map(|record| record.revision > 0)
            });
            if !matches!(is_known(&input.name).await, Ok(false)) {
                return;
            }
            for other in usual.iter().filter(|other| **other != input.name) {
                if matches!(is_known(other).await, Ok(true)) {
                    return input.name = other.clone();
                }
            }
            if !usual.contains(&input.name) {
                input.name.clone_from(&usual[0]);
            }
        };
        stream::iter(inputs.iter_mut().filter(|_| self.url.is_some()).filter(is_file))
            .for_each_concurrent(SOURCES_AT_ONCE, respell)
            .await;
    }

    /// Checks the sources with what the ledger remembers, and sends their alerts. There is a report for each, in
    /// order, even if sending fails. `prefixes` are those that were listed to find the inputs.
    pub async fn check_and_send(
        mut self,
        cloud: &AwsCloud<'_>,
        inputs: &[Input],
        prefixes: &[Location],
        asks_who: bool,
    ) -> (Vec<(Report, Leads)>, anyhow::Result<()>) {
        if self.url.is_some()
            && inputs.iter().any(|input| input.is_nameless && input.kind().is_some_and(|kind| kind != Kind::Plan))
        {
            tracing::warn!(
                "the ledger takes all piped states for one, so that each ends the drift of the last: pass --name"
            );
        }
        let deployment = self.ledger.join_deployment().await;
        let owners = Owners::default();
        let mut pipeline = Pipeline::new(cloud, self.config, inputs).alerting(&self.ledger).asking_who(asks_who);
        if let Some(url) = self.url {
            let own_buckets = inputs.iter().filter_map(|input| Some(&input.version.as_ref()?.location.bucket));
            let mut watched =
                Watched::new(url).and(std::collections::BTreeSet::from_iter(own_buckets), &self.config.watch);
            if let Ok(Some(audit)) = &deployment {
                watched = watched.and(&audit.buckets, &audit.watch());
            }
            pipeline = pipeline.among(watched, &owners);
        }

        let check = async |input| {
            let Visit { report, leads, outcome, .. } = pipeline.check(Request::Loaded(input), &Scope::Whole).await;
            let mut report = report.unwrap_or_default();
            let left_out = self.ledger.leaves_out(&input.name);
            report.notes.extend(left_out.then(|| "no topic hears of this source: see their `sources`".to_owned()));
            let sent = outcome.map_err(anyhow::Error::from).and_then(|outcome| note_outcome(&mut report, outcome));
            ((report, leads), sent)
        };
        let (reports, mut results): (Vec<_>, Vec<_>) =
            stream::iter(inputs).map(check).buffered(SOURCES_AT_ONCE).unzip().await;
        results.push(deployment.map(drop).map_err(Into::into));
        results.push(pipeline.tell_of_removed(inputs, prefixes).await.map_err(Into::into));
        results.push(self.send_summary().await);
        (reports, first_failure(results))
    }

    /// Sweeps with what the ledger remembers, and sends the alerts. There is a report even if sending fails.
    pub async fn sweep_and_send(
        mut self,
        cloud: &AwsCloud<'_>,
        mut sweep: Sweep<'_>,
    ) -> (SweepReport, anyhow::Result<()>) {
        let deployment = self.ledger.join_deployment().await;
        sweep.own.deployment = deployment.as_ref().ok().and_then(|audit| Some(audit.as_ref()?.name.clone()));
        sweep.own.ledger_bucket = self.url.map(|url| url.bucket.clone());
        let (owners, mut pipeline) = (Owners::default(), Pipeline::new(cloud, self.config, &[]).alerting(&self.ledger));
        if let Some(url) = self.url {
            pipeline = pipeline.among(Watched::new(url), &owners);
        }
        let (report, sent) = pipeline.sweep(&sweep).await;
        (
            report,
            first_failure(vec![
                sent.map_err(Into::into),
                deployment.map(drop).map_err(Into::into),
                self.send_summary().await,
            ]),
        )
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

fn note_outcome(report: &mut Report, outcome: Outcome) -> anyhow::Result<()> {
    report.notes.extend(outcome.postponed.map(|reason| format!("no alert was sent, because {reason}")));
    match outcome.sighting {
        Some(CheckResult::Unreadable { cause, .. }) => bail!("no drift was sent for {}: {cause}", report.source),
        Some(CheckResult::Checked(checked)) => {
            report.notes.extend(checked.stale_lock);
            let waits = outcome.again_in.is_some() && !checked.unsettled.is_empty();
            report.notes.extend(waits.then(|| "what another state may own alerts at a later check".to_owned()));
        }
        _ => {}
    }
    if outcome.again_in.is_some_and(|wait| wait.is_positive()) {
        report.notes.push("new drift alerts at a later check, once it has lasted for hold_minutes".to_owned());
    }
    Ok(())
}

/// The others are printed here, so that none is lost and none is printed twice.
fn first_failure(results: Vec<anyhow::Result<()>>) -> anyhow::Result<()> {
    let mut failures = results.into_iter().filter_map(Result::err);
    let first = failures.next();
    failures.for_each(|other| output::tell(&format!("error: {other:#}")));
    first.map_or(Ok(()), Err)
}
