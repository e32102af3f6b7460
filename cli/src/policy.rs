//! `truedrift policy`: the IAM policy that checks need, built from what the readers declare.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;
use serde::Serialize;
use tokio::sync::OnceCell;
use truedrift_check::bucket::Buckets;
use truedrift_check::config::{Accounts, TopicArn, Watch};
use truedrift_check::describe;
use truedrift_check::{Config, Location};
use truedrift_normalize::partition_of;

use crate::input;
use crate::settings::Settings;

/// IAM's limit on a managed policy, which counts no white space.
const LONGEST_MANAGED_POLICY: usize = 6144;

const EXAMPLES: &str = "\
Examples:
  truedrift policy --for ci --bucket acme-states --topic TOPIC_ARN
  truedrift policy --only-sources s3://acme-states/";

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Add what the awscc types in these states and manifests need
    #[arg(value_name = "SOURCE")]
    sources: Vec<String>,

    /// Leave out the reads that no SOURCE needs
    #[arg(long, requires = "sources")]
    only_sources: bool,

    /// Grant looking up who touched a resource, for `check --who`
    #[arg(long)]
    who: bool,

    /// Grant listing, for `truedrift unmanaged`
    #[arg(long)]
    unmanaged: bool,

    #[command(flatten)]
    grants: Grants,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Default, clap::Args)]
struct Grants {
    /// Who will hold the policy
    #[arg(long = "for", value_enum, default_value_t)]
    holder: Holder,

    /// Grant the watched keys of this bucket, and their locks
    #[arg(long, value_name = "NAME")]
    bucket: Vec<String>,

    /// Grant the ledger at s3://BUCKET/PREFIX/
    #[arg(long, value_name = "URL")]
    ledger: Option<Location>,

    /// Grant publishing to this topic, beside those of the configuration
    #[arg(long, value_name = "TOPIC_ARN")]
    topic: Vec<TopicArn>,

    /// Grant one of the functions' queues
    #[arg(long, value_name = "QUEUE_ARN")]
    queue: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Holder {
    /// The reconcile and audit functions
    #[default]
    Functions,
    /// A job that runs `truedrift check`
    Ci,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Policy {
    version: &'static str,
    statement: Vec<Statement>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Statement {
    sid: &'static str,
    effect: &'static str,
    action: BTreeSet<&'static str>,
    resource: BTreeSet<String>,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let config = args.settings.config()?;
    let mut reads = if args.only_sources { BTreeSet::new() } else { read_actions() };
    let buckets = OnceCell::new();
    let buckets = async || buckets.get_or_init(async || Buckets::new(&args.settings.aws().await)).await.clone();
    let (inputs, _) = input::load(&args.sources, None, &config, &buckets).await?;
    let mut types = BTreeSet::new();
    for input in inputs {
        let document = input.document.map_err(anyhow::Error::msg).context(input.name)?;
        types.extend(
            document.resources(|_| true).filter(|resource| !resource.is_data).map(|resource| resource.type_name),
        );
    }
    for info in types.iter().filter_map(|name| truedrift_live::describe(name)) {
        if !info.withheld.is_empty() {
            tracing::warn!("{} also asks for {}, which is never granted", info.name, info.withheld.join(", "));
        }
        reads.extend(info.actions);
    }
    if config.reads_string_parameters() && (!args.only_sources || types.contains("aws_ssm_parameter")) {
        reads.extend(truedrift_live::STRING_PARAMETER_ACTIONS);
    }
    reads.extend(truedrift_live::LOOKUP_ACTIONS.iter().filter(|_| args.who));
    reads.extend(truedrift_live::list_actions().filter(|_| args.unmanaged));

    let policy = args.grants.policy(reads, &config, args.settings.region.as_deref());
    anyhow::ensure!(!policy.statement.is_empty(), "these sources need no permission");
    if serde_json::to_string(&policy)?.len() > LONGEST_MANAGED_POLICY {
        tracing::warn!("this is too long for one managed policy: attach it inline, or use --only-sources");
    }
    out.write_all(describe::json(&policy).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// What the `aws_*` readers call. The Terraform module grants the same, from `infra/read-actions.json`.
pub fn read_actions() -> BTreeSet<&'static str> {
    truedrift_live::types().into_iter().flat_map(|info| info.actions).collect()
}

impl Grants {
    /// Has a statement only for what the options and the configuration name.
    fn policy(&self, reads: BTreeSet<&'static str>, config: &Config, region: Option<&str>) -> Policy {
        let topics = config.topics.iter().map(|topic| &topic.arn).chain(&self.topic).map(ToString::to_string);
        let topics: Vec<_> = topics.collect();
        let roles = Vec::from_iter(
            config.roles.values().cloned().chain(config.accounts().into_iter().flat_map(Accounts::roles)),
        );
        let mut arns = topics.iter().chain(&roles).chain(&self.queue);
        let partition = arns.find_map(|arn| arn.split(':').nth(1)).unwrap_or(partition_of(region.unwrap_or_default()));
        let s3 = |path: &str| format!("arn:{partition}:s3:::{path}");

        let buckets = self.bucket.iter().chain(self.ledger.as_ref().map(|ledger| &ledger.bucket));
        let patterns = config.watch.included();
        let keys = self.bucket.iter().flat_map(|bucket| patterns.iter().map(move |key| (bucket, key.to_string())));
        let keys: Vec<_> = keys.map(|(bucket, key)| s3(&format!("{bucket}/{}", literal(&key)))).collect();
        let locks = keys.iter().map(|key| format!("{key}{}", Watch::LOCK_SUFFIX)).collect();
        let in_ledger = |name| {
            Vec::from_iter(
                self.ledger.as_ref().map(|url| s3(&format!("{}/{}", url.bucket, literal(&url.join(name).key)))),
            )
        };
        let table = config.lock_tables().into_iter().map(|table| match table.starts_with("arn:") {
            true => table.to_owned(),
            false => format!("arn:{partition}:dynamodb:*:*:table/{table}"),
        });

        let mut statements = vec![
            statement("ReadResources", reads, vec!["*".to_owned()]),
            statement("ReadOtherAccounts", ["sts:AssumeRole"], roles.clone()),
            // Without it, S3 answers 403 for a missing key, which could be a lock or a denial.
            statement("ListBuckets", ["s3:ListBucket"], buckets.map(|bucket| s3(bucket)).collect()),
            statement("ReadSources", ["s3:GetObject"], [keys.clone(), locks].concat()),
            statement("ReadLockTable", ["dynamodb:GetItem", "dynamodb:Scan"], table.collect()),
            statement("KeepLedger", ["s3:GetObject", "s3:PutObject"], in_ledger("*")),
            statement("Publish", ["sns:Publish"], topics.clone()),
        ];
        if self.holder == Holder::Functions {
            let queue = [
                "sqs:ChangeMessageVisibility",
                "sqs:DeleteMessage",
                "sqs:GetQueueAttributes",
                "sqs:ReceiveMessage",
                "sqs:SendMessage",
            ];
            let logs = format!("arn:{partition}:logs:*:*:log-group:/aws/lambda/truedrift*");
            statements.extend([
                statement("ReadUploadedPlans", ["s3:GetObjectVersion"], keys),
                statement("ForgetRemovedSources", ["s3:DeleteObject"], in_ledger("sources/*")),
                statement("QueueChecks", queue, self.queue.clone()),
                statement("WriteLogs", ["logs:CreateLogStream", "logs:PutLogEvents"], vec![logs]),
            ]);
        }
        statements.retain(|statement| !statement.action.is_empty() && !statement.resource.is_empty());
        Policy { version: "2012-10-17", statement: statements }
    }
}

fn statement(sid: &'static str, actions: impl IntoIterator<Item = &'static str>, resources: Vec<String>) -> Statement {
    Statement { sid, effect: "Allow", action: actions.into_iter().collect(), resource: resources.into_iter().collect() }
}

/// Leaves `*` as the only character of a key that IAM acts on.
fn literal(key: &str) -> String {
    key.replace('$', "${$}").replace('?', "${?}")
}

#[cfg(test)]
mod tests;
