//! A source in a few lines, for a summary or a digest.

use jiff::Timestamp;
use truedrift_check::describe;
use truedrift_ledger::records::alert::{Alert, Brief};
use truedrift_ledger::records::{FORGOTTEN_AFTER, SourceRecord};
use truedrift_normalize::{Finding, Severity};
use truedrift_sources::Kind;

/// How many findings of a source are spelled out.
const HIGHLIGHTS: usize = 3;

pub(super) fn of_alert(alert: &Alert, full_report: Option<String>) -> Brief {
    Brief {
        severity: alert.severity,
        resolved: alert.resolved.len(),
        problem: alert.problem.clone(),
        alert_id: Some(alert.id.clone()),
        full_report,
        ..of_findings(&alert.source, alert.created_at, alert.findings.iter().map(|drift| &drift.finding).collect())
    }
}

/// What is still open in `record` and of at least this severity, if anything.
pub(super) fn of_record(record: &SourceRecord, least: Severity, now: Timestamp) -> Option<Brief> {
    // Only a later plan of the same name can end what a plan left in place, and none may ever come.
    let is_spent = record.kind == Some(Kind::Plan) && now.duration_since(record.seen_at) > FORGOTTEN_AFTER;
    if is_spent || record.is_forgotten(now) {
        return None;
    }
    let open = record.open.values().filter(|open| open.finding.severity <= least);
    let problem = record.standing_problem().filter(|_| least == Severity::Normal);
    let stale_lock = record.stale_lock.as_ref().filter(|_| least == Severity::Normal);
    let starts = open.clone().map(|open| open.since).chain(problem.map(|problem| problem.since));
    let since = starts.chain(stale_lock.and(record.checked_at)).min()?;
    let problem = problem.map(|problem| &problem.text).or(stale_lock).cloned();
    Some(Brief { problem, ..of_findings(&record.source, since, open.map(|open| &open.finding).collect()) })
}

fn of_findings(source: &str, since: Timestamp, mut findings: Vec<&Finding>) -> Brief {
    findings.sort_by_key(|finding| (finding.severity, &finding.address));
    let highlight = |finding: &&Finding| format!("{}: {}", finding.address, describe::headline(finding));
    Brief {
        source: source.to_owned(),
        severity: findings.first().map(|finding| finding.severity).unwrap_or_default(),
        since,
        drifted: findings.len(),
        resolved: 0,
        highlights: findings.iter().take(HIGHLIGHTS).map(highlight).collect(),
        problem: None,
        alert_id: None,
        full_report: None,
    }
}
