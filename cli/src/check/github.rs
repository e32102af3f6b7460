//! What `--format github` leaves in the files that GitHub's runner names.

use std::fs::File;
use std::io::Write;

use anyhow::Context;
use truedrift_check::Report;
use truedrift_check::render::{self, Detail};
use truedrift_normalize::Severity;
use truedrift_normalize::lead::Leads;

/// GitHub drops a step's summary whole if it is over 1 MiB.
const LONGEST_SUMMARY: usize = 1_000_000;

pub fn leave_files(reports: &[Report], leads: &Leads, detail: Detail) -> anyhow::Result<()> {
    let drift = || reports.iter().flat_map(Report::drift);
    let high = drift().filter(|finding| finding.severity == Severity::High).count();
    let unchecked: usize = reports.iter().map(|report| report.unchecked.len()).sum();
    append("GITHUB_OUTPUT", &format!("drift={}\nhigh={high}\nunchecked={unchecked}\n", drift().count()))?;
    append("GITHUB_STEP_SUMMARY", &within(render::markdown_with_leads(reports, leads, detail), LONGEST_SUMMARY))
}

/// Cuts between lines, so that no code span is left open.
fn within(mut markdown: String, longest: usize) -> String {
    if markdown.len() > longest {
        markdown.truncate(markdown.as_bytes()[..longest].iter().rposition(|&byte| byte == b'\n').unwrap_or_default());
        markdown.push_str("\n\n**The rest is too long for a summary. `--format json` has it all.**\n");
    }
    markdown
}

fn append(variable: &str, text: &str) -> anyhow::Result<()> {
    let Some(path) = std::env::var_os(variable).filter(|path| !path.is_empty()) else { return Ok(()) };
    let file = File::options().append(true).create(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes())).with_context(|| format!("cannot write to ${variable}"))
}

#[test]
fn a_long_summary_is_cut_between_lines() {
    assert!(within("- `é`\n- `éé`\n".to_owned(), 11).starts_with("- `é`\n\n**The rest"));
}
