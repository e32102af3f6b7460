//! What a check leaves in the logs and the metrics. Values of attributes are left to the alert.

use truedrift_alert::Outcome;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::runtime::job::Check;
use truedrift_alert::runtime::metrics::Metrics;
use truedrift_normalize::Verdict;

pub fn observe(check: &Check, outcome: &Outcome, metrics: &mut Metrics) {
    let source = check.object.to_string();
    metrics.add_delivery(outcome.delivery);
    match &outcome.sighting {
        None => {
            tracing::info!(source, reason = outcome.postponed, "check put off");
            metrics.add("ChecksPostponed", 1);
        }
        Some(CheckResult::Checked(checked)) => {
            let report = &checked.report;
            let (drift, suppressed) = (report.drift().count(), report.with_verdict(Verdict::Suppressed).count());
            let unchecked = report.unchecked.len();
            tracing::info!(source, checked = report.checked, drift, suppressed, unchecked, "source checked");
            metrics.add("SourcesChecked", 1);
            metrics.add("ResourcesChecked", report.checked);
            metrics.add("ResourcesUnchecked", unchecked);
            metrics.add("DriftFindings", drift);
            metrics.add("SuppressedFindings", suppressed);
            metrics.add("Problems", report.has_failures().into());
        }
        Some(CheckResult::Unreadable { cause, .. } | CheckResult::Invalid { cause }) => {
            tracing::warn!(source, cause, "source not checked");
            metrics.add("Problems", 1);
        }
        Some(CheckResult::Removed) => tracing::info!(source, "source removed, or not watched"),
        Some(CheckResult::OldPlan) => tracing::info!(source, "plan passed over, since it was not just uploaded"),
    }
}
