//! `truedrift types`.

use std::io::Write;
use std::process::ExitCode;

use anstyle::Style;
use anyhow::Context;

const BOLD: Style = Style::new().bold();

#[derive(clap::Args)]
#[command(after_help = "Example:\n  truedrift types aws_rds_cluster")]
pub struct Args {
    /// A resource type, such as aws_rds_cluster or awscc_logs_log_group
    #[arg(value_name = "TYPE")]
    type_name: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let Some(name) = &args.type_name else {
        truedrift_live::types().iter().try_for_each(|info| writeln!(out, "{}", info.name))?;
        if truedrift_live::describe("awscc_rds_db_cluster").is_some() {
            writeln!(out, "awscc_* (every type that Cloud Control can read)")?;
        }
        return Ok(ExitCode::SUCCESS);
    };
    let info = truedrift_live::describe(name).with_context(|| {
        format!("{name:?} is not read live, so it is checked only in plans; `truedrift types` lists the types that are")
    })?;
    writeln!(out, "{BOLD}{}{BOLD:#}", info.name)?;
    let left_out: Vec<_> = info.left_out.iter().map(|(attribute, reason)| format!("{attribute}: {reason}")).collect();
    let left_out = left_out.iter().map(String::as_str).collect();
    let sections = [
        ("Compared", info.compared),
        ("Left out", left_out),
        ("IAM actions", info.actions),
        ("Note", Vec::from_iter(info.note)),
    ];
    for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
        lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
