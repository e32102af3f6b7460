use aws_sdk_lambda::operation::get_alias::GetAliasOutput;

use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lambda_alias"],
    actions: &["lambda:GetAlias"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["function_name"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.lambda().get_alias().function_name(resource.required("function_name")?);
    Ok(attributes(&request.name(resource.required("name")?).send().await?))
}

table! {
    const COMPARED = fn attributes(alias: &GetAliasOutput) {
        "description" => alias.description(),
        "function_version" => alias.function_version(),
        "name" => alias.name(),
        "routing_config" => block(alias.routing_config(), |routing| object! {
            "additional_version_weights" => routing.additional_version_weights(),
        }),
    }
}
