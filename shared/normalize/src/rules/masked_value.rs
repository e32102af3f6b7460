use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::pattern::matches;
use crate::model::value;
use crate::place::Role;
use crate::stakes::secrets;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "masked-value",
    summary: "the service returns a mask in place of the value",
    cause: "A secret that the service has taken is read back as asterisks, so no plan can show whether it is still \
        the configured one.",
    evidence: "The live value is a mask, at most with the end of the value behind it, and the other side has a value. \
        The service is known to mask this attribute or, outside AWS, it is a credential that the provider marks as \
        sensitive. Variables and stored secrets are returned as they were set, so there a mask is a new value.",
    cure: "Add the entry to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

const MASKS: &str = "<sensitive>|<redacted>|[redacted]|redacted|<hidden>|hidden_due_to_security_reasons|<masked>";

fn explain(difference: &Difference) -> Option<Reason> {
    let live = difference.live.as_str()?;
    // One or two asterisks are a wildcard.
    let is_mask =
        (live.len() >= 3 && live.bytes().all(|byte| byte == b'*')) || matches(MASKS, &live.to_ascii_lowercase());
    let shown = live.trim_start_matches('*');
    let is_mask = is_mask || (live.starts_with("****") && difference.declared.as_str()?.ends_with(shown));
    let place = difference.place;
    let is_credential = || {
        !place.has_schema
            && place.role == Role::Field
            && place.document.is_none()
            && secrets::is_marked(place)
            && secrets::has_secret_name(place)
    };
    (is_mask && value::text(difference.declared).is_some() && (place.is_known(Fact::Masked) || is_credential()))
        .then(|| Reason::new(RULE.summary))
}
