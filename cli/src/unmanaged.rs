//! `truedrift unmanaged`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::ensure;
use truedrift_alert::cloud::AwsCloud;
use truedrift_alert::{Pipeline, Sweep};
use truedrift_check::Checker;
use truedrift_check::bucket::Buckets;
use truedrift_check::render::{Detail, unmanaged as render};
use truedrift_check::unmanaged::{Own, SweepReport};
use truedrift_live::ReadOptions;
use truedrift_normalize::is_region;

use crate::notify::{self, Notifier};
use crate::settings::{Anywhere, Settings};
use crate::time_limit::TimeLimit;
use crate::{input, output, plugins};

const EXAMPLES: &str = "\
Exit status:
  0  nothing is unmanaged
  2  something is
  1  an error, or something could not be listed

Examples:
  truedrift unmanaged s3://states/
  truedrift unmanaged terraform.tfstate --region eu-west-1 us-east-1 --format import > imports.tf
  truedrift unmanaged s3://states/ --ledger s3://drift/ledger/ --notify TOPIC_ARN";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "truedrift unmanaged [OPTIONS] <SOURCE>...")]
pub struct Args {
    /// All that manage the accounts: a file, - for standard input, s3://BUCKET/KEY or s3://BUCKET/PREFIX/
    #[arg(value_name = "SOURCE", required_unless_present = "region")]
    sources: Vec<String>,

    /// Look in these regions, in place of those that the sources use
    #[arg(long, num_args = 1..)]
    region: Vec<String>,

    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,

    /// List every silenced resource and failed listing, however many there are
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    plugins: plugins::Args,

    #[command(flatten)]
    notify: notify::Args,

    #[command(flatten)]
    settings: Anywhere,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
    /// Terraform's import blocks
    Import,
}

pub async fn run(mut args: Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    ensure!(
        truedrift_live::listed_services().next().is_some(),
        "this build lacks the feature `all-services`, and lists nothing"
    );
    let deadline = args.time_limit.deadline();
    let regions = split_regions(args.region, &mut args.sources)?;
    let settings = Settings { region: regions.first().cloned(), anywhere: args.settings };
    let (config, plugins, aws) = (settings.config()?, args.plugins.find()?, settings.aws().await);
    let buckets = Buckets::new(&aws);
    let written = last_writes(&args.sources);
    let (inputs, prefixes) = input::load(&args.sources, None, &config, &async || buckets.clone()).await?;

    let checker = plugins.serve(Checker::new(&aws, config));
    let options = ReadOptions { deadline: Some(deadline), ..ReadOptions::default() };
    let cloud = AwsCloud::new(&aws).with_buckets(&buckets).reading(&checker, options);
    let has_local_run =
        &|| args.sources.iter().any(|source| is_locked(Path::new(source))) || last_writes(&args.sources) != written;
    let sweep = Sweep { inputs: &inputs, prefixes: &prefixes, regions: &regions, own: Own::default(), has_local_run };
    let (report, sent) = if args.notify.is_on() {
        plugins
            .during(Notifier::new(&args.notify, &aws, &buckets, checker.config()).sweep_and_send(&cloud, sweep))
            .await?
    } else {
        (plugins.during(Pipeline::new(&cloud, checker.config(), &[]).sweep(&sweep)).await?.0, Ok(()))
    };

    print(&report, args.format, if args.all { Detail::All } else { Detail::Brief }, out)?;
    sent?;
    Ok(match (report.unlisted().is_empty(), report.unmanaged().is_empty()) {
        (false, _) => ExitCode::FAILURE,
        (true, false) => ExitCode::from(2),
        (true, true) => ExitCode::SUCCESS,
    })
}

/// `--region` takes all words up to the next option, so the sources may be among them.
fn split_regions(mut words: Vec<String>, sources: &mut Vec<String>) -> anyhow::Result<Vec<String>> {
    let is_regions = |word: &str| word.split(',').all(is_region);
    if let Some(first) = words.first() {
        ensure!(is_regions(first), "--region: expected a region such as eu-west-1, and not {first:?}");
    }
    sources.extend(words.extract_if(.., |word| !is_regions(word) || Path::new(word).is_file()));
    ensure!(!sources.is_empty(), "name at least one SOURCE");
    Ok(words.iter().flat_map(|word| word.split(',')).map(str::to_owned).collect())
}

/// Of the sources that are plain files.
fn last_writes(sources: &[String]) -> Vec<Option<SystemTime>> {
    sources
        .iter()
        .map(|source| std::fs::metadata(source).ok().filter(|about| about.is_file())?.modified().ok())
        .collect()
}

/// As Terraform's local backend shows it.
fn is_locked(state: &Path) -> bool {
    state.file_name().is_some_and(|name| state.with_file_name(format!(".{}.lock.info", name.display())).exists())
}

fn print(report: &SweepReport, format: Format, detail: Detail, out: &mut dyn Write) -> std::io::Result<()> {
    let printed = match format {
        Format::Text => render::text(report, detail),
        Format::Markdown => render::markdown(report, detail),
        Format::Json => render::json(report),
        Format::Import => render::import(report),
    };
    out.write_all(printed.as_bytes())?;
    // Where the report goes to a file or a program, whoever reads the log still learns why the command failed.
    if !matches!(format, Format::Text) {
        render::unlisted(report, detail)
            .iter()
            .for_each(|(what, why)| output::tell(&format!("error: {what} is unlisted ({why})")));
    }
    out.flush()
}
