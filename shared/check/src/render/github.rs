//! The report as commands to GitHub's runner, which shows them as annotations.

use truedrift_normalize::Severity;

use super::outline::{self, Topic};
use crate::Report;
use crate::describe::{self, printable};

/// GitHub keeps no more for a job.
const MOST_ANNOTATIONS: usize = 50;

/// An error for each failure and each change of high severity, a warning for other drift and for what is not safe to
/// apply, and a last line that sums them up.
pub fn annotations(reports: &[Report]) -> String {
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for report in reports {
        let failed = report.unchecked.iter().find(|one| one.why.cause.is_failure());
        let failed = failed.map(|one| format!("{}: {} {}", one.address, one.why.cause.as_str(), one.why.detail));
        let failures = report.error.iter().chain(&failed);
        errors.extend(failures.map(|why| command("error", &format!("Not checked in full: {}", report.source), why)));

        for (topic, findings) in
            outline::sections(report).filter(|(topic, _)| matches!(topic, Topic::Drift | Topic::Unsafe))
        {
            for finding in findings {
                let warning = finding.warning.as_ref().map(|warning| format!(" ({warning})")).unwrap_or_default();
                let text = format!("{}: {}{warning}", finding.address, describe::headline(finding));
                let is_high = topic == Topic::Drift && finding.severity == Severity::High;
                let (level, list) = if is_high { ("error", &mut errors) } else { ("warning", &mut warnings) };
                list.push(command(level, &format!("{}: {}", topic.title(), report.source), &text));
            }
        }
    }
    errors.into_iter().chain(warnings).take(MOST_ANNOTATIONS).chain([outline::tally(reports) + "\n"]).collect()
}

fn command(level: &str, title: &str, text: &str) -> String {
    let escaped = |text: &str| printable(text.trim_end()).replace('%', "%25");
    format!("::{level} title={}::{}\n", escaped(title).replace(':', "%3A").replace(',', "%2C"), escaped(text))
}

#[cfg(test)]
mod tests {
    use truedrift_normalize::Finding;

    use super::*;

    #[test]
    fn what_a_source_says_stays_inside_its_own_annotation() {
        let hostile = "a,file=b::c%0A\n::add-mask::d";
        let finding = |severity| Finding { address: hostile.to_owned(), severity, ..Finding::default() };
        let findings = vec![finding(Severity::Normal), finding(Severity::High)];

        let printed = annotations(&[Report { source: hostile.to_owned(), findings, ..Report::default() }]);

        let title = r"Drift%3A a%2Cfile=b%3A%3Ac%250A\u000a%3A%3Aadd-mask%3A%3Ad";
        let annotation = |level| format!(r"::{level} title={title}::a,file=b::c%250A\u000a::add-mask::d: changed");
        assert_eq!(Vec::from_iter(printed.lines())[..2], ["error", "warning"].map(annotation));
        assert_eq!(printed.lines().count(), 3);
    }
}
