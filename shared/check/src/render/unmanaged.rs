//! A sweep's report in each format.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use serde::Serialize;
use serde_json::json;
use truedrift_normalize::Severity;
use truedrift_normalize::unmanaged::{Addresses, Fate, Stray, import_block};

use super::markdown::code;
use super::outline::Detail;
use super::text::{BOLD, FAINT, GREEN, RED, YELLOW};
use crate::describe::{self, count, printable};
use crate::unmanaged::SweepReport;

/// More of them are only counted, unless all are asked for.
const MOST_NAMED: usize = 10;

/// For a terminal, with ANSI styles, and a last line that sums it up.
pub fn text(report: &SweepReport, detail: Detail) -> String {
    written(|out| {
        report.notes.iter().try_for_each(|note| writeln!(out, "{YELLOW}note:{YELLOW:#} {}\n", printable(note)))?;
        let (unmanaged, silenced, unlisted) = (report.unmanaged(), silenced(report, detail), unlisted(report, detail));
        section(out, &format!("{BOLD}Unmanaged{BOLD:#}"), &unmanaged, |out, stray| {
            let high = if stray.severity == Severity::High { format!(" {RED}[high]{RED:#}") } else { String::new() };
            writeln!(out, "  {GREEN}+{GREEN:#} {} {}{high}", stray.type_name, printable(&stray.import_id))?;
            stray.parent.iter().try_for_each(|parent| writeln!(out, "    added to {}", printable(parent)))?;
            writeln!(out, "    {FAINT}{}, id {}{FAINT:#}", place(stray), stray.id)
        })?;
        let title = format!("{BOLD}Silenced{BOLD:#} {FAINT}(`truedrift explain RULE` gives the reasoning){FAINT:#}");
        section(out, &title, &silenced, |out, (what, why)| {
            writeln!(out, "  {} {FAINT}({}){FAINT:#}", printable(what), printable(why))
        })?;
        section(out, &format!("{BOLD}Unlisted{BOLD:#}"), &unlisted, |out, (what, why)| {
            writeln!(out, "  {YELLOW}?{YELLOW:#} {} {FAINT}({}){FAINT:#}", printable(what), printable(why))
        })?;
        let style = if unmanaged.is_empty() && unlisted.is_empty() { GREEN } else { RED }.bold();
        writeln!(out, "{style}{}{style:#}", tally(report))
    })
}

/// Whatever came from the cloud or a source stands in a code span.
pub fn markdown(report: &SweepReport, detail: Detail) -> String {
    written(|out| {
        report.notes.iter().try_for_each(|note| writeln!(out, "**Note:** {}\n", code(note)))?;
        section(out, "## Unmanaged\n", &report.unmanaged(), |out, stray| {
            let high = if stray.severity == Severity::High { "**High:** " } else { "" };
            let parent =
                stray.parent.as_deref().map(|parent| format!(", added to {}", code(parent))).unwrap_or_default();
            let link = stray.cloud.console.as_ref().map(|url| format!(", [console]({url})")).unwrap_or_default();
            writeln!(
                out,
                "- {high}{} {}{parent}\n  - {}{link}",
                code(&stray.type_name),
                code(&stray.import_id),
                code(&place(stray))
            )
        })?;
        let line = |out: &mut String, (what, why): &(String, String)| writeln!(out, "- {}: {}", code(what), code(why));
        section(out, "## Silenced\n", &silenced(report, detail), line)?;
        section(out, "## Unlisted\n", &unlisted(report, detail), line)?;
        writeln!(out, "**{}**", tally(report))
    })
}

/// For programs. It has everything.
pub fn json(report: &SweepReport) -> String {
    #[derive(Serialize)]
    struct With<T, M> {
        #[serde(flatten)]
        item: T,
        #[serde(flatten)]
        more: M,
    }
    #[derive(Serialize)]
    struct Whole<'a, S, U> {
        format_version: u32,
        unmanaged: Vec<&'a Stray>,
        unlisted: Vec<U>,
        silenced: Vec<S>,
        managed: usize,
        notes: &'a [String],
    }
    let why = |stray: &Stray| match &stray.fate {
        Fate::Silenced(rule) => json!({"rule": rule}),
        fate => json!({"reason": explanation(fate)}),
    };
    let unlisted = report.unlisted().into_iter();
    describe::json(&Whole {
        format_version: 1,
        unmanaged: report.unmanaged(),
        unlisted: unlisted
            .map(|(account, region, item)| With { item, more: json!({"account": account, "region": region}) })
            .collect(),
        silenced: report.silenced().map(|item| With { item, more: why(item) }).collect(),
        managed: report.areas.iter().map(|area| area.managed).sum(),
        notes: &report.notes,
    })
}

/// An `import` block for each unmanaged resource. With several regions, an id names its own, as the provider allows
/// from version 6 on.
pub fn import(report: &SweepReport) -> String {
    let mut unmanaged = report.unmanaged();
    unmanaged.sort_by_key(|stray| (&stray.cloud.account, &stray.cloud.region));
    let regions = BTreeSet::from_iter(report.areas.iter().filter_map(|one| one.area.region.as_ref()));
    let mut addresses = Addresses::default();
    written(|out| {
        for here in unmanaged.chunk_by(|one, other| place(one) == place(other)) {
            writeln!(out, "# In {}\n", place(here[0]))?;
            for Stray { type_name, import_id, cloud, .. } in here {
                let region = cloud.region.as_ref().filter(|_| regions.len() > 1);
                let id = region.map_or_else(|| import_id.clone(), |region| format!("{import_id}@{region}"));
                let block = import_block(&addresses.next(type_name, import_id), &id);
                block.lines().chain([""]).try_for_each(|line| writeln!(out, "{}", printable(line)))?;
            }
        }
        Ok(())
    })
}

/// What could not be listed, and why, a line each.
pub fn unlisted(report: &SweepReport, detail: Detail) -> Vec<(String, String)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (account, region, one) in report.unlisted() {
        let within = one.within.as_ref().map(|parent| format!(" of {parent}")).unwrap_or_default();
        groups
            .entry((account, region, one.why.cause))
            .or_default()
            .push((format!("{}{within}", one.type_name), &one.why.detail));
    }
    let mut lines = Vec::new();
    for ((account, region, cause), all) in groups {
        let place = account.map(|account| {
            format!(" in {}", region.map_or(account.to_owned(), |region| format!("{account}, {region}")))
        });
        let (place, shown) =
            (place.unwrap_or_default(), if detail == Detail::All || all.len() <= MOST_NAMED { all.len() } else { 1 });
        for (what, detail) in &all[..shown] {
            let rest = if shown < all.len() { format!(" and {} more", all.len() - shown) } else { String::new() };
            let why =
                if detail.is_empty() { cause.as_str().to_owned() } else { format!("{}: {detail}", cause.as_str()) };
            lines.push((format!("{what}{rest}{place}"), why));
        }
    }
    lines
}

fn silenced(report: &SweepReport, detail: Detail) -> Vec<(String, String)> {
    if detail == Detail::All || report.silenced().count() <= MOST_NAMED {
        let line =
            |stray: &Stray| (format!("{} {}", stray.type_name, stray.import_id), explanation(&stray.fate).to_owned());
        return report.silenced().map(line).collect();
    }
    let mut counts = BTreeMap::<_, usize>::new();
    report.silenced().for_each(|stray| *counts.entry(explanation(&stray.fate)).or_default() += 1);
    counts.into_iter().map(|(why, number)| (count(number, "resource"), why.to_owned())).collect()
}

fn explanation(fate: &Fate) -> &str {
    match fate {
        Fate::Silenced(rule) => rule,
        Fate::Ignored(reason) => reason,
        _ => "",
    }
}

fn place(Stray { cloud, .. }: &Stray) -> String {
    let account = cloud.account.as_deref().unwrap_or_default();
    cloud.region.as_ref().map_or_else(|| format!("account {account}"), |region| format!("account {account}, {region}"))
}

fn tally(report: &SweepReport) -> String {
    let managed: usize = report.areas.iter().map(|area| area.managed).sum();
    let (unmanaged, silenced, unlisted) =
        (report.unmanaged().len(), report.silenced().count(), report.unlisted().len());
    let failed = if unlisted > 0 { format!("; {} failed", count(unlisted, "listing")) } else { String::new() };
    format!(
        "{} listed: {unmanaged} unmanaged, {managed} managed, {silenced} silenced{failed}",
        count(unmanaged + managed + silenced, "resource")
    )
}

fn section<T>(
    out: &mut String,
    title: &str,
    items: &[T],
    write: impl Fn(&mut String, &T) -> fmt::Result,
) -> fmt::Result {
    if !items.is_empty() {
        writeln!(out, "{title}")?;
        items.iter().try_for_each(|item| write(out, item))?;
        writeln!(out)?;
    }
    Ok(())
}

fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut out = String::new();
    write(&mut out).expect("a string takes any text");
    out
}
