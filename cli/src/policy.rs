use std::io::Write;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_args: Args, _out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    anyhow::bail!("not written yet")
}
