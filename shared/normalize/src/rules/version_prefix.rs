use serde_json::Value;

use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::{Document, Table};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "version-prefix",
    summary: "the declared version names the release line of the live one",
    cause: "A version such as `14`, `3.13` or `6.x` asks for any release on that line, and the service reports the \
        one that runs.",
    evidence: "Every part of the declared version is the same part of the live one: 16.1 is a prefix of 16.1.3, and \
        not of 16.11. For a few platforms, `LATEST` stands for any version.",
    cure: "Upgrade the provider, or add the version to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

/// Versions that are resolved to a number as they are stored.
const FLOATING: Table =
    &[("aws_ecs_service|aws_batch_job_definition", "*platform_version"), ("google_container_*", "*version")];

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !place.is_named("*version|*Version")
        || place.is("*", "*tags.*|*labels.*|*variables.*")
        || place.document == Some(Document::Policy)
    {
        return None;
    }
    let floats = place.is_in(FLOATING)
        && difference.declared.as_str().is_some_and(|version| version.eq_ignore_ascii_case("latest"));
    // TLS 1 is not the line of TLS 1.2.
    let is_release = !place.is_named("*tls*|*ssl*|*protocol*|*http*");
    (is_release && is_prefix(difference.declared, difference.live)
        || floats && value::text(difference.live).is_some()
        || is_latest_template(difference))
    .then(|| Reason::new(RULE.summary))
}

pub(super) fn is_prefix(declared: &Value, live: &Value) -> bool {
    let (Some(declared), Some(live)) = (declared.as_str(), live.as_str()) else { return false };
    let (mut declared, live) = (parts(declared), parts(live));
    // 6.x is any 6, and 7.1.0 is reported as 7.1.
    declared.pop_if(|last| matches!(*last, "x" | ""));
    let is_padded =
        declared.starts_with(&live) && live.len() > 1 && declared[live.len()..].iter().all(|part| *part == "0");
    declared.first().is_some_and(|first| !first.is_empty()) && (live.starts_with(&declared) || is_padded)
}

pub(super) fn parts(version: &str) -> Vec<&str> {
    version.split(['.', '-']).collect()
}

/// `$Latest` and `$Default` read back as the number that they stood for.
fn is_latest_template(difference: &Difference) -> bool {
    let pointer = match difference.declared.as_str() {
        Some("$Latest") => "latest_version",
        Some("$Default") => "default_version",
        _ => return false,
    };
    let id = difference.surroundings().0["id"].as_str().unwrap_or_default();
    let templates = difference.find("aws_launch_template", "id", id);
    templates
        .iter()
        .filter_map(|template| template.live(pointer))
        .any(|number| value::text(number) == value::text(difference.live))
}
