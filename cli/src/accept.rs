//! `truedrift accept`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use aws_config::SdkConfig;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use truedrift_alert::backend::Aws;
use truedrift_alert::{Accepted, Consent, Ledger};
use truedrift_check::Location;
use truedrift_check::bucket::Buckets;
use truedrift_check::describe::{headline, printable};
use truedrift_live::Session;

use crate::output::tell;
use crate::settings::Settings;

/// It is repeated in every status and digest.
const LONGEST_REASON: usize = 500;

const EXAMPLES: &str = "\
Examples:
  truedrift accept 7b5f3b8c870d2930 --ledger s3://acme-drift/ledger/ --reason 'for the migration' --until 2027-02-01
  truedrift accept 7b5f3b8c870d2930 --ledger s3://acme-drift/ledger/ --withdraw";

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A finding's id, from an alert or from `truedrift status`
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,

    /// The ledger, as the alert names it
    #[arg(long, value_name = "URL", env = "TRUEDRIFT_LEDGER")]
    ledger: Location,

    /// Why the change may stay
    #[arg(long, value_name = "TEXT", required_unless_present = "withdraw", value_parser = reason)]
    reason: Option<String>,

    /// The last day on which it may, in UTC
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,

    /// Take the acceptance back
    #[arg(long, conflicts_with_all = ["reason", "until"])]
    withdraw: bool,

    #[command(flatten)]
    settings: Settings,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let (aws, config) = (args.settings.aws().await, args.settings.config()?);
    let mut ledger = Ledger::new(Aws::new(&aws, &Buckets::new(&aws), Some(&args.ledger)), &config, &[]);
    let Some(reason) = args.reason else {
        print(&ledger.withdraw(&args.ids).await?, "No longer accepted", out)?;
        writeln!(out, "What is still there alerts at the next check.")?;
        return Ok(ExitCode::SUCCESS);
    };

    let consent = consent(&aws, reason, args.until).await?;
    ledger.join_deployment().await?;
    let accepted = ledger.accept(&args.ids, &consent).await?;
    print(&accepted, "Accepted", out)?;
    for source in accepted.keys() {
        if let Err(error) = ledger.deliver(source).await {
            tell(&format!("warning: the topics hear of it at the next check: {error}"));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn reason(text: &str) -> Result<String, String> {
    match text.trim() {
        // The second is what an alert has in its place.
        "" | "WHY" => Err("say why the change may stay".to_owned()),
        reason if reason.chars().count() > LONGEST_REASON => Err(format!("keep it to {LONGEST_REASON} characters")),
        reason => Ok(reason.to_owned()),
    }
}

async fn consent(aws: &SdkConfig, reason: String, until: Option<Date>) -> anyhow::Result<Consent> {
    let accepted_at = Timestamp::now();
    ensure!(until.is_none_or(|until| until >= TimeZone::UTC.to_datetime(accepted_at).date()), "--until is in the past");
    let caller = Session::new(aws, Default::default()).caller().await;
    let accepted_by = caller.map_err(|why| anyhow!("cannot tell whose credentials these are: {}", why.detail))?;
    Ok(Consent { reason, accepted_by, accepted_at, until })
}

/// With the value, which may have changed since the alert that was read.
fn print(done: &Accepted, verdict: &str, out: &mut dyn Write) -> std::io::Result<()> {
    for (source, findings) in done {
        writeln!(out, "{verdict} in {}", printable(source))?;
        findings.iter().try_for_each(|one| writeln!(out, "  {}: {}", printable(&one.address), headline(one)))?;
    }
    Ok(())
}
