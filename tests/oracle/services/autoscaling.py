from ..changes import drift, gone, harmless


def update(aws, group, **settings):
    aws.autoscaling.update_auto_scaling_group(AutoScalingGroupName=group["name"], **settings)


def named(policy):
    return {"AutoScalingGroupName": policy["autoscaling_group_name"], "PolicyName": policy["name"]}


@harmless('aws_autoscaling_group.plain["scaled"]')
def scaled_by_a_policy(aws, group):
    update(aws, group, DesiredCapacity=2)


@harmless('aws_autoscaling_group.plain["scheduled"]')
def scaled_on_a_schedule(aws, group):
    aws.autoscaling.put_scheduled_update_group_action(
        AutoScalingGroupName=group["name"],
        ScheduledActionName="night",
        Recurrence="0 22 * * *",
        DesiredCapacity=0,
    )
    update(aws, group, DesiredCapacity=0)


@harmless('aws_autoscaling_group.plain["fixed"]')
def subnets_reordered(aws, group):
    update(aws, group, VPCZoneIdentifier=",".join(reversed(group["vpc_zone_identifier"])))


@drift('aws_autoscaling_group.plain["fixed"]', "desired_capacity", "suspended_processes")
def scaled_by_hand(aws, group):
    update(aws, group, DesiredCapacity=2)
    aws.autoscaling.suspend_processes(
        AutoScalingGroupName=group["name"], ScalingProcesses=["AZRebalance"]
    )


@drift('aws_autoscaling_group.plain["scaled"]', "max_size", "launch_template[0].version")
def bounds_and_template(aws, group):
    template = {"LaunchTemplateId": group["launch_template"][0]["id"], "Version": "1"}
    update(aws, group, MaxSize=9, LaunchTemplate=template)


@drift('aws_autoscaling_group.plain["scheduled"]', "vpc_zone_identifier")
def subnet_added(aws, group):
    subnets = [aws[f"aws_subnet.main[{index}]"]["id"] for index in range(3)]
    update(aws, group, VPCZoneIdentifier=",".join(subnets))


@drift("aws_autoscaling_group.full", "tag", "target_group_arns")
def group_settings(aws, group):
    tag = {"Key": "Name", "Value": "by-hand", "PropagateAtLaunch": True}
    aws.autoscaling.create_or_update_tags(
        Tags=[tag | {"ResourceId": group["name"], "ResourceType": "auto-scaling-group"}]
    )
    aws.autoscaling.detach_load_balancer_target_groups(
        AutoScalingGroupName=group["name"], TargetGroupARNs=group["target_group_arns"]
    )


@gone('aws_autoscaling_group.plain["doomed"]')
def group_deleted(aws, group):
    aws.autoscaling.delete_auto_scaling_group(AutoScalingGroupName=group["name"], ForceDelete=True)


@drift("aws_autoscaling_policy.tracking", "target_tracking_configuration[0].target_value")
def target_moved(aws, policy):
    metric = {"PredefinedMetricType": "ASGAverageCPUUtilization"}
    aws.autoscaling.put_scaling_policy(
        **named(policy),
        PolicyType="TargetTrackingScaling",
        TargetTrackingConfiguration={"TargetValue": 90, "PredefinedMetricSpecification": metric},
    )


@drift('aws_autoscaling_policy.simple["changed"]', "scaling_adjustment")
def adjustment_changed(aws, policy):
    aws.autoscaling.put_scaling_policy(
        **named(policy),
        PolicyType="SimpleScaling",
        AdjustmentType="ChangeInCapacity",
        ScalingAdjustment=4,
        Cooldown=120,
    )


@gone('aws_autoscaling_policy.simple["doomed"]')
def policy_deleted(aws, policy):
    aws.autoscaling.delete_policy(**named(policy))


@drift("aws_autoscaling_policy.steps", "step_adjustment")
def step_changed(aws, policy):
    aws.autoscaling.put_scaling_policy(
        **named(policy),
        PolicyType="StepScaling",
        AdjustmentType="ChangeInCapacity",
        StepAdjustments=[
            {
                "MetricIntervalLowerBound": 0,
                "MetricIntervalUpperBound": 10.5,
                "ScalingAdjustment": 1,
            },
            {"MetricIntervalLowerBound": 10.5, "ScalingAdjustment": 8},
        ],
    )
