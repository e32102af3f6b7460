use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::forms::version;
use crate::model::pattern::matches;
use crate::model::value;
use crate::relations;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "automatic-minor-upgrade",
    summary: "the service applied a minor upgrade that the resource opted into",
    cause: "With automatic minor upgrades on, the service moves the engine forward in its maintenance window. The \
        state or the configuration still names the version that it started with.",
    evidence: "The live version is newer, on the same release line, and the resource opts into automatic upgrades. A \
        cluster without a flag of its own opts in when every one of its members is known and does.",
    cure: "Configure only the release line, such as `16`, or turn automatic upgrades off.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let mut settings =
        difference.place.known(|fact| if let Fact::Upgraded { opt_in } = fact { Some(opt_in) } else { None });
    let setting = settings.find(|setting| opts_in(difference, setting))?;
    let (live, declared) = (version::parts(difference.live.as_str()?), version::parts(difference.declared.as_str()?));
    let line = release_line(difference, &declared);
    let is_minor_upgrade = live.get(..line)? == declared.get(..line)? && in_order(&declared) < in_order(&live);
    (is_minor_upgrade && !live.starts_with(&declared)).then(|| {
        Reason::new(format!("{setting} is on, and the live version is a later one on the same release line"))
            .with_warning("the apply will try to downgrade the engine")
    })
}

fn opts_in(difference: &Difference, setting: &str) -> bool {
    if difference.attribute(setting).is_some_and(|own| !own.is_null()) {
        return difference.is_on(setting) || matches!(difference.text(setting), Some("patch" | "stable" | "rapid"));
    }
    let is_on = |member: &Evidence| member.live(setting).and_then(value::flag) == Some(true);
    relations::cluster_members(difference).is_some_and(|members| !members.is_empty() && members.iter().all(is_on))
}

/// How many leading parts of a version an automatic upgrade leaves alone.
fn release_line(difference: &Difference, version: &[&str]) -> usize {
    let engine = difference.text("engine").unwrap_or_default();
    let first: u32 = version.first().and_then(|part| part.parse().ok()).unwrap_or_default();
    match version.iter().position(|part| *part == "mysql_aurora") {
        Some(marker) => marker + 2,
        None if engine.contains("postgres") && first >= 10 => 1,
        None if engine.contains("oracle")
            || matches("aws_elasticache_*|aws_memorydb_*", difference.place.type_name) =>
        {
            1
        }
        None => 2,
    }
}

/// Numbers compare as numbers, so that 16.11 follows 16.9.
fn in_order<'a>(version: &[&'a str]) -> Vec<(u64, &'a str)> {
    version.iter().map(|part| (part.parse().unwrap_or_default(), *part)).collect()
}
