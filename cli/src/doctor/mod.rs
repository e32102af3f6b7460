//! `truedrift doctor`. It tries what can be tried by reading, and asks IAM's simulator about the rest.

mod accounts;
mod buckets;
mod diagnosis;
mod grants;
mod patient;
mod topics;
mod trail;

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;
use truedrift_check::config::TopicArn;
use truedrift_check::{Location, describe};

use self::diagnosis::{Diagnosis, State};
use self::patient::Patient;
use crate::policy::Holder;
use crate::settings::Settings;

const EXAMPLES: &str = "\
Exit status:
  0  nothing is known to be missing
  2  something is
  1  an error

Examples:
  truedrift doctor --ledger s3://truedrift-111122223333-eu-west-1/ledger/
  truedrift doctor --for ci --bucket acme-states --topic TOPIC_ARN";

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The ledger. A deployment's names its buckets, topics and configuration
    #[arg(long, value_name = "URL", env = "TRUEDRIFT_LEDGER")]
    ledger: Option<Location>,

    /// A bucket of states
    #[arg(long, value_name = "NAME")]
    bucket: Vec<String>,

    /// A topic, beside those of the configuration
    #[arg(long, value_name = "TOPIC_ARN")]
    topic: Vec<TopicArn>,

    /// Whose needs to try [default: functions if a deployment has the ledger, else ci]
    #[arg(long = "for", value_enum)]
    holder: Option<Holder>,

    /// The job's role, if its ARN has a path
    #[arg(long, value_name = "ROLE_ARN")]
    role: Option<String>,

    /// How to print the diagnosis
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let (aws, config) = (args.settings.aws().await, args.settings.config()?);
    let names_something =
        args.ledger.is_some() || !(args.bucket.is_empty() && args.topic.is_empty() && config.topics.is_empty());
    ensure!(names_something, "name a --ledger, a --bucket or a --topic");

    let mut diagnosis = Diagnosis::default();
    let asked = patient::Asked {
        ledger: args.ledger,
        buckets: args.bucket,
        topics: args.topic,
        holder: args.holder,
        role: args.role,
    };
    if let Some(patient) = Patient::admit(aws, config, asked, &mut diagnosis).await {
        let sample = buckets::examine(&patient, &mut diagnosis).await;
        accounts::examine(&patient, &sample, &mut diagnosis).await;
        let keys = topics::examine(&patient, &sample, &mut diagnosis).await;
        grants::examine(&patient, &sample, &keys, &mut diagnosis).await;
        trail::examine(&patient, &sample, &mut diagnosis).await;
    }
    let printed = match args.format {
        Format::Text => diagnosis.to_string(),
        Format::Json => describe::json(&diagnosis),
    };
    out.write_all(printed.as_bytes())?;
    Ok(if diagnosis.count(State::Missing) == 0 { ExitCode::SUCCESS } else { ExitCode::from(2) })
}
