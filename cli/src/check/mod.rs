//! `truedrift check`.

mod github;
mod progress;
mod status;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use aws_config::SdkConfig;
use futures::{StreamExt, stream};
use tokio::sync::OnceCell;
use truedrift_alert::cloud::AwsCloud;
use truedrift_alert::source::Input;
use truedrift_alert::{Pipeline, Request, Visit};
use truedrift_check::bucket::Buckets;
use truedrift_check::render::{self, Detail};
use truedrift_check::{Checker, Config, Report, Scope};
use truedrift_live::ReadOptions;
use truedrift_normalize::lead::Leads;
use truedrift_sources::Kind;

use crate::notify::{self, Notifier};
use crate::settings::Settings;
use crate::time_limit::TimeLimit;
use crate::{input, output, plugins};

/// Those that begin together share their calls. The readers keep to their own rate limits, whatever the number.
const SOURCES_AT_ONCE: usize = 32;

const EXAMPLES: &str = "\
Exit status:
  0  no drift
  2  drift, or what --fail-on names
  3  what --stop-on names
  1  an error or a failed read, even beside those

Examples:
  truedrift check terraform.tfstate
  truedrift check terraform.tfstate --providers .terraform/providers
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

    #[command(flatten)]
    exit: status::Args,

    /// Look up in CloudTrail who touched what has drifted
    #[arg(long)]
    who: bool,

    /// What reports, alerts and ignores call the source, if there is only one
    #[arg(long)]
    name: Option<String>,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    plugins: plugins::Args,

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
    /// Annotations, with the job's summary and the step's outputs
    Github,
}

pub async fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let deadline = args.time_limit.deadline();
    let config = args.settings.config()?;
    let plugins = args.plugins.find()?;
    let (aws, buckets) = (OnceCell::new(), OnceCell::new());
    let aws = async || aws.get_or_init(|| args.settings.aws()).await.clone();
    let buckets = async || buckets.get_or_init(async || Buckets::new(&aws().await)).await.clone();
    let (mut inputs, prefixes) = input::load(&args.sources, args.name.as_deref(), &config, &buckets).await?;

    // Even loading the SDK's settings can ask the instance metadata service, and a plan needs no AWS at all.
    let reads_live = inputs.iter().filter_map(Input::kind).any(|kind| kind != Kind::Plan);
    let aws = if reads_live || args.who || args.notify.is_on() { aws().await } else { SdkConfig::builder().build() };
    let checker =
        plugins.serve(if inputs.len() > 1 { Checker::for_many(&aws, config) } else { Checker::new(&aws, config) });
    let bar = progress::Bar::start(&inputs);
    let options = ReadOptions {
        default_region: args.settings.region.clone(),
        deadline: Some(deadline),
        progress: Some(bar.advance()),
    };
    let cloud = AwsCloud::new(&aws).reading(&checker, options);
    let (checked, sent) = if args.notify.is_on() {
        let buckets = buckets().await;
        let notifier = Notifier::new(&args.notify, &aws, &buckets, checker.config());
        if args.name.is_none() {
            notifier.recognise_files(&mut inputs).await;
        }
        plugins.during(notifier.check_and_send(&cloud.with_buckets(&buckets), &inputs, &prefixes, args.who)).await?
    } else {
        (plugins.during(only_report(&cloud, checker.config(), &inputs, args.who)).await?, Ok(()))
    };
    let loaded = Vec::from_iter(inputs.iter().filter_map(|input| Some((&*input.name, input.document.as_ref().ok()?))));
    let misdirected = checker.config().misdirected_ignores(&loaded);
    // The process is about to end, and freeing a large plan value by value takes a tenth of its run.
    std::mem::forget(inputs);
    drop(bar);

    let (mut reports, leads): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
    let leads = Leads::from_iter(leads.into_iter().flatten());
    reports.iter_mut().for_each(|report| plugins.advise(report));
    reports.last_mut().into_iter().for_each(|last| last.notes.extend(misdirected.iter().cloned()));
    print(&args, &reports, &leads, out)?;
    sent?;
    Ok(args.exit.status(&reports, &leads))
}

async fn only_report(cloud: &AwsCloud<'_>, config: &Config, inputs: &[Input], asks_who: bool) -> Vec<(Report, Leads)> {
    let pipeline = Pipeline::new(cloud, config, inputs).asking_who(asks_who);
    let check = async |input| {
        let Visit { report, leads, .. } = pipeline.check(Request::Loaded(input), &Scope::Whole).await;
        (report.unwrap_or_default(), leads)
    };
    stream::iter(inputs).map(check).buffered(SOURCES_AT_ONCE).collect().await
}

fn print(args: &Args, reports: &[Report], leads: &Leads, out: &mut dyn Write) -> anyhow::Result<()> {
    let detail = if args.all { Detail::All } else { Detail::Brief };
    let printed = match args.format {
        Format::Text => render::text_with_leads(reports, leads, detail),
        Format::Markdown => render::markdown_with_leads(reports, leads, detail),
        Format::Json => render::json_with_leads(reports, leads),
        Format::Github => render::annotations(reports),
    };
    out.write_all(printed.as_bytes())?;
    // Where the report goes to a file or a program, whoever reads the log still learns why the command failed.
    if !matches!(args.format, Format::Text) || !std::io::stdout().is_terminal() {
        for (report, error) in reports.iter().filter_map(|report| Some((report, report.error.as_ref()?))) {
            output::tell(&format!("error: {}: {error}", report.source));
        }
    }
    out.flush()?;
    if matches!(args.format, Format::Github) { github::leave_files(reports, leads, detail) } else { Ok(()) }
}
