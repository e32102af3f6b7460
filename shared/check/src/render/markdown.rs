//! The report as a job summary or a pull request comment. Whatever came from a source stands in a code span.

use std::fmt::{self, Write};

use truedrift_normalize::lead::Leads;
use truedrift_normalize::{Finding, Severity};

use super::outline::{self, About, Detail, Topic};
use crate::Report;
use crate::describe::{self, printable};

/// The reports as Markdown, with a last line that sums them up.
pub fn markdown(reports: &[Report], detail: Detail) -> String {
    markdown_with_leads(reports, &Leads::new(), detail)
}

/// The same, with where each resource that has drifted is, and who touched it.
pub fn markdown_with_leads(reports: &[Report], leads: &Leads, detail: Detail) -> String {
    let mut out = String::new();
    for report in reports {
        write_report(&mut out, report, leads, detail).expect("a string takes any text");
    }
    format!("{out}**{}**\n", outline::tally(reports))
}

fn write_report(out: &mut String, report: &Report, leads: &Leads, detail: Detail) -> fmt::Result {
    writeln!(out, "## {}\n", code(&report.source))?;
    if let Some(error) = &report.error {
        writeln!(out, "**Error:** {}\n", code(error))?;
    }
    for note in &report.notes {
        writeln!(out, "**Note:** {}\n", code(note))?;
    }
    for (topic, findings) in outline::sections(report) {
        let is_folded = matches!(topic, Topic::Suppressed | Topic::Ignored);
        if is_folded {
            writeln!(out, "<details><summary>{} ({})</summary>\n", topic.title(), findings.len())?;
        } else {
            writeln!(out, "### {}\n", topic.title())?;
        }
        match outline::counted_by_rule(topic, &findings, detail) {
            Some(counts) => {
                counts.iter().try_for_each(|(rules, count)| writeln!(out, "- {count} by {}", code(rules)))?
            }
            None => {
                for group in outline::by_resource(&findings) {
                    group.iter().try_for_each(|finding| write_finding(out, topic, finding))?;
                    write_about(out, &About::resource(topic, &group, leads))?;
                }
            }
        }
        writeln!(out, "{}", if is_folded { "\n</details>\n" } else { "" })?;
    }
    let unchecked = outline::unchecked(report, detail);
    if !unchecked.is_empty() {
        writeln!(out, "### Unchecked\n")?;
        unchecked.iter().try_for_each(|(what, why)| writeln!(out, "- {}: {}", code(what), code(why)))?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_about(out: &mut String, About { whereabouts, console, calls, danger }: &About) -> fmt::Result {
    danger.iter().try_for_each(|danger| writeln!(out, "  - **Warning:** {danger}."))?;
    // The link is truedrift's own, and its parameter is escaped.
    let link = console.map(|url| format!("[console]({url})"));
    let parts = Vec::from_iter(whereabouts.as_deref().map(code).into_iter().chain(link));
    if !parts.is_empty() {
        writeln!(out, "  - {}", parts.join(", "))?;
    }
    calls.iter().try_for_each(|call| writeln!(out, "  - Touched by {}", code(call)))
}

fn write_finding(out: &mut String, topic: Topic, finding: &Finding) -> fmt::Result {
    let severity = if topic == Topic::Drift && finding.severity == Severity::High { "**High:** " } else { "" };
    writeln!(out, "- {severity}{}: {}", code(&finding.address), code(&describe::headline(finding)))?;
    if let Some(reason) = describe::reason(finding) {
        writeln!(out, "  - {}", code(&reason))?;
    }
    match (&finding.warning, finding.effect) {
        (Some(warning), _) => writeln!(out, "  - **Warning:** {}.", printable(warning)),
        (None, Some(effect)) if matches!(topic, Topic::Drift | Topic::Pending) => {
            writeln!(out, "  - The apply will {}.", effect.phrase())
        }
        _ => Ok(()),
    }
}

/// A code span that nothing in `text` can end.
pub(super) fn code(text: &str) -> String {
    let text = printable(text);
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or_default() + 1);
    let padding = if fence.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}
