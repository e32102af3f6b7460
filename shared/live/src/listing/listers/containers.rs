//! ECS and ECR.

use std::collections::BTreeMap;

use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const ECS: Lister = Lister {
    service: "ecs",
    types: &["aws_ecs_capacity_provider", "aws_ecs_cluster", "aws_ecs_service", "aws_ecs_task_definition"],
    actions: &["ecs:DescribeClusters", "ecs:ListClusters", "ecs:ListServices", "ecs:ListTaskDefinitions"],
    absent: &["ClusterNotFoundException"],
    list: |aws, found| {
        Box::pin(async move {
            let clusters = found.parents("aws_ecs_cluster", clusters(aws).await);
            _ = found.each("aws_ecs_service", aws, &clusters, services).await;
            found.all("aws_ecs_task_definition", families(aws).await);
            _ = found.each("aws_ecs_capacity_provider", aws, &clusters, capacity_providers).await;
        })
    },
};

pub const ECR: Lister = Lister {
    service: "ecr",
    types: &["aws_ecr_repository", "aws_ecr_repository_policy"],
    actions: &["ecr:DescribeRepositories", "ecr:GetRepositoryPolicy"],
    absent: &["RepositoryNotFoundException", "RepositoryPolicyNotFoundException"],
    list: |aws, found| {
        Box::pin(async move {
            let repositories = found.parents("aws_ecr_repository", repositories(aws).await);
            _ = found.each("aws_ecr_repository_policy", aws, &repositories, policy).await;
        })
    },
};

async fn clusters(aws: &Aws) -> Objects {
    let arns = paged!(aws.ecs().list_clusters(), cluster_arns).await?;
    objects!(arns, |arn| "aws_ecs_cluster", last(&arn), {"id" => &arn, "name" => last(&arn)})
}

async fn services(aws: Aws, cluster: Listed) -> Objects {
    let arns = paged!(aws.ecs().list_services().cluster(cluster.text("id")).max_results(100), service_arns).await?;
    objects!(arns, |arn| "aws_ecs_service", format!("{}/{}", cluster.import_id, last(&arn)), {
        "id" => &arn,
        "name" => last(&arn),
        "cluster" => cluster.text("id"),
    })
}

/// The newest active revision of each.
async fn families(aws: &Aws) -> Objects {
    let arns = paged!(aws.ecs().list_task_definitions().status("ACTIVE".into()), task_definition_arns).await?;
    let family = |arn: &str| arn.rsplit_once(':').map(|(rest, _)| last(rest).to_owned());
    let newest = BTreeMap::from_iter(arns.iter().map(|arn| (family(arn), arn)));
    objects!(newest, |it| "aws_ecs_task_definition", it.1, {"arn" => it.1, "family" => it.0.as_ref()})
}

/// Those that a cluster uses. Any other does nothing.
async fn capacity_providers(aws: Aws, cluster: Listed) -> Objects {
    let reply = aws.ecs().describe_clusters().clusters(cluster.text("id")).send().await?;
    let (home, _) = cluster.text("id").rsplit_once(':').unwrap_or_default();
    let names = reply.clusters().iter().flat_map(|cluster| cluster.capacity_providers()).map(|name| last(name));
    objects!(names, |name| "aws_ecs_capacity_provider", format!("{home}:capacity-provider/{name}"), {"name" => name})
}

async fn repositories(aws: &Aws) -> Objects {
    let repositories = paged!(aws.ecr().describe_repositories(), repositories).await?;
    objects!(repositories, |it| "aws_ecr_repository", it.repository_name(), {
        "name" => it.repository_name(),
        "arn" => it.repository_arn(),
    })
}

async fn policy(aws: Aws, repository: Listed) -> Objects {
    let name = &repository.import_id;
    aws.ecr().get_repository_policy().repository_name(name).send().await?;
    Ok(vec![one("aws_ecr_repository_policy", name, object! {"repository" => name})?])
}
