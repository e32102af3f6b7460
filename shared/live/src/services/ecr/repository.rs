use aws_sdk_ecr::types::Repository;

use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ecr_repository"],
    actions: &["ecr:DescribeRepositories", "ecr:ListTagsForResource"],
    gone: &["RepositoryNotFoundException"],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let repository = aws.batch(100, describe_repositories).one(resource.id()?).await?;
    Ok(attributes(&repository, tags(aws, &repository).await))
}

async fn describe_repositories(aws: Aws, names: Vec<String>) -> Result<Vec<(String, Repository)>> {
    let request = aws.ecr().describe_repositories().set_repository_names(Some(names));
    let repositories = paged!(request, repositories).await?;
    keyed(repositories, Repository::repository_name)
}

async fn tags(aws: &Aws, repository: &Repository) -> Result<Value> {
    let reply = aws.ecr().list_tags_for_resource().set_resource_arn(repository.repository_arn.clone()).send().await?;
    Ok(map(reply.tags().iter().map(|tag| (tag.key(), tag.value()))))
}

table! {
    const COMPARED = fn attributes(repository: &Repository, tags: Result<Value>) {
        "encryption_configuration" => block(repository.encryption_configuration(), |encryption| object! {
            "encryption_type" => encryption.encryption_type(),
            "kms_key" => encryption.kms_key(),
        }),
        "image_scanning_configuration" => block(repository.image_scanning_configuration(), |scanning| object! {
            "scan_on_push" => scanning.scan_on_push(),
        }),
        "image_tag_mutability" => repository.image_tag_mutability(),
        "image_tag_mutability_exclusion_filter" => blocks(repository.image_tag_mutability_exclusion_filters(), |tag| {
            object! { "filter" => tag.filter(), "filter_type" => tag.filter_type() }
        }),
        "name" => repository.repository_name(),
        "tags" => tags,
    }
}
