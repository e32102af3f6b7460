//! The body for programs, which is also the full report.

use serde_json::Value;
use truedrift_ledger::objects::json;
use truedrift_ledger::records::Annex;
use truedrift_ledger::records::alert::Alert;

/// Each finding has the fields of its lead.
pub(crate) fn body(alert: &Alert, annex: &Annex) -> String {
    if annex.leads.is_empty() {
        return json(alert);
    }
    let mut body = serde_json::json!(alert);
    for list in ["findings", "resolved"] {
        for finding in body[list].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            let lead = finding.get("id").and_then(Value::as_str).and_then(|id| annex.leads.get(id));
            if let Value::Object(fields) = serde_json::json!(lead) {
                finding.extend(fields);
            }
        }
    }
    json(&body)
}
