//! RDS, which also lists DocumentDB and Neptune, and DynamoDB.

use truedrift_normalize::partition_of;

use crate::listing::gathering::*;
use crate::reader::*;

pub const RDS: Lister = Lister {
    service: "rds",
    types: &[
        "aws_db_instance",
        "aws_db_parameter_group",
        "aws_db_subnet_group",
        "aws_rds_cluster",
        "aws_rds_cluster_instance",
        "aws_rds_cluster_parameter_group",
    ],
    actions: &[
        "rds:DescribeDBClusterParameterGroups",
        "rds:DescribeDBClusters",
        "rds:DescribeDBInstances",
        "rds:DescribeDBParameterGroups",
        "rds:DescribeDBSubnetGroups",
    ],
    absent: &[],
    list: |aws, found| {
        Box::pin(async move {
            found.all("aws_db_instance|aws_rds_cluster_instance", instances(aws).await);
            found.all("aws_rds_cluster", clusters(aws).await);
            found.all("aws_db_parameter_group", parameter_groups(aws).await);
            found.all("aws_rds_cluster_parameter_group", cluster_parameter_groups(aws).await);
            found.all("aws_db_subnet_group", subnet_groups(aws).await);
        })
    },
};

pub const DYNAMODB: Lister = Lister {
    service: "dynamodb",
    types: &["aws_dynamodb_table"],
    actions: &["dynamodb:ListTables"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_dynamodb_table", tables(aws).await) }),
};

async fn instances(aws: &Aws) -> Objects {
    let instances = paged!(aws.rds().describe_db_instances(), db_instances, marker => set_marker).await?;
    let staying = instances.iter().filter(|it| it.db_instance_status() != Some("deleting"));
    let type_name =
        |cluster: Option<&str>| if cluster.is_some() { "aws_rds_cluster_instance" } else { "aws_db_instance" };
    objects!(staying, |it| type_name(it.db_cluster_identifier()), it.db_instance_identifier(), {
        "identifier" => it.db_instance_identifier(),
        "arn" => it.db_instance_arn(),
        "cluster_identifier" => it.db_cluster_identifier(),
        "is_public" => it.publicly_accessible(),
        "tags" => tags!(it.tag_list()),
    })
}

async fn clusters(aws: &Aws) -> Objects {
    let clusters = paged!(aws.rds().describe_db_clusters(), db_clusters, marker => set_marker).await?;
    objects!(clusters.iter().filter(|it| it.status() != Some("deleting")), |it| "aws_rds_cluster", it.db_cluster_identifier(), {
        "arn" => it.db_cluster_arn(),
        "tags" => tags!(it.tag_list()),
    })
}

async fn parameter_groups(aws: &Aws) -> Objects {
    let groups = paged!(aws.rds().describe_db_parameter_groups(), db_parameter_groups, marker => set_marker).await?;
    objects!(groups, |it| "aws_db_parameter_group", it.db_parameter_group_name(), {
        "name" => it.db_parameter_group_name(),
        "arn" => it.db_parameter_group_arn(),
    })
}

async fn cluster_parameter_groups(aws: &Aws) -> Objects {
    let groups =
        paged!(aws.rds().describe_db_cluster_parameter_groups(), db_cluster_parameter_groups, marker => set_marker);
    objects!(groups.await?, |it| "aws_rds_cluster_parameter_group", it.db_cluster_parameter_group_name(), {
        "name" => it.db_cluster_parameter_group_name(),
        "arn" => it.db_cluster_parameter_group_arn(),
    })
}

async fn subnet_groups(aws: &Aws) -> Objects {
    let groups = paged!(aws.rds().describe_db_subnet_groups(), db_subnet_groups, marker => set_marker).await?;
    objects!(groups, |it| "aws_db_subnet_group", it.db_subnet_group_name(), {
        "name" => it.db_subnet_group_name(),
        "arn" => it.db_subnet_group_arn(),
    })
}

async fn tables(aws: &Aws) -> Objects {
    let names =
        paged!(aws.dynamodb().list_tables(), table_names, last_evaluated_table_name => set_exclusive_start_table_name);
    let region = aws.dynamodb().config().region().map_or("", AsRef::as_ref);
    objects!(names.await?, |name| "aws_dynamodb_table", &name, {
        "name" => &name,
        "arn" => format!("arn:{}:dynamodb:{region}:{}:table/{name}", partition_of(region), aws.account()),
    })
}
