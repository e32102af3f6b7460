//! Which side gave way, once a difference is gone: AWS (it was reverted) or the source (it was adopted).

use std::collections::{BTreeMap, HashSet};

use truedrift_check::Judged;
use truedrift_ledger::records::alert::Resolution;
use truedrift_ledger::records::{Open, SourceRecord};
use truedrift_normalize::Ending;

/// How each open finding ended, supposing that it has. A check that `is_partial` speaks only of its own resources.
pub(crate) fn of_each(record: &SourceRecord, judged: &Judged, is_partial: bool) -> BTreeMap<String, Resolution> {
    let still_differ: HashSet<_> = judged.report.findings.iter().map(|finding| &finding.id).collect();
    let is_in_scope = |open: &Open| !is_partial || judged.report.resource_ids.contains(&open.finding.resource_id);
    let open = record.open.iter().filter(|(_, open)| is_in_scope(open));
    open.map(|(id, open)| (id.clone(), of(open, judged, still_differ.contains(id)))).collect()
}

fn of(Open { finding, snapshot, .. }: &Open, judged: &Judged, still_differs: bool) -> Resolution {
    if !judged.report.resource_ids.contains(&finding.resource_id) {
        // An apply that makes a resource anew gives it another cloud id, at the same address.
        let is_made_anew = judged.open_addresses.contains(&finding.address);
        return if is_made_anew { Resolution::Reverted } else { Resolution::Unwatched };
    }
    let is_same_state = judged.snapshot.is_some() && judged.snapshot == *snapshot;
    match judged.endings.get(&finding.id) {
        Some(Ending::Adopted) => Resolution::Adopted,
        Some(Ending::Reverted) => Resolution::Reverted,
        // AWS agrees again with a state that has not changed, or has the resource again.
        _ if !still_differs && (is_same_state || finding.path.is_none()) => Resolution::Reverted,
        _ => Resolution::Settled,
    }
}
