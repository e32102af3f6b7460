//! The status as one page, for a weekly review. It has no script, and loads nothing.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_check::describe::{call, count, headline, minute, printable, whereabouts};
use truedrift_normalize::Severity;

use super::survey::{Open, Source, Status};
use super::text::ago;

const HEAD: &str = concat!(
    r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">"#,
    r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#,
    "<title>truedrift</title><style>",
    include_str!("html.css"),
    "</style>"
);

const DAY: SignedDuration = SignedDuration::from_hours(24);
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Of each cause in a source. The JSON has them all.
const UNCHECKED_NAMED: usize = 5;

/// Markup. Text becomes one only through [`text`].
struct Html(String);

fn text(words: impl ToString) -> Html {
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    Html(
        escapes
            .iter()
            .fold(printable(&words.to_string()).into_owned(), |words, (sign, name)| words.replace(*sign, name)),
    )
}

/// `start` is an element's name, with any attributes.
fn tag(start: &'static str, inside: impl IntoIterator<Item = Html>) -> Html {
    let name = start.split(' ').next().unwrap_or(start);
    Html(format!("<{start}>{}</{name}>", String::from_iter(inside.into_iter().map(|html| html.0))))
}

fn code(words: impl ToString) -> Html {
    tag("code", [text(words)])
}

fn faint(words: impl ToString) -> Html {
    tag("div class=faint", [text(words)])
}

/// Without rows there is only the heading, and a word that says so.
fn section<const N: usize>(heading: Html, start: &'static str, columns: [&str; N], rows: Vec<[Html; N]>) -> Html {
    if rows.is_empty() {
        return tag("section", [heading, faint("None.")]);
    }
    let head = tag("tr", columns.map(|name| tag("th", [text(name)])));
    let rows = rows.into_iter().map(|cells| tag("tr", cells.map(|cell| tag("td", [cell]))));
    tag("section", [heading, tag(start, [head].into_iter().chain(rows))])
}

fn h2(title: &str) -> Html {
    tag("h2", [text(title)])
}

pub fn render(status: &Status, now: Timestamp) -> String {
    let teams = teams(status);
    let mut parts = vec![tag("h1", [text("Drift review")]), faint(byline(status, now))];
    let warnings = status.warnings.iter().map(|warning| tag("li", [text(warning)]));
    parts.extend((!status.warnings.is_empty()).then(|| tag("ul id=warnings class=high", warnings)));
    parts.push(overview(&teams, now));
    parts.extend(teams.iter().filter_map(|(name, sources)| open_drift(name, sources, now)));
    parts.extend([problems(status), unchecked(status), accepted(status)]);
    format!("{HEAD}{}</html>\n", tag("body", parts).0)
}

fn byline(status: &Status, now: Timestamp) -> String {
    let audit = status.deployment.as_ref().zip(status.audited_at);
    let audit = audit.map(|(name, time)| format!(" Deployment {name}, last audited {}.", ago(time, now)));
    let event = status.last_event_at.map(|time| format!(" The last CloudTrail event came {}.", ago(time, now)));
    format!("As of {}.{}{}", minute(now), audit.unwrap_or_default(), event.unwrap_or_default())
}

/// A team is a topic with sources of its own. Those of no team come last.
fn teams(status: &Status) -> Vec<(&str, Vec<&Source>)> {
    let mut teams = BTreeMap::<_, Vec<_>>::new();
    for source in &status.sources {
        source.teams.iter().for_each(|topic| teams.entry(topic).or_default().push(source));
    }
    let rest = Vec::from_iter(status.sources.iter().filter(|source| source.teams.is_empty()));
    let rest = (!rest.is_empty()).then_some((if teams.is_empty() { "All sources" } else { "No team" }, rest));
    teams.into_iter().map(|(topic, sources)| (topic.name(), sources)).chain(rest).collect()
}

fn overview(teams: &[(&str, Vec<&Source>)], now: Timestamp) -> Html {
    let row = |(name, sources): &(&str, Vec<&Source>)| {
        let open = |is_counted: &dyn Fn(&Open) -> bool| {
            sources.iter().flat_map(|source| &source.open).filter(|open| is_counted(open)).count()
        };
        let aged = |ages: std::ops::Range<_>| text(open(&|open| ages.contains(&now.duration_since(open.since))));
        let high = open(&|open| open.finding.severity == Severity::High);
        let compared: usize = sources.iter().map(|source| source.checked).sum();
        let gaps = sources.iter().flat_map(|source| &source.unchecked).filter(|gap| gap.attribute.is_none()).count();
        let seen = sources.iter().filter(|source| source.checked_at.is_some()).count();
        [
            text(name),
            tag(if high > 0 { "span class=high" } else { "span" }, [text(high)]),
            text(open(&|open| open.finding.severity == Severity::Normal)),
            aged(SignedDuration::MIN..DAY),
            aged(DAY..WEEK),
            aged(WEEK..SignedDuration::MAX),
            text(format!("{seen} of {}", sources.len())),
            text(format!(
                "{compared} of {}{}",
                compared + gaps,
                if sources.iter().any(|one| is_cut(one)) { "+" } else { "" }
            )),
        ]
    };
    let columns =
        ["Team", "High", "Normal", "Under a day", "Under a week", "Older", "Sources checked", "Resources compared"];
    section(h2("Open drift and coverage"), "table id=teams", columns, teams.iter().map(row).collect())
}

/// Whether the ledger keeps only the first of what is unchecked there.
fn is_cut(source: &Source) -> bool {
    source.notes.iter().any(|note| note.starts_with(truedrift_alert::news::FIRST_FEW))
}

/// High severity first, and then the oldest.
fn open_drift(team: &str, sources: &[&Source], now: Timestamp) -> Option<Html> {
    let mut all = Vec::from_iter(sources.iter().flat_map(|source| source.open.iter().map(move |open| (source, open))));
    all.sort_by_key(|(_, open)| (open.finding.severity, open.since));
    let row = |&(source, Open { finding, lead, since }): &(&&Source, &Open)| {
        let cloud = lead.as_ref().map(|lead| &lead.cloud);
        let link = cloud.and_then(|cloud| cloud.console.as_ref()).filter(|url| url.starts_with("https://"));
        let link = link.map(|url| Html(format!(r#"<a href="{}" rel="noreferrer">console</a>"#, text(url).0)));
        let place = [faint(&source.source)].into_iter().chain(cloud.and_then(whereabouts).map(faint)).chain(link);
        let touched =
            lead.iter().flat_map(|lead| lead.changed_by.first()).map(|one| faint(format!("touched by {}", call(one))));
        [
            if finding.severity == Severity::High { tag("span class=high", [text("high")]) } else { text("normal") },
            text(ago(*since, now)),
            tag("div", [code(&finding.address)].into_iter().chain(place)),
            tag(
                "div",
                [code(headline(finding))].into_iter().chain(touched).chain([faint(format!("id {}", finding.id))]),
            ),
        ]
    };
    let heading = h2(&format!("{team}: {}", count(all.len(), "open change")));
    let columns = ["Severity", "Since", "Resource", "Change"];
    (!all.is_empty()).then(|| section(heading, "table class=drift", columns, all.iter().map(row).collect()))
}

fn problems(status: &Status) -> Html {
    let rows = status.sources.iter().flat_map(|source| {
        let never = (source.checked_at.is_none() && source.problem.is_none()).then_some("never checked");
        let problems = source.problem.iter().chain(&source.stale_lock).map(String::as_str).chain(never);
        problems.map(|problem| [code(&source.source), text(problem)])
    });
    section(h2("Problems"), "table id=problems", ["Source", "Problem"], rows.collect())
}

fn unchecked(status: &Status) -> Html {
    let mut groups = BTreeMap::<_, (BTreeSet<&str>, &str)>::new();
    for (source, gap) in status.sources.iter().flat_map(|source| source.unchecked.iter().map(move |gap| (source, gap)))
    {
        let group = groups.entry((!gap.why.cause.is_failure(), gap.why.cause, &source.source));
        group.or_insert((BTreeSet::new(), &gap.why.detail)).0.insert(&gap.address);
    }
    let rows = groups.into_iter().map(|((_, cause, source), (addresses, detail))| {
        let named = addresses.iter().take(UNCHECKED_NAMED).map(|address| tag("div", [code(address)]));
        let more = addresses.len().checked_sub(UNCHECKED_NAMED + 1).map(|more| faint(format!("and {} more", more + 1)));
        [tag("div", [text(cause.as_str()), faint(detail)]), code(source), tag("div", named.chain(more))]
    });
    section(h2("Unchecked"), "table id=unchecked", ["Why", "Source", "Resources"], rows.collect())
}

fn accepted(status: &Status) -> Html {
    let rows = status.sources.iter().flat_map(|source| {
        source.accepted.iter().map(|one| {
            let resource = tag("div", [code(&one.finding.address), faint(&source.source)]);
            [resource, code(headline(&one.finding)), text(&one.acceptance)]
        })
    });
    section(h2("Accepted"), "table id=accepted", ["Resource", "Change", "Consent"], rows.collect())
}
