use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::forms::policy;
use crate::model::value;
use crate::place::{Document, Place, Role};

pub(crate) static RULE: Rule = Rule {
    id: "policy-meaning",
    summary: "the policies allow and deny the same",
    cause: "Services rewrite a policy: they reorder it, unwrap lists of one, and turn an account id into its root \
        ARN.",
    evidence: "Both documents give the same actions to the same principals on the same resources under the same \
        conditions. Statement names, order and grouping do not count, nor the case of actions and condition keys. The \
        case of a resource does, and a wildcard is never taken to cover another entry.",
    cure: "Build the document with `aws_iam_policy_document`, and write principals as ARNs.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    if place.document != Some(Document::Policy) {
        return None;
    }
    match place.role {
        Role::Root => value::is_policy(value).then(|| policy::meaning(value)),
        Role::Member if place.is_named("Statement") => {
            let mut statement = value.as_object()?.clone();
            statement.remove("Sid").map(|_| statement.into())
        }
        Role::Member if place.is("*", "*.Statement.Action|*.Statement.NotAction") => {
            Some(value.as_str()?.to_lowercase().into())
        }
        Role::Member if place.is("*", "*Principal.AWS") => Some(value::whole_account(value.as_str()?)?.into()),
        _ => None,
    }
}
