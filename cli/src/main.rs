//! The `truedrift` command.

mod accept;
mod check;
mod doctor;
mod explain;
mod ignores;
mod input;
mod notify;
mod output;
#[cfg_attr(not(feature = "plugins"), path = "no_plugins.rs")]
mod plugins;
mod policy;
#[cfg(feature = "plugins")]
mod providers;
mod settings;
mod status;
mod subscriptions;
mod time_limit;
mod types;
mod unmanaged;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::output::UntilClosed;

const EXAMPLES: &str = "\
Examples:
  truedrift check terraform.tfstate
  terraform show -json tfplan | truedrift check -
  truedrift explain leftover-serverless-range";

/// Tells genuine infrastructure drift from phantom differences.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check states, plans or ACK manifests for drift
    Check(check::Args),
    /// List what is in AWS and in no source
    Unmanaged(unmanaged::Args),
    /// List the rules, or give one's cause, evidence and cure
    Explain(explain::Args),
    /// List the types that are read live, or what is compared on one
    Types(types::Args),
    /// Show what the ledger knows of every source
    Status(status::Args),
    /// Try what a deployment or a job needs, and name what is missing with its cure
    Doctor(doctor::Args),
    /// Accept drift in the ledger, for as long as it has its present value
    Accept(accept::Args),
    /// Print the IAM policy that truedrift needs
    Policy(policy::Args),
    /// Print the ignores that match the ignore_changes and ignore_tags in Terraform files
    Ignores(ignores::Args),
    /// Prepare the providers' plugins for the deployment
    #[cfg(feature = "plugins")]
    #[command(subcommand)]
    Providers(providers::Command),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  truedrift completions bash > ~/.local/share/bash-completion/completions/truedrift"
    )]
    Completions { shell: clap_complete::Shell },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            // clap's own status for a mistake is 2, which here means drift.
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    output::start_logging();
    run(cli.command, &mut UntilClosed(anstream::stdout())).await.unwrap_or_else(|error| {
        format!("error: {error:#}").lines().for_each(output::tell);
        ExitCode::FAILURE
    })
}

async fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(args, out).await,
        Command::Unmanaged(args) => unmanaged::run(args, out).await,
        Command::Explain(args) => explain::run(&args, out),
        Command::Types(args) => types::run(&args, out),
        Command::Status(args) => status::run(args, out).await,
        Command::Doctor(args) => doctor::run(args, out).await,
        Command::Accept(args) => accept::run(args, out).await,
        Command::Policy(args) => policy::run(args, out).await,
        Command::Ignores(args) => ignores::run(&args, out),
        #[cfg(feature = "plugins")]
        Command::Providers(command) => providers::run(command, out).await,
        Command::Completions { shell } => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "truedrift", &mut script);
            out.write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
