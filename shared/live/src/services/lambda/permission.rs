//! A permission is one statement in the policy of a function, version or alias.

use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lambda_permission"],
    actions: &["lambda:GetPolicy"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["function_name", "qualifier", "statement_id"]),
        (PROVIDER_ONLY, &["statement_id_prefix"]),
    ],
    note: Some("Its conditions on function URLs and event source tokens are tested on stubs only."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let (function, id) = (resource.required("function_name")?, resource.id()?);
    let qualifier = resource.recorded_str("qualifier").unwrap_or_default();
    let policy = aws.batch_within(function, 1, get_policy).one(qualifier).await?;
    let statements = policy["Statement"].as_array().ok_or_else(unreadable)?;
    Ok(attributes(statements.iter().find(|statement| statement["Sid"] == id).ok_or(Error::Gone)?))
}

async fn get_policy(aws: Aws, function: String, qualifiers: Vec<String>) -> Result<Vec<(String, Value)>> {
    let qualifier = qualifiers.concat();
    let request = aws.lambda().get_policy().function_name(function);
    let reply = request.set_qualifier(Some(qualifier.clone()).filter(|qualifier| !qualifier.is_empty())).send().await?;
    Ok(vec![(qualifier, serde_json::from_str(reply.policy().unwrap_or_default()).map_err(|_| unreadable())?)])
}

fn unreadable() -> Error {
    Error::failed("GetPolicy: the reply is not a policy")
}

table! {
    const COMPARED = fn attributes(statement: &Value) {
        "action" => &statement["Action"],
        "event_source_token" => condition(statement, "lambda:EventSourceToken"),
        "function_url_auth_type" => condition(statement, "lambda:FunctionUrlAuthType"),
        "invoked_via_function_url" => condition(statement, "lambda:InvokedViaFunctionUrl").map(|flag| flag == "true"),
        "principal" => match &statement["Principal"] {
            Value::Object(by_kind) => by_kind.values().next(),
            anyone => Some(anyone),
        },
        "principal_org_id" => condition(statement, "aws:PrincipalOrgID"),
        "source_account" => condition(statement, "aws:SourceAccount"),
        "source_arn" => condition(statement, "aws:SourceArn"),
    }
}

/// The value that any operator tests this key against.
fn condition<'a>(statement: &'a Value, key: &str) -> Option<&'a Value> {
    let mut tests = statement["Condition"].as_object()?.values().filter_map(Value::as_object).flatten();
    tests.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}
