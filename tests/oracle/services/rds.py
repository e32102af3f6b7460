from ..changes import drift, gone, harmless

NOT_ON_MOTO = {
    "aws_appautoscaling_target": "moto does not serve its tags, so Terraform cannot apply one",
}

REPLICAS = {
    "ServiceNamespace": "rds",
    "ResourceId": "cluster:rds-orders",
    "ScalableDimension": "rds:cluster:ReadReplicaCount",
}


def tag(aws, resource, key="Owner"):
    aws.rds.add_tags_to_resource(
        ResourceName=resource["arn"], Tags=[{"Key": key, "Value": "by-hand"}]
    )


def parameter(name, value):
    # AWS sets the source. moto only echoes it, and Terraform drops a parameter without one.
    return {
        "ParameterName": name,
        "ParameterValue": value,
        "ApplyMethod": "immediate",
        "Source": "user",
    }


def modify_cluster(aws, cluster, **settings):
    aws.rds.modify_db_cluster(DBClusterIdentifier=cluster["id"], ApplyImmediately=True, **settings)


def modify_instance(aws, instance, **settings):
    aws.rds.modify_db_instance(
        DBInstanceIdentifier=instance["identifier"], ApplyImmediately=True, **settings
    )


@harmless('aws_rds_cluster.provisioned["orders"]')
def range_without_a_serverless_member(aws, cluster):
    leftover = {"MinCapacity": 0.5, "MaxCapacity": 8}
    modify_cluster(aws, cluster, ServerlessV2ScalingConfiguration=leftover)


@harmless("aws_db_instance.main")
def storage_grown_and_minor_version_upgraded(aws, instance):
    modify_instance(aws, instance, AllocatedStorage=30, EngineVersion="16.4")


@harmless('aws_db_subnet_group.spare["reordered"]')
def subnets_in_the_other_order(aws, group):
    found = aws.rds.describe_db_subnet_groups(DBSubnetGroupName=group["name"])["DBSubnetGroups"][0]
    aws.rds.modify_db_subnet_group(
        DBSubnetGroupName=group["name"],
        DBSubnetGroupDescription=group["description"],
        SubnetIds=[subnet["SubnetIdentifier"] for subnet in reversed(found["Subnets"])],
    )


@drift(
    'aws_rds_cluster.provisioned["orders"]',
    "backup_retention_period",
    "deletion_protection",
    "tags.Name",
)
def cluster_settings(aws, cluster):
    modify_cluster(aws, cluster, BackupRetentionPeriod=1, DeletionProtection=True)
    tag(aws, cluster, "Name")


@drift("aws_rds_cluster.serverless", "serverlessv2_scaling_configuration")
def range_that_is_in_use(aws, cluster):
    wider = {"MinCapacity": 0.5, "MaxCapacity": 64}
    modify_cluster(aws, cluster, ServerlessV2ScalingConfiguration=wider)


@gone('aws_rds_cluster.provisioned["doomed"]')
def cluster_deleted(aws, cluster):
    aws.rds.delete_db_cluster(DBClusterIdentifier=cluster["id"], SkipFinalSnapshot=True)


@drift("aws_rds_cluster_instance.orders[0]", "instance_class")
def member_resized(aws, instance):
    modify_instance(aws, instance, DBInstanceClass="db.r6g.4xlarge")


@gone("aws_rds_cluster_instance.orders[1]")
def member_deleted(aws, instance):
    aws.rds.delete_db_instance(DBInstanceIdentifier=instance["identifier"])


@drift("aws_db_instance.main", "publicly_accessible", "backup_retention_period", "tags.Owner")
def instance_settings(aws, instance):
    modify_instance(aws, instance, PubliclyAccessible=True, BackupRetentionPeriod=2)
    tag(aws, instance)


@drift('aws_db_subnet_group.spare["grown"]', "subnet_ids")
def subnet_added(aws, group):
    aws.rds.modify_db_subnet_group(
        DBSubnetGroupName=group["name"],
        DBSubnetGroupDescription=group["description"],
        SubnetIds=[*group["subnet_ids"], aws["aws_subnet.databases[2]"]["id"]],
    )


@gone('aws_db_subnet_group.spare["doomed"]')
def subnet_group_deleted(aws, group):
    aws.rds.delete_db_subnet_group(DBSubnetGroupName=group["name"])


@drift("aws_db_parameter_group.main", "parameter", "tags.Owner")
def parameter_changed(aws, group):
    aws.rds.modify_db_parameter_group(
        DBParameterGroupName=group["name"], Parameters=[parameter("log_connections", "0")]
    )
    tag(aws, group)


@gone("aws_db_parameter_group.doomed")
def parameter_group_deleted(aws, group):
    aws.rds.delete_db_parameter_group(DBParameterGroupName=group["name"])


@drift("aws_rds_cluster_parameter_group.main", "parameter", "tags.Owner")
def cluster_parameter_added(aws, group):
    aws.rds.modify_db_cluster_parameter_group(
        DBClusterParameterGroupName=group["name"], Parameters=[parameter("max_connections", "9")]
    )
    tag(aws, group)


@gone("aws_rds_cluster_parameter_group.doomed")
def cluster_parameter_group_deleted(aws, group):
    aws.rds.delete_db_cluster_parameter_group(DBClusterParameterGroupName=group["name"])


@drift(
    'aws_appautoscaling_policy.tracking["changed"]', "target_tracking_scaling_policy_configuration"
)
def target_value_raised(aws, policy):
    aws.application_autoscaling.delete_scaling_policy(PolicyName=policy["name"], **REPLICAS)
    aws.application_autoscaling.put_scaling_policy(
        PolicyName=policy["name"],
        PolicyType="TargetTrackingScaling",
        TargetTrackingScalingPolicyConfiguration={
            "TargetValue": 95,
            "ScaleInCooldown": 300,
            "PredefinedMetricSpecification": {
                "PredefinedMetricType": "RDSReaderAverageCPUUtilization"
            },
        },
        **REPLICAS,
    )


@gone('aws_appautoscaling_policy.tracking["doomed"]')
def policy_deleted(aws, policy):
    aws.application_autoscaling.delete_scaling_policy(PolicyName=policy["name"], **REPLICAS)
