//! IAM policy documents: a tidy form for showing changes, and their meaning for comparing them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::model::value;

/// Past this many pairs of principal and resource, a statement is compared as it is grouped.
const MOST_PAIRS: usize = 10_000;

/// The same statements with one spelling for each part: lists everywhere, sorted, of strings.
pub(crate) fn tidy(policy: &Value) -> Value {
    let mut tidy = policy.as_object().cloned().unwrap_or_default();
    tidy.remove("Id");
    // The version only decides whether `${...}` is a variable.
    let has_variables = policy["Statement"].to_string().contains("${");
    if !has_variables || policy["Version"] == "2008-10-17" {
        tidy.remove("Version");
    }
    tidy.insert("Statement".into(), value::members(&policy["Statement"]).iter().map(tidy_statement).collect());
    tidy.into()
}

fn tidy_statement(statement: &Value) -> Value {
    map_fields(statement, |key, field| match key {
        "Action" | "NotAction" | "Resource" | "NotResource" => Some(string_set(field, str::to_owned)),
        "Principal" | "NotPrincipal" if field == "*" => Some(json!({"AWS": ["*"]})),
        "Principal" | "NotPrincipal" => Some(map_fields(field, |_, names| Some(string_set(names, str::to_owned)))),
        "Condition" | "Sid" if value::is_blank(field) => None,
        "Condition" => Some(map_fields(field, |_, tests| {
            Some(map_fields(tests, |_, values| Some(string_set(values, str::to_owned))))
        })),
        _ => Some(field.clone()),
    })
}

fn map_fields(object: &Value, map: impl Fn(&str, &Value) -> Option<Value>) -> Value {
    let Some(fields) = object.as_object() else { return object.clone() };
    fields.iter().filter_map(|(key, field)| Some((key.clone(), map(key, field)?))).collect::<Map<_, _>>().into()
}

fn string_set(values: &Value, spell: impl Fn(&str) -> String) -> Value {
    let spelled = |member: &Value| value::text(member).map_or_else(|| member.clone(), |text| spell(&text).into());
    let mut set = value::sorted(value::members(values).iter().map(spelled).collect());
    set.dedup();
    set.into()
}

/// A document that depends only on what the policy allows and denies, not on how statements are named, ordered,
/// split or merged. Wildcards stay as they are written.
pub(crate) fn meaning(policy: &Value) -> Value {
    let mut policy = tidy(policy);
    let mut whole = BTreeSet::new();
    // What is left of a statement without the three parts, then principal, then resource, to its actions.
    let mut grants: BTreeMap<String, BTreeMap<Principal, BTreeMap<Option<String>, Names>>> = BTreeMap::new();
    for statement in value::members(&policy["Statement"]) {
        let mut rest = without_spelling(statement);
        let Some((principals, resources, actions)) = take_parts(&mut rest) else {
            whole.insert(rest.to_string());
            continue;
        };
        let by_principal = grants.entry(rest.to_string()).or_default();
        for principal in principals {
            let by_resource = by_principal.entry(principal).or_default();
            for resource in &resources {
                by_resource.entry(resource.clone()).or_default().extend(actions.iter().cloned());
            }
        }
    }
    for (rest, by_principal) in grants {
        whole.extend(regroup(&rest, by_principal).map(|statement| statement.to_string()));
    }
    policy["Statement"] = whole.iter().filter_map(|statement| serde_json::from_str::<Value>(statement).ok()).collect();
    policy
}

/// Its kind and name. `None` in a statement without a `Principal`.
type Principal = Option<(String, String)>;
type Names = BTreeSet<String>;

/// IAM ignores the `Sid` and the case of actions and condition keys, takes an account id for its root, and drops a kind
/// of principal that has no names.
fn without_spelling(statement: &Value) -> Value {
    map_fields(statement, |key, field| match key {
        "Sid" => None,
        "Principal" | "NotPrincipal" => Some(map_fields(field, |kind, names| {
            let spell = |name: &str| value::whole_account(name).filter(|_| kind == "AWS").unwrap_or(name).to_owned();
            Some(string_set(names, spell)).filter(|names| !value::is_blank(names))
        })),
        "Action" | "NotAction" => Some(string_set(field, str::to_lowercase)),
        "Condition" => Some(map_fields(field, |_, tests| {
            let lowered =
                tests.as_object().into_iter().flatten().map(|(key, values)| (key.to_lowercase(), values.clone()));
            let lowered: Map<_, _> = lowered.collect();
            // Two keys that differ only in case are two tests.
            Some(if tests.as_object().is_some_and(|tests| tests.len() == lowered.len()) {
                lowered.into()
            } else {
                tests.clone()
            })
        })),
        _ => Some(field.clone()),
    })
}

/// Takes the parts that a statement can be split along. `NotAction` and its kin cannot be, and stay behind.
fn take_parts(statement: &mut Value) -> Option<(Vec<Principal>, Vec<Option<String>>, Names)> {
    let names = |list: &Value| -> Option<Names> {
        let names: Names =
            list.as_array()?.iter().map(|name| name.as_str().map(str::to_owned)).collect::<Option<_>>()?;
        (!names.is_empty()).then_some(names)
    };
    let actions = names(statement.get("Action")?)?;
    let resources = match statement.get("Resource") {
        Some(resources) => names(resources)?.into_iter().map(Some).collect(),
        None => vec![None],
    };
    let mut principals = Vec::new();
    match statement.get("Principal") {
        Some(kinds) => {
            for (kind, list) in kinds.as_object()? {
                principals.extend(names(list)?.into_iter().map(|name| Some((kind.clone(), name))));
            }
        }
        None => principals.push(None),
    }
    if !(1..=MOST_PAIRS).contains(&(principals.len() * resources.len())) {
        return None;
    }
    statement.as_object_mut()?.retain(|key, _| !matches!(key.as_str(), "Action" | "Resource" | "Principal"));
    Some((principals, resources, actions))
}

/// Merges resources that have the same actions, then principals that have the same of both.
fn regroup(
    rest: &str,
    by_principal: BTreeMap<Principal, BTreeMap<Option<String>, Names>>,
) -> impl Iterator<Item = Value> {
    let mut groups: BTreeMap<(Names, Names, bool), BTreeMap<String, Names>> = BTreeMap::new();
    for (principal, by_resource) in by_principal {
        let mut by_actions: BTreeMap<(Names, bool), Names> = BTreeMap::new();
        for (resource, actions) in by_resource {
            by_actions.entry((actions, resource.is_some())).or_default().extend(resource);
        }
        for ((actions, _), resources) in by_actions {
            let principals = groups.entry((actions, resources, principal.is_some())).or_default();
            if let Some((kind, name)) = principal.clone() {
                principals.entry(kind).or_default().insert(name);
            }
        }
    }
    let rest: Value = serde_json::from_str(rest).unwrap_or_default();
    groups.into_iter().map(move |((actions, resources, _), principals)| {
        let mut statement = rest.clone();
        statement["Action"] = json!(actions);
        if !resources.is_empty() {
            statement["Resource"] = json!(resources);
        }
        if !principals.is_empty() {
            statement["Principal"] = json!(principals);
        }
        statement
    })
}

/// Whether `statements` already allow or deny all that `statement` does, however they are named and grouped.
pub(crate) fn includes(statements: &[Value], statement: &Value) -> bool {
    let with = [statements, std::slice::from_ref(statement)].concat();
    statement.get("Effect").is_some()
        && meaning(&json!({"Statement": statements})) == meaning(&json!({"Statement": with}))
}
