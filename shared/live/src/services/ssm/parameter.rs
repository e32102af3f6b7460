use aws_sdk_ssm::types::{ParameterMetadata, ParameterStringFilter, ResourceTypeForTagging};

use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ssm_parameter"],
    actions: &["ssm:DescribeParameters", "ssm:ListTagsForResource"],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["arn", "name"]),
        (PROVIDER_ONLY, &["overwrite", "value_wo_version"]),
        ("never read; a change shows in version", &["insecure_value", "value", "value_wo"]),
    ],
    note: Some(
        "One that is deleted and put back starts again at version 1, which goes unnoticed if the state has that.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

const NAMES_PER_CALL: u8 = 50;

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.id()?;
    let parameter = aws.batch(NAMES_PER_CALL.into(), describe_parameters).one(name).await?;
    Ok(attributes(&parameter, tags(aws, name).await))
}

async fn describe_parameters(aws: Aws, names: Vec<String>) -> Result<Vec<(String, ParameterMetadata)>> {
    let filter =
        ParameterStringFilter::builder().key("Name").option("Equals").set_values(Some(names.clone())).build()?;
    let request = aws.ssm().describe_parameters().parameter_filters(filter).max_results(NAMES_PER_CALL.into());
    let pages = request.into_paginator().send().try_collect().await?;
    let parameters: Vec<_> = pages.into_iter().flat_map(|page| page.parameters).flatten().collect();
    // `token` and `/token` are one parameter, which comes back as it was first spelled.
    let named = |name: &str| {
        let bare = Some(name.trim_start_matches('/'));
        parameters.iter().find(|parameter| parameter.name().map(|name| name.trim_start_matches('/')) == bare).cloned()
    };
    Ok(names.into_iter().filter_map(|name| named(&name).map(|parameter| (name, parameter))).collect())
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
