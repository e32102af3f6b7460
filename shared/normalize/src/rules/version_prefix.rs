use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::version;
use crate::model::finding::Side;
use crate::model::pattern::matches;
use crate::model::value;
use crate::place::Document;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "version-prefix",
    summary: "the declared version names the release line of the live one",
    cause: "A version such as `14`, `3.13` or `6.x` asks for any release on that line, and the service reports the \
        one that runs.",
    evidence: "Every part of the declared version is the same part of the live one: 16.1 is a prefix of 16.1.3, and \
        not of 16.11 or 16.1-rc.1. For a few platforms, `LATEST` stands for the newest version.",
    cure: "Upgrade the provider, or add the version to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !place.is_named("*version|*Version")
        || place.is("*", "*tags.*|*labels.*|*variables.*")
        || place.document == Some(Document::Policy)
    {
        return None;
    }
    let mut newest = place.known(|fact| if let Fact::Latest(versions) = fact { Some(versions) } else { None });
    let floats = newest.any(|versions| value::text(difference.live).is_some_and(|live| matches(versions, &live)))
        && difference.declared.as_str().is_some_and(|version| version.eq_ignore_ascii_case("latest"));
    // TLS 1 is not the line of TLS 1.2.
    let is_release = !place.is_named("*tls*|*ssl*|*protocol*|*http*");
    (is_release && version::is_prefix(difference.declared, difference.live) || floats || is_latest_template(difference))
        .then(|| Reason::new(RULE.summary))
}

/// `$Latest` and `$Default` read back as the number that they stood for.
fn is_latest_template(difference: &Difference) -> bool {
    let pointer = match difference.declared.as_str() {
        Some("$Latest") => "latest_version",
        Some("$Default") => "default_version",
        _ => return false,
    };
    // A group reports the word itself, so there a number was written by hand, and pins it.
    let is_pinned = difference.against == Side::Recorded && difference.place.type_name == "aws_autoscaling_group";
    if is_pinned || !difference.place.type_name.starts_with("aws") {
        return false;
    }
    let id = difference.surroundings().0["id"].as_str().unwrap_or_default();
    let templates = difference.find("aws_launch_template", "id", id);
    templates
        .iter()
        .filter_map(|template| template.live(pointer))
        .any(|number| value::text(number) == value::text(difference.live))
}
