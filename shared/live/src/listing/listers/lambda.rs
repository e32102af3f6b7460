//! Lambda.

use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const LISTER: Lister = Lister {
    service: "lambda",
    types: &[
        "aws_lambda_alias",
        "aws_lambda_event_source_mapping",
        "aws_lambda_function",
        "aws_lambda_function_url",
        "aws_lambda_permission",
    ],
    actions: &[
        "lambda:GetFunctionUrlConfig",
        "lambda:GetPolicy",
        "lambda:ListAliases",
        "lambda:ListEventSourceMappings",
        "lambda:ListFunctions",
    ],
    absent: &["ResourceNotFoundException"],
    list: |aws, found| Box::pin(list(aws, found)),
};

async fn list(aws: &Aws, found: &Gathering) {
    found.all("aws_lambda_event_source_mapping", mappings(aws).await);
    let functions = found.parents("aws_lambda_function", functions(aws).await);
    let aliases = found.each("aws_lambda_alias", aws, &functions, aliases).await;
    let callable = functions.and(aliases);
    _ = found.each("aws_lambda_permission", aws, &callable, permissions).await;
    _ = found.each("aws_lambda_function_url", aws, &callable, url).await;
}

async fn functions(aws: &Aws) -> Objects {
    let functions = paged!(aws.lambda().list_functions(), functions, next_marker => set_marker).await?;
    objects!(functions, |it| "aws_lambda_function", it.function_name(), {
        "function_name" => it.function_name(),
        "arn" => it.function_arn(),
    })
}

async fn aliases(aws: Aws, function: Listed) -> Objects {
    let name = &function.import_id;
    let aliases = paged!(aws.lambda().list_aliases().function_name(name), aliases, next_marker => set_marker).await?;
    objects!(aliases, |it| "aws_lambda_alias", it.name().map(|alias| format!("{name}/{alias}")), {
        "function_name" => name,
        "name" => it.name(),
        "arn" => it.alias_arn(),
    })
}

/// Of a function or an alias.
async fn permissions(aws: Aws, callable: Listed) -> Objects {
    let (name, qualifier) = (callable.text("function_name"), callable.get("name").as_str());
    let reply =
        aws.lambda().get_policy().function_name(name).set_qualifier(qualifier.map(str::to_owned)).send().await?;
    let policy: Value = serde_json::from_str(reply.policy().unwrap_or_default()).unwrap_or_default();
    let statements =
        policy["Statement"].as_array().ok_or_else(|| Error::failed("GetPolicy: the reply is not a policy"))?;
    let permission = |statement: &Value| {
        let qualifier = statement["Resource"].as_str().map_or(qualifier, qualifier_in);
        let qualified = Vec::from_iter([name].into_iter().chain(qualifier)).join(":");
        let attributes = object! {
            "function_name" => name,
            "qualifier" => qualifier,
            "statement_id" => &statement["Sid"],
            "principal" => &statement["Principal"]["Service"],
        };
        one("aws_lambda_permission", statement["Sid"].as_str().map(|id| format!("{qualified}/{id}")), attributes)
    };
    statements.iter().map(permission).collect()
}

/// A statement and a URL each say themselves what they open.
fn qualifier_in(arn: &str) -> Option<&str> {
    arn.split(':').nth(7).filter(|qualifier| *qualifier != "$LATEST")
}

async fn url(aws: Aws, callable: Listed) -> Objects {
    let (name, qualifier) = (callable.text("function_name"), callable.get("name").as_str());
    let request = aws.lambda().get_function_url_config().function_name(name);
    let reply = request.set_qualifier(qualifier.map(str::to_owned)).send().await?;
    let qualifier = qualifier_in(reply.function_arn());
    let import_id = Vec::from_iter([name].into_iter().chain(qualifier)).join("/");
    Ok(vec![one("aws_lambda_function_url", import_id, object! {"function_name" => name, "qualifier" => qualifier})?])
}

async fn mappings(aws: &Aws) -> Objects {
    let mappings =
        paged!(aws.lambda().list_event_source_mappings(), event_source_mappings, next_marker => set_marker).await?;
    let staying = mappings.iter().filter(|it| it.state() != Some("Deleting"));
    objects!(staying, |it| "aws_lambda_event_source_mapping", it.uuid(), {
        "function_name" => it.function_arn().and_then(|arn| arn.split(':').nth(6)),
        "source" => it.event_source_arn().map(last),
    })
}
