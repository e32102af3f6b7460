//! `truedrift status`: what a ledger knows, and what would keep its alerts from arriving.

mod html;
mod survey;
mod text;

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;
use jiff::Timestamp;
use truedrift_alert::Ledger;
use truedrift_alert::backend::Aws;
use truedrift_check::Location;
use truedrift_check::bucket::Buckets;
use truedrift_check::config::TopicArn;
use truedrift_check::describe;

use crate::output::tell;
use crate::settings::Settings;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Example:\n  truedrift status --ledger s3://acme-drift/ledger/ --send-test")]
pub struct Args {
    /// The ledger, as the module's output or `check --ledger` names it
    #[arg(long, value_name = "URL", env = "TRUEDRIFT_LEDGER")]
    ledger: Location,

    /// A topic to look at, beside those of the deployment and the configuration
    #[arg(long, value_name = "TOPIC_ARN")]
    topic: Vec<TopicArn>,

    /// Send a test alert to every topic
    #[arg(long)]
    send_test: bool,

    /// How to print the status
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
    /// One page that needs no other file
    Html,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let (aws, config) = (args.settings.aws().await, args.settings.config()?);
    let buckets = Buckets::new(&aws);
    let mut ledger = Ledger::new(Aws::new(&aws, &buckets, Some(&args.ledger)), &config, &args.topic);
    let status = survey::survey(&aws, &buckets, &mut ledger, &args.ledger).await?;
    match args.format {
        Format::Text => out.write_all(text::render(&status, Timestamp::now()).as_bytes())?,
        Format::Html => out.write_all(html::render(&status, Timestamp::now()).as_bytes())?,
        Format::Json => out.write_all(describe::json(&status).as_bytes())?,
    }

    if args.send_test {
        ensure!(!status.topics.is_empty(), "no topic is known before the first audit: name one with --topic");
        let mut result = Ok(());
        for topic in &status.topics {
            let sent = ledger.send_test(topic).await;
            result = result.and(sent.inspect(|()| tell(&format!("Sent a test alert to {}", topic.arn))));
        }
        result?;
    }
    Ok(ExitCode::SUCCESS)
}
