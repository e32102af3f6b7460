use aws_sdk_lambda::operation::get_function_url_config::GetFunctionUrlConfigOutput;

use super::GONE;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lambda_function_url"],
    actions: &["lambda:GetFunctionUrlConfig"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["function_name", "qualifier"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.lambda().get_function_url_config().function_name(resource.required("function_name")?);
    let qualifier = resource.recorded_str("qualifier").map(str::to_owned);
    Ok(attributes(&request.set_qualifier(qualifier).send().await?))
}

/// The first label of the host. It is new when the URL is made again.
fn url_id(url: &str) -> Option<&str> {
    url.strip_prefix("https://")?.split('.').next()
}

table! {
    const COMPARED = fn attributes(url: &GetFunctionUrlConfigOutput) {
        "authorization_type" => url.auth_type(),
        "cors" => block(url.cors(), |cors| object! {
            "allow_credentials" => cors.allow_credentials(),
            "allow_headers" => cors.allow_headers(),
            "allow_methods" => cors.allow_methods(),
            "allow_origins" => cors.allow_origins(),
            "expose_headers" => cors.expose_headers(),
            "max_age" => cors.max_age(),
        }),
        "invoke_mode" => url.invoke_mode(),
        "url_id" => returned(url_id(url.function_url())),
    }
}
