use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "zone-suffix",
    summary: "the record's name is read back with its zone behind it",
    cause: "A DNS provider takes `www` or `@`, and reports the full name.",
    evidence: "The record's own zone is in the same source, and the one name is the other followed by exactly that \
        zone's.",
    cure: "Write the full name.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let in_zone =
        |fact| if let Fact::NameInZone { zone_type, zone_id } = fact { Some((zone_type, zone_id)) } else { None };
    let (zone_type, zone_id) = difference.place.known(in_zone).next()?;
    let zones = difference.find(zone_type, "id", difference.text(zone_id)?);
    let zone = zones.iter().find_map(|zone| zone.fixed("name").or_else(|| zone.fixed("zone")))?;
    let in_full = |name: &str| Value::from(if name == "@" { zone.to_owned() } else { format!("{name}.{zone}") });
    let completes =
        |short: &Value, full| short.as_str().is_some_and(|short| difference.are_equivalent(&in_full(short), full));
    (completes(difference.declared, difference.live) || completes(difference.live, difference.declared))
        .then(|| Reason::new(RULE.summary))
}
