use aws_sdk_ssm::types::{Parameter, ParameterMetadata, ParameterStringFilter, ParameterType, ResourceTypeForTagging};

use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ssm_parameter"],
    actions: &["ssm:DescribeParameters", "ssm:ListTagsForResource"],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["arn", "name"]),
        (PROVIDER_ONLY, &["overwrite", "value_wo_version"]),
        ("read only with `string_parameters`; otherwise a change shows in version", &["insecure_value", "value"]),
        ("the state does not record it; a change shows in version", &["value_wo"]),
    ],
    note: Some(
        "By default the version stands for the value: a rewrite with the same value is drift, and a parameter that is \
         deleted and put back goes unnoticed if the state has version 1. With `[read] string_parameters = true`, the \
         value of a `String` or `StringList` is compared in place of its version, which needs `ssm:GetParameters`. \
         The value of a `SecureString` is never read.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

const NAMES_PER_CALL: u8 = 50;
const VALUES_PER_CALL: usize = 10;

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.id()?;
    let parameter = aws.batch(NAMES_PER_CALL.into(), describe_parameters).one(name).await?;
    let is_plain = is_plain(parameter.r#type()) && resource.recorded_str("type") != Some("SecureString");
    let Some(attribute) = recorded_in(resource).filter(|_| is_plain && aws.opt_ins.string_parameters) else {
        return Ok(attributes(&parameter, tags(aws, name).await));
    };
    let (tags, value) = futures::join!(tags(aws, name), value(aws, parameter.name().unwrap_or(name)));
    let mut found = attributes(&parameter, tags);
    found.attributes.remove("version");
    found.set(attribute, value);
    Ok(found)
}

fn is_plain(kind: Option<&ParameterType>) -> bool {
    matches!(kind, Some(ParameterType::String | ParameterType::StringList))
}

/// The attribute that the provider refreshes. A write-only value is in neither.
fn recorded_in(resource: &Resource) -> Option<&'static str> {
    ["insecure_value", "value"].into_iter().find(|name| resource.recorded_str(name).is_some())
}

async fn value(aws: &Aws, name: &str) -> Result<String> {
    let parameter = aws.batch(VALUES_PER_CALL, get_parameters).one(name).await?;
    // It may have been made again as a SecureString since it was described.
    let value = parameter.value.clone().filter(|_| is_plain(parameter.r#type()));
    value.ok_or_else(|| Error::failed("GetParameters: the reply has no plain value"))
}

async fn get_parameters(aws: Aws, names: Vec<String>) -> Result<Vec<(String, Parameter)>> {
    let reply = aws.ssm().get_parameters().set_names(Some(names.clone())).with_decryption(false).send().await?;
    Ok(by_name(names, reply.parameters(), Parameter::name))
}

async fn describe_parameters(aws: Aws, names: Vec<String>) -> Result<Vec<(String, ParameterMetadata)>> {
    let filter =
        ParameterStringFilter::builder().key("Name").option("Equals").set_values(Some(names.clone())).build()?;
    let request = aws.ssm().describe_parameters().parameter_filters(filter).max_results(NAMES_PER_CALL.into());
    Ok(by_name(names, &paged!(request, parameters).await?, ParameterMetadata::name))
}

/// `token` and `/token` are one parameter, which comes back as it was first spelled.
fn by_name<T: Clone>(names: Vec<String>, parameters: &[T], name_of: fn(&T) -> Option<&str>) -> Vec<(String, T)> {
    let named = |name: &str| {
        let bare = Some(name.trim_start_matches('/'));
        parameters.iter().find(|parameter| name_of(parameter).map(|name| name.trim_start_matches('/')) == bare).cloned()
    };
    names.into_iter().filter_map(|name| named(&name).map(|parameter| (name, parameter))).collect()
}

async fn tags(aws: &Aws, name: &str) -> Result<Value> {
    let request = aws.ssm().list_tags_for_resource().resource_type(ResourceTypeForTagging::Parameter);
    let reply = request.resource_id(name).send().await?;
    Ok(map(reply.tag_list().iter().map(|tag| (tag.key(), tag.value()))))
}

table! {
    const COMPARED = fn attributes(parameter: &ParameterMetadata, tags: Result<Value>) {
        "allowed_pattern" => parameter.allowed_pattern(),
        "data_type" => parameter.data_type(),
        "description" => parameter.description(),
        "key_id" => parameter.key_id(),
        "tags" => tags,
        "tier" => parameter.tier(),
        "type" => parameter.r#type(),
        "version" => parameter.version(),
    }
}
