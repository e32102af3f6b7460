use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value::{self, Arn};
use crate::relations;

pub(crate) static RULE: Rule = Rule {
    id: "key-alias",
    summary: "the alias stands for the same KMS key",
    cause: "A resource takes a KMS key by alias, id or ARN, and the service reports the key's ARN.",
    evidence: "Both sides resolve to one key. An alias resolves only through a live `aws_kms_alias`, or a data \
        source, in the same plan.",
    cure: "Pass the key's ARN, such as `aws_kms_alias.example.target_key_arn`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let names_an_alias = |text: &str| local_name(difference, text).is_some_and(|name| name.starts_with("alias/"));
    let (live, declared) = (difference.live.as_str()?, difference.declared.as_str()?);
    let is_reference = difference.place.type_name.starts_with("aws")
        && !difference.place.is_free_text()
        && difference.place.document.is_none()
        && !difference.place.is("aws_kms_alias", "name|arn|id");
    // From one alias to another is a change, even while both point at one key.
    let is_same_key = is_reference
        && names_an_alias(live) != names_an_alias(declared)
        && key_id(difference, live)? == key_id(difference, declared)?;
    is_same_key.then(|| Reason::new(RULE.summary))
}

/// `alias/NAME`, `key/ID` or a bare id, unless an ARN places it in another account or region.
fn local_name<'a>(difference: &Difference, reference: &'a str) -> Option<&'a str> {
    match Arn::parse(reference) {
        Some(arn) => (arn.service == "kms" && relations::is_local(difference, &arn)).then_some(arn.resource),
        None => Some(reference),
    }
}

fn key_id<'a>(difference: &Difference<'a>, reference: &'a str) -> Option<&'a str> {
    let name = local_name(difference, reference)?;
    if !name.starts_with("alias/") {
        return Some(value::last_segment(name));
    }
    let by_alias =
        difference.find("aws_kms_alias", "name", name).into_iter().find_map(|alias| alias.live("target_key_id"));
    let by_lookup = || difference.find("aws_kms_key", "key_id", name).into_iter().find_map(|key| key.live("arn"));
    by_alias.or_else(by_lookup)?.as_str().map(value::last_segment)
}
