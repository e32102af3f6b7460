//! `truedrift explain`.

use std::io::Write;
use std::process::ExitCode;

use anstyle::Style;
use anyhow::Context;
use truedrift_normalize::{rules, unmanaged};

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  truedrift explain leftover-serverless-range")]
pub struct Args {
    /// A rule's id, as a suppressed finding or a silenced resource names it
    rule: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let mut all = rules::ALL.iter().copied().chain(unmanaged::RULES.iter().map(|silence| &silence.rule));
    let Some(id) = &args.rule else {
        let widest = all.clone().map(|rule| rule.id.len()).max().unwrap_or_default();
        all.try_for_each(|rule| writeln!(out, "{BOLD}{:widest$}{BOLD:#}  {}", rule.id, rule.summary))?;
        return Ok(ExitCode::SUCCESS);
    };
    let rule = all
        .find(|rule| rule.id == id)
        .with_context(|| format!("there is no rule {id:?}; `truedrift explain` lists them"))?;
    writeln!(out, "{BOLD}{}{BOLD:#}: {}", rule.id, rule.summary)?;
    for (title, text) in [("Cause", rule.cause), ("Evidence", rule.evidence), ("Cure", rule.cure)] {
        let text = textwrap::fill(text, textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  "));
        writeln!(out, "\n{BOLD}{title}{BOLD:#}\n{text}")?;
    }
    Ok(ExitCode::SUCCESS)
}
