//! Who may use a repository, and when its images expire.

use crate::reader::*;

pub const PERMISSIONS: Reader = Reader {
    names: &["aws_ecr_repository_policy"],
    actions: &["ecr:GetRepositoryPolicy"],
    gone: &["RepositoryNotFoundException", "RepositoryPolicyNotFoundException"],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read_permissions(aws, resource)),
};

pub const LIFECYCLE: Reader = Reader {
    names: &["aws_ecr_lifecycle_policy"],
    actions: &["ecr:GetLifecyclePolicy"],
    gone: &["LifecyclePolicyNotFoundException", "RepositoryNotFoundException"],
    read: |aws, resource| Box::pin(read_lifecycle(aws, resource)),
    ..PERMISSIONS
};

async fn read_permissions(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = aws.ecr().get_repository_policy().repository_name(resource.id()?).send().await?;
    Ok(attributes(reply.repository_name(), reply.policy_text()))
}

async fn read_lifecycle(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = aws.ecr().get_lifecycle_policy().repository_name(resource.id()?).send().await?;
    Ok(attributes(reply.repository_name(), reply.lifecycle_policy_text()))
}

table! {
    const COMPARED = fn attributes(repository: Option<&str>, policy: Option<&str>) {
        "policy" => policy,
        "repository" => repository,
    }
}
