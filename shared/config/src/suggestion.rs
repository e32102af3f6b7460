//! The ignore that reports and JSON alerts offer for a change.

use truedrift_normalize::Finding;
use truedrift_normalize::unmanaged::SWEEP;

use crate::glob::escape;
use crate::printable::printable;
use crate::target::{ChangeKind, value_of};
use crate::value::{self, quote};

/// Past this many bytes a value is given by its digest, so that it does not crowd other findings out of a message.
const LONGEST_VALUE: usize = 400;

/// The `[[ignore]]` table that covers this one change in this one source. Its reason is blank, so that it does not
/// parse until one is given.
///
/// It holds no secret, so it covers any value that a secret takes. Its strings are all basic strings: a character in
/// them may be replaced by its `\uXXXX`.
pub fn suggested_ignore(source: &str, finding: &Finding) -> String {
    if source.starts_with(SWEEP) {
        let (type_name, id) = (quote(&finding.type_name), quote(&finding.id));
        return format!("[[unmanaged.ignore]]\ntype = {type_name}\nid = {id}\nreason = \"\"\n");
    }
    let pattern = |text: &str| quote(&escape(text));
    let (change, value) = (ChangeKind::of(finding), value_of(finding));

    let mut fields = vec![("source", pattern(source)), ("address", pattern(&finding.address))];
    fields.extend(finding.path.as_ref().or(finding.attribute.as_ref()).map(|path| ("attribute", pattern(path))));
    if value.is_none() || change == ChangeKind::Removed {
        fields.push(("change", quote(change.as_str())));
    }
    fields.extend(value.map(|value| match value::to_toml(value) {
        written if written.len() <= LONGEST_VALUE => ("value", written),
        _ => ("value_digest", quote(&value::digest(value))),
    }));
    fields.push(("reason", quote("")));

    let lines: String = fields.iter().map(|(key, written)| format!("{key} = {}\n", printable(written))).collect();
    format!("[[ignore]]\n{lines}")
}
