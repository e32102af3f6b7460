//! Drift that release 0.1.0 told with a value that now counts as secret. No id is made from a secret, so it has another.

use std::collections::{BTreeMap, HashSet};

use truedrift_ledger::records::StoredSource;
use truedrift_normalize::{Finding, PLACEHOLDERS};

use super::result::{Checked, Remarks, root};

/// The finding that takes the place of each such open one, by the old id.
pub(super) fn renamed(stored: &StoredSource, checked: &Checked, remarks: &Remarks) -> BTreeMap<String, Finding> {
    let is_new = |finding: &&Finding| !stored.record.open.contains_key(&finding.id);
    let mut unmatched = Vec::from_iter(checked.report.drift().filter(is_new).filter(|finding| hides_a_value(finding)));
    if unmatched.is_empty() {
        return BTreeMap::new();
    }
    let found: HashSet<_> = checked.report.findings.iter().map(|finding| &finding.id).collect();
    let place = |finding: &Finding| (finding.resource_id.clone(), finding.attribute.as_deref().map(root));
    let mut successor = |old: &Finding| {
        // Later releases note whom they tell.
        let is_old = !stored.memo.told_to.contains_key(&old.id) && !hides_a_value(old);
        let is_missed = !found.contains(&old.id) || remarks.recalled.contains(&old.id);
        let position = unmatched.iter().position(|new| is_old && is_missed && place(new) == place(old))?;
        Some((old.id.clone(), unmatched.remove(position).clone()))
    };
    stored.record.open.values().filter_map(|open| successor(&open.finding)).collect()
}

fn hides_a_value(finding: &Finding) -> bool {
    let shown = format!("{}{}", finding.expected, finding.actual);
    PLACEHOLDERS.iter().any(|placeholder| shown.contains(placeholder))
}
