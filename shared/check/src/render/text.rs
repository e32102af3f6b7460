//! The report as a terminal shows it. It is always styled; the writer strips the styles where they do not belong.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use truedrift_normalize::lead::Leads;
use truedrift_normalize::{Change, Finding, Severity, Side};

use super::outline::{self, About, Detail, Topic};
use crate::Report;
use crate::describe::{self, printable};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const RED: Style = AnsiColor::Red.on_default();
pub(super) const GREEN: Style = AnsiColor::Green.on_default();
pub(super) const YELLOW: Style = AnsiColor::Yellow.on_default();

/// The reports for a terminal, with ANSI styles, and a last line that sums them up.
pub fn text(reports: &[Report], detail: Detail) -> String {
    text_with_leads(reports, &Leads::new(), detail)
}

/// The same, with where each resource that has drifted is, and who touched it.
pub fn text_with_leads(reports: &[Report], leads: &Leads, detail: Detail) -> String {
    let mut out = String::new();
    for report in reports {
        write_report(&mut out, report, leads, detail).expect("a string takes any text");
    }
    let is_clean = reports.iter().all(|report| report.drift().next().is_none() && !report.has_failures());
    let style = if is_clean { GREEN } else { RED }.bold();
    format!("{out}{style}{}{style:#}\n", outline::tally(reports))
}

fn write_report(out: &mut String, report: &Report, leads: &Leads, detail: Detail) -> fmt::Result {
    writeln!(out, "{BOLD}{}{BOLD:#}", printable(&report.source))?;
    if let Some(error) = &report.error {
        writeln!(out, "  {RED}error:{RED:#} {}", printable(error))?;
    }
    for note in &report.notes {
        writeln!(out, "  {YELLOW}note:{YELLOW:#} {}", printable(note))?;
    }
    for (topic, findings) in outline::sections(report) {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", topic.title())?;
        if let Some(counts) = outline::counted_by_rule(topic, &findings, detail) {
            counts.iter().try_for_each(|(rules, count)| writeln!(out, "  {count:>5} {rules}"))?;
            writeln!(out, "  {FAINT}--all lists them, and `truedrift explain RULE` gives the reasoning.{FAINT:#}")?;
            continue;
        }
        for group in outline::by_resource(&findings) {
            write_resource(out, topic, &group)?;
            write_about(out, &About::resource(topic, &group, leads))?;
        }
    }
    let unchecked = outline::unchecked(report, detail);
    if !unchecked.is_empty() {
        writeln!(out, "\n{BOLD}Unchecked{BOLD:#}")?;
    }
    for (what, why) in unchecked {
        writeln!(out, "  {YELLOW}?{YELLOW:#} {} {FAINT}({}){FAINT:#}", printable(&what), printable(&why))?;
    }
    match outline::ignores(report, detail).as_deref() {
        Some([]) => {}
        Some(ignores) => {
            writeln!(out, "\n{BOLD}To ignore a change, give a reason and add this to truedrift.toml{BOLD:#}")?;
            ignores.iter().try_for_each(|ignore| write!(out, "\n{ignore}"))?;
        }
        None => writeln!(out, "\n{FAINT}--all prints the ignore for each change.{FAINT:#}")?,
    }
    writeln!(out)
}

fn write_about(out: &mut String, About { whereabouts, console, calls, danger }: &About) -> fmt::Result {
    danger.iter().try_for_each(|danger| writeln!(out, "    {RED}warning:{RED:#} {danger}"))?;
    let mut lines = whereabouts.as_deref().into_iter().chain(*console);
    lines.try_for_each(|line| writeln!(out, "    {FAINT}{line}{FAINT:#}"))?;
    calls.iter().try_for_each(|call| writeln!(out, "    touched by {call}"))
}

fn write_resource(out: &mut String, topic: Topic, findings: &[&Finding]) -> fmt::Result {
    writeln!(out, "  {}", printable(&findings[0].address))?;
    for finding in findings {
        let (style, sign) = match (finding.change, finding.against) {
            (Change::Changed, _) => (YELLOW, '~'),
            (Change::Added, Side::Recorded) | (Change::Removed, Side::Desired) => (GREEN, '+'),
            (Change::Removed, Side::Recorded) | (Change::Added, Side::Desired) => (RED, '-'),
        };
        let style = if matches!(topic, Topic::Suppressed | Topic::Ignored) { FAINT } else { style };
        write!(out, "    {style}{sign}{style:#} {}", describe::headline(finding))?;
        if topic == Topic::Drift && finding.severity == Severity::High {
            write!(out, " {RED}[high]{RED:#}")?;
        }
        if let Some(effect) = finding.effect.filter(|_| matches!(topic, Topic::Drift | Topic::Pending)) {
            write!(out, " {FAINT}# the apply will {}{FAINT:#}", effect.phrase())?;
        }
        writeln!(out)?;
        if let Some(reason) = describe::reason(finding) {
            writeln!(out, "      {FAINT}{reason}{FAINT:#}")?;
        }
        if let Some(warning) = &finding.warning {
            writeln!(out, "      {RED}warning:{RED:#} {}", printable(warning))?;
        }
    }
    Ok(())
}
