//! The exit status of `check`.

use std::process::ExitCode;

use truedrift_check::Report;
use truedrift_normalize::lead::{Leads, Revert};
use truedrift_normalize::{Effect, Finding, PLACEHOLDERS, Severity, Side, Verdict};

const DRIFT: u8 = 2;
const STOP: u8 = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Exit with 2 on these as well as on drift
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    fail_on: Vec<FailOn>,

    /// Exit with 3 on these, so that a job can hold back its apply
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    stop_on: Vec<StopOn>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    Pending,
    Unchecked,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StopOn {
    /// Drift or a phantom makes the apply replace a resource
    Replace,
    /// There is high-severity drift
    High,
}

impl Args {
    pub fn status(&self, reports: &[Report], leads: &Leads) -> ExitCode {
        let stops = |report: &Report| {
            self.stop_on.iter().any(|what| match what {
                StopOn::Replace => replaces_unasked(report, leads),
                StopOn::High => report.drift().any(|finding| finding.severity == Severity::High),
            })
        };
        let fails = |report: &Report| {
            report.drift().next().is_some()
                || self.fail_on.iter().any(|what| match what {
                    FailOn::Pending => report.with_verdict(Verdict::Pending).next().is_some(),
                    FailOn::Unchecked => !report.unchecked.is_empty(),
                })
        };
        if reports.iter().any(Report::has_failures) {
            ExitCode::FAILURE
        } else if reports.iter().any(stops) {
            ExitCode::from(STOP)
        } else if reports.iter().any(fails) {
            ExitCode::from(DRIFT)
        } else {
            ExitCode::SUCCESS
        }
    }
}

/// Whether the apply would destroy something that no edit of the configuration asks it to. Ignoring or accepting the
/// drift does not make that safe.
fn replaces_unasked(report: &Report, leads: &Leads) -> bool {
    let is_unasked = |finding: &Finding| match finding.verdict {
        Verdict::Drift | Verdict::Ignored => finding.against == Side::Recorded,
        Verdict::Suppressed => finding.warning.is_some(),
        Verdict::Pending => false,
    };
    let with = |effect| report.findings.iter().filter(move |finding| finding.effect == Some(effect));
    // A plan does not say whose new id a replaced resource waits for, so it may be that of one which was deleted.
    let follows_a_deletion = with(Effect::Create).any(is_unasked)
        && with(Effect::Replace).any(|finding| finding.expected.to_string().contains(PLACEHOLDERS[1]));
    let by_the_facts = |finding: &Finding| {
        finding.effect.is_none() && leads.get(&finding.id).is_some_and(|lead| lead.revert == Some(Revert::Replace))
    };
    with(Effect::Replace).any(is_unasked) || follows_a_deletion || report.drift().any(by_the_facts)
}
