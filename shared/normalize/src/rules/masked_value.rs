use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::{Document, Role, matches};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "masked-value",
    summary: "the service returns a mask in place of the value",
    cause: "A secret that the service has taken is read back as asterisks, so no plan can show whether it is still \
        the configured one.",
    evidence: "The live value is a mask, at most with the end of the value behind it, and the other side has a value. \
        Other entries of the same map \
        are judged as usual.",
    cure: "Add the entry to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

const MASKS: &str = "<sensitive>|<redacted>|[redacted]|redacted|<hidden>|hidden_due_to_security_reasons|<masked>";

fn explain(difference: &Difference) -> Option<Reason> {
    let live = difference.live.as_str()?;
    // One or two asterisks are a wildcard, and so is any number of them in a policy.
    let is_mask =
        (live.len() >= 3 && live.bytes().all(|byte| byte == b'*')) || matches(MASKS, &live.to_ascii_lowercase());
    let shown = live.trim_start_matches('*');
    let is_mask = is_mask || (live.starts_with("****") && difference.declared.as_str()?.ends_with(shown));
    let may_be_masked = difference.place.role != Role::Member
        && difference.place.document != Some(Document::Policy)
        && !difference.place.is("*", "tags.*");
    (is_mask && may_be_masked && value::text(difference.declared).is_some()).then(|| Reason::new(RULE.summary))
}
