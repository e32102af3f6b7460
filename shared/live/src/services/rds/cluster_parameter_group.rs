use aws_sdk_rds::types::DbClusterParameterGroup;
use futures::join;

use super::*;

pub const READER: Reader = Reader {
    names: &["aws_rds_cluster_parameter_group"],
    actions: &["rds:DescribeDBClusterParameterGroups", "rds:DescribeDBClusterParameters", "rds:ListTagsForResource"],
    gone: &["DBParameterGroupNotFound"],
    compared: COMPARED,
    left_out: parameters::LEFT_OUT,
    note: Some("Parameters that repeat a default are tested on stubbed replies: moto gives parameters no source."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.required("name")?;
    let reply = aws.rds().describe_db_cluster_parameter_groups().db_cluster_parameter_group_name(name).send().await?;
    let group = reply.db_cluster_parameter_groups().first().ok_or(Error::Gone)?;
    let parameters = parameters::read(resource, |source, filters| async move {
        let request = aws.rds().describe_db_cluster_parameters().db_cluster_parameter_group_name(name);
        paged!(request.set_source(source).set_filters(filters), parameters, marker => set_marker).await
    });
    let (parameters, tags) = join!(parameters, tags_of(aws, group.db_cluster_parameter_group_arn()));
    Ok(attributes(group, parameters, tags))
}

table! {
    const COMPARED = fn attributes(group: &DbClusterParameterGroup, parameters: Result<Value>, tags: Result<Value>) {
        "description" => group.description(),
        "family" => group.db_parameter_group_family(),
        "name" => group.db_cluster_parameter_group_name(),
        "parameter" => parameters,
        "tags" => tags,
    }
}
