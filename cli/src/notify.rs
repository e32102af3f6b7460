//! `check --notify` and `--ledger`.

use aws_config::SdkConfig;
use truedrift_check::{Checker, Observation, Report};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    /// Whether anything is to be sent or remembered.
    pub fn is_on(&self) -> bool {
        false
    }
}

/// A source as `check` found it.
pub struct Input<'a> {
    pub name: &'a str,
    /// Empty if it could not be fetched.
    pub bytes: &'a [u8],
    /// Or why it could not be fetched or parsed.
    pub observation: Result<Observation, String>,
}

/// Judges a source with what the ledger remembers, and sends its alert. The report is printed even if sending fails.
pub async fn judge_and_send(
    _args: &Args,
    _aws: &SdkConfig,
    _checker: &Checker,
    input: Input<'_>,
) -> (Report, anyhow::Result<()>) {
    (Report::failed(input.name, "not written yet"), Ok(()))
}
