//! The `truedrift` command.

mod check;
mod explain;
mod ignores;
mod notify;
mod policy;
mod settings;
mod status;
mod types;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tracing_subscriber::EnvFilter;
use truedrift_check::describe::printable;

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
    /// List the rules, or give one's cause, evidence and cure
    Explain(explain::Args),
    /// List the types that are read live, or what is compared on one
    Types(types::Args),
    /// Show what the ledger knows of every source, and check the deployment
    Status(status::Args),
    /// Print the IAM policy that truedrift needs
    Policy(policy::Args),
    /// Print the ignores that match the ignore_changes and ignore_tags in Terraform files
    Ignores(ignores::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  truedrift completions bash > ~/.local/share/bash-completion/completions/truedrift"
    )]
    Completions { shell: clap_complete::Shell },
}

#[tokio::main]
async fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            // clap's own status for a mistake is 2, which here means drift.
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    start_logging();
    run(cli.command, &mut UntilClosed(anstream::stdout())).await.unwrap_or_else(|error| {
        let _ = format!("error: {error:#}").lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
        ExitCode::FAILURE
    })
}

async fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(args, out).await,
        Command::Explain(args) => explain::run(&args, out),
        Command::Types(args) => types::run(&args, out),
        Command::Status(args) => status::run(args, out).await,
        Command::Policy(args) => policy::run(args, out).await,
        Command::Ignores(args) => ignores::run(args, out).await,
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "truedrift", out);
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Only truedrift's own logs can be turned up: the SDK's would print requests and replies.
fn start_logging() {
    let level =
        std::env::var("TRUEDRIFT_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(tracing::Level::WARN);
    let log = tracing_subscriber::fmt().with_env_filter(EnvFilter::new(format!("truedrift={level}")));
    log.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).without_time().with_target(false).init();
}

/// Once the reader of a pipe has left, the rest of the output is dropped and the exit status still tells the result.
struct UntilClosed<W>(W);

impl<W: Write> Write for UntilClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
