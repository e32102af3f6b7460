from oracle.changes import drift, gone, harmless


def log(aws, types):
    logging = {"clusterLogging": [{"types": types, "enabled": True}]}
    aws.eks.update_cluster_config(name="main", logging=logging)


@harmless("aws_eks_cluster.main")
def log_types_reordered(aws, _):
    log(aws, ["audit", "api"])


@drift("aws_eks_cluster.main", "enabled_cluster_log_types")
def audit_log_turned_off(aws, _):
    log(aws, ["api"])


@drift("aws_eks_node_group.workers", "scaling_config[0].max_size")
def limit_raised(aws, _):
    aws.eks.update_nodegroup_config(
        clusterName="main",
        nodegroupName="workers",
        scalingConfig={"minSize": 1, "desiredSize": 1, "maxSize": 30},
    )


@gone("aws_launch_configuration.spare")
def configuration_deleted(aws, _):
    aws.autoscaling.delete_launch_configuration(LaunchConfigurationName="spare")


@drift("aws_autoscaling_schedule.night", "recurrence")
def night_moved(aws, _):
    aws.autoscaling.put_scheduled_update_group_action(
        AutoScalingGroupName="web",
        ScheduledActionName="night",
        Recurrence="0 12 * * *",
        MinSize=0,
        MaxSize=1,
        DesiredCapacity=0,
    )


@drift("aws_autoscaling_lifecycle_hook.drain", "heartbeat_timeout")
def drain_shortened(aws, hook):
    aws.autoscaling.put_lifecycle_hook(
        AutoScalingGroupName="web",
        LifecycleHookName="drain",
        LifecycleTransition=hook["lifecycle_transition"],
        HeartbeatTimeout=30,
    )
