from ..changes import drift, gone, harmless

# No service is deleted here: the provider waits two minutes on an inactive one. Stubs cover that.


@harmless("aws_ecs_service.web")
def scaled_by_its_target(aws, service):
    aws.application_autoscaling.register_scalable_target(
        ServiceNamespace="ecs",
        ResourceId="service/shop/web",
        ScalableDimension="ecs:service:DesiredCount",
        MinCapacity=2,
        MaxCapacity=6,
    )
    aws.ecs.update_service(cluster="shop", service=service["name"], desiredCount=4)


@harmless('aws_ecs_task_definition.plain["batch"]')
def newer_revision_registered(aws, definition):
    container = {"name": "main", "image": "batch:2", "memory": 128}
    aws.ecs.register_task_definition(family=definition["family"], containerDefinitions=[container])


@drift("aws_ecs_cluster.shop", "setting")
def insights_turned_off(aws, cluster):
    settings = [{"name": "containerInsights", "value": "disabled"}]
    aws.ecs.update_cluster(cluster=cluster["name"], settings=settings)


@gone("aws_ecs_cluster.retired")
def cluster_deleted(aws, cluster):
    aws.ecs.delete_cluster(cluster=cluster["name"])


@drift("aws_ecs_service.batch", "desired_count")
def scaled_without_a_target(aws, service):
    aws.ecs.update_service(cluster="shop", service=service["name"], desiredCount=3)


@drift("aws_ecs_service.web", "task_definition")
def another_task_definition_deployed(aws, service):
    other = aws['aws_ecs_task_definition.plain["batch"]']["arn"]
    aws.ecs.update_service(cluster="shop", service=service["name"], taskDefinition=other)


@drift("aws_ecs_task_definition.web", "tags.Owner")
def task_definition_tagged(aws, definition):
    aws.ecs.tag_resource(resourceArn=definition["arn"], tags=[{"key": "Owner", "value": "nobody"}])


@gone('aws_ecs_task_definition.plain["retired"]')
def task_definition_deregistered(aws, definition):
    aws.ecs.deregister_task_definition(taskDefinition=definition["arn"])


@drift(
    'aws_ecs_capacity_provider.hosts["general"]',
    "auto_scaling_group_provider[0].managed_termination_protection",
)
def hosts_unprotected(aws, provider):
    aws.ecs.update_capacity_provider(
        name=provider["name"], autoScalingGroupProvider={"managedTerminationProtection": "DISABLED"}
    )


@gone('aws_ecs_capacity_provider.hosts["retired"]')
def capacity_provider_deleted(aws, provider):
    aws.ecs.delete_capacity_provider(capacityProvider=provider["name"])


@drift("aws_ecs_cluster_capacity_providers.shop", "capacity_providers")
def spot_capacity_added(aws, recorded):
    aws.ecs.put_cluster_capacity_providers(
        cluster=recorded["cluster_name"],
        capacityProviders=[*recorded["capacity_providers"], "FARGATE_SPOT"],
        defaultCapacityProviderStrategy=[{"capacityProvider": "FARGATE", "weight": 1}],
    )
