//! `truedrift check`.

mod progress;

use std::cell::LazyCell;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use aws_config::SdkConfig;
use futures::{StreamExt, stream};
use jiff::Timestamp;
use truedrift_check::render::{self, Detail};
use truedrift_check::{Checker, Observation, Report};
use truedrift_live::ReadOptions;
use truedrift_normalize::{Claims, JudgeContext, Verdict};
use truedrift_sources::Kind;

use crate::input::{self, Input};
use crate::settings::Settings;
use crate::{notify, output};

const DRIFT: u8 = 2;

/// The readers keep to their own rate limits, whatever the number of sources.
const SOURCES_AT_ONCE: usize = 8;

const EXAMPLES: &str = "\
Exit status:
  0  no drift
  2  drift, or what --fail-on names
  1  an error or a failed read, even beside drift

Examples:
  truedrift check terraform.tfstate
  truedrift check s3://states/prod/ --format markdown
  terraform show -json tfplan | truedrift check - --name orders --notify TOPIC_ARN";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file, - for standard input, s3://BUCKET/KEY or s3://BUCKET/PREFIX/
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<String>,

    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,

    /// List every suppressed finding and unchecked resource, however many there are
    #[arg(long)]
    all: bool,

    /// Exit with 2 on these as well as on drift
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    fail_on: Vec<FailOn>,

    /// What reports, alerts and ignores call the source, if there is only one
    #[arg(long)]
    name: Option<String>,

    #[command(flatten)]
    notify: notify::Args,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    Pending,
    Unchecked,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let config = args.settings.config()?;
    let aws = tokio::sync::OnceCell::new();
    let aws = async || aws.get_or_init(|| args.settings.aws()).await.clone();
    let (inputs, prefixes) = input::load(&args.sources, args.name.as_deref(), &config, &aws).await?;

    // Even loading the SDK's settings can ask the instance metadata service, and a plan needs no AWS at all.
    let reads_live = inputs.iter().any(|input| input.source.as_ref().is_ok_and(|source| source.kind != Kind::Plan));
    let aws = if reads_live || args.notify.is_on() { aws().await } else { SdkConfig::builder().build() };
    let checker = Checker::new(&aws, config);
    let bar = progress::Bar::start(&inputs);
    let options = ReadOptions {
        default_region: args.settings.region.clone(),
        progress: Some(bar.advance()),
        ..ReadOptions::default()
    };
    let (mut reports, sent) = if args.notify.is_on() {
        notify::check_and_send(&args.notify, &aws, &checker, &options, &inputs, &prefixes).await
    } else {
        (check_together(&checker, &options, inputs).await, Ok(()))
    };
    drop(bar);

    let idle_ignores = checker.config().idle_ignores(&reports);
    reports.last_mut().into_iter().for_each(|last| last.notes.extend(idle_ignores.iter().cloned()));
    print(&args, &reports, out)?;
    sent?;
    Ok(exit_status(&reports, &args.fail_on))
}

/// What one state owns is no drift in another that is checked with it.
async fn check_together(checker: &Checker, options: &ReadOptions, inputs: Vec<Input>) -> Vec<Report> {
    let observe = async |Input { name, source, .. }| match source {
        Ok(source) => Ok(checker.observe(&name, source, options.clone()).await),
        Err(error) => Err(Report::failed(&name, error)),
    };
    let observations: Vec<_> = stream::iter(inputs).map(observe).buffered(SOURCES_AT_ONCE).collect().await;
    // The process is about to end, and freeing a large plan value by value takes a tenth of its run.
    let observations = observations.leak();
    let everyones_claims = LazyCell::new(|| {
        let mut memory = JudgeContext::default();
        for state in observations.iter().flatten().filter(|other| other.source.kind == Kind::State) {
            memory.elsewhere.merge(Claims::of(&state.name, &state.source.resources));
        }
        memory
    });
    let now = Timestamp::now();
    let judge = |observation: &Observation| {
        let report = observation.judge(checker.config(), &JudgeContext::default(), now);
        let may_be_owned = observations.len() > 1 && report.drift().any(|finding| finding.ownable);
        if may_be_owned { observation.judge(checker.config(), &everyones_claims, now) } else { report }
    };
    observations.iter().map(|observed| observed.as_ref().map_or_else(Report::clone, judge)).collect()
}

fn print(args: &Args, reports: &[Report], out: &mut dyn Write) -> std::io::Result<()> {
    let detail = if args.all { Detail::All } else { Detail::Brief };
    let printed = match args.format {
        Format::Text => render::text(reports, detail),
        Format::Markdown => render::markdown(reports, detail),
        Format::Json => render::json(reports),
    };
    out.write_all(printed.as_bytes())?;
    // Where the report goes to a file or a program, whoever reads the log still learns why the command failed.
    if !matches!(args.format, Format::Text) || !std::io::stdout().is_terminal() {
        for (report, error) in reports.iter().filter_map(|report| Some((report, report.error.as_ref()?))) {
            output::tell(&format!("error: {}: {error}", report.source));
        }
    }
    out.flush()
}

fn exit_status(reports: &[Report], fail_on: &[FailOn]) -> ExitCode {
    let fails = |report: &Report| {
        report.drift().next().is_some()
            || fail_on.iter().any(|what| match what {
                FailOn::Pending => report.with_verdict(Verdict::Pending).next().is_some(),
                FailOn::Unchecked => !report.unchecked.is_empty(),
            })
    };
    if reports.iter().any(Report::has_failures) {
        ExitCode::FAILURE
    } else if reports.iter().any(fails) {
        ExitCode::from(DRIFT)
    } else {
        ExitCode::SUCCESS
    }
}
