//! `truedrift ignores`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::NonEmptyStringValueParser;
use truedrift_check::config::Ignore;

use crate::output::tell;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  truedrift ignores stacks/orders --source 's3://states/*orders.tfstate' >> truedrift.toml"
)]
pub struct Args {
    /// The folder of a root module, after `terraform init`
    dir: PathBuf,

    /// Limit the ignores to these states; * is a wildcard [default: every state]
    #[arg(long, value_name = "PATTERN", value_parser = NonEmptyStringValueParser::new())]
    source: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let data_dir = args.dir.join(std::env::var_os("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into()));
    let derived = truedrift_check::ignores::derive(&args.dir, &data_dir)?;
    for warning in &derived.warnings {
        tell(&format!("warning: {warning}"));
    }
    if derived.ignores.is_empty() && derived.warnings.is_empty() {
        tell("These files ask Terraform to ignore nothing, so they need no ignores.");
    }
    for ignore in derived.ignores {
        // The blank line comes first, so that appending is safe when the file's last line has no end.
        // It is optional, since a module's resource may have a count of 0, and another stack lacks it altogether.
        writeln!(out, "\n{}optional = true", Ignore { source: args.source.clone(), ..ignore })?;
    }
    Ok(ExitCode::SUCCESS)
}
