use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value;
use crate::place::Role;

pub(crate) static RULE: Rule = Rule {
    id: "all-privileges",
    summary: "the server lists the privileges that ALL stands for",
    cause: "PostgreSQL stores `ALL` as single privileges. The provider folds them back only if they are exactly those \
        that it knows, and newer servers have more.",
    evidence: "The grant is of `ALL`, which covers each privilege that is listed. `ALL` itself counts as there only \
        while the server lists every privilege that this kind of object has in all versions.",
    cure: "List the privileges one by one.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if !place.is("postgresql_grant|postgresql_default_privileges", "privileges") {
        return None;
    }
    let is_member = place.role == Role::Member;
    let (live, declared) = if is_member { difference.surroundings() } else { (difference.live, difference.declared) };
    let is_whole = || Some(all_on(difference.text("object_type")?)?.iter().all(|privilege| lists(live, privilege)));
    (lists(declared, "ALL") && (difference.added_member().is_some() || is_whole()?)).then(|| Reason::new(RULE.summary))
}

fn lists(privileges: &Value, wanted: &str) -> bool {
    value::members(privileges).iter().filter_map(Value::as_str).any(|privilege| privilege.eq_ignore_ascii_case(wanted))
}

fn all_on(object_type: &str) -> Option<&'static [&'static str]> {
    Some(match object_type {
        "table" => &["SELECT", "INSERT", "UPDATE", "DELETE", "TRUNCATE", "REFERENCES", "TRIGGER"],
        "column" => &["SELECT", "INSERT", "UPDATE", "REFERENCES"],
        "sequence" => &["USAGE", "SELECT", "UPDATE"],
        "database" => &["CREATE", "CONNECT", "TEMPORARY"],
        "schema" => &["CREATE", "USAGE"],
        "function" | "procedure" | "routine" => &["EXECUTE"],
        "type" | "foreign_data_wrapper" | "foreign_server" => &["USAGE"],
        _ => return None,
    })
}
