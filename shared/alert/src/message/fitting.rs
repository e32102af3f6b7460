//! The part of an alert that fits in a message. Its items are its findings, then its endings, then its sources.

use std::ops::Range;

use truedrift_ledger::records::alert::Alert;

pub(super) fn items(alert: &Alert) -> usize {
    alert.findings.len() + alert.resolved.len() + alert.sources.len()
}

/// The alert with only these of its items.
pub(super) fn slice(alert: &Alert, range: Range<usize>) -> Alert {
    fn of<T: Clone>(items: &[T], range: &Range<usize>, before: usize) -> Vec<T> {
        let within = |position: usize| position.saturating_sub(before).min(items.len());
        items[within(range.start)..within(range.end)].to_vec()
    }
    Alert {
        id: alert.id.clone(),
        source: alert.source.clone(),
        findings: of(&alert.findings, &range, 0),
        resolved: of(&alert.resolved, &range, alert.findings.len()),
        sources: of(&alert.sources, &range, alert.findings.len() + alert.resolved.len()),
        problem: alert.problem.clone(),
        notes: alert.notes.clone(),
        full_report: alert.full_report.clone(),
        ..*alert
    }
}

/// The largest count up to `limit` that `fits`, or none.
pub(super) fn most(limit: usize, fits: impl Fn(usize) -> bool) -> usize {
    // Doubling first keeps the cost in line with what fits, and not with what there is.
    let beyond = std::iter::successors(Some(1), |count| Some(count * 2)).find(|&count| count > limit || !fits(count));
    Vec::from_iter(1..beyond.unwrap_or_default().min(limit + 1)).partition_point(|&count| fits(count))
}
