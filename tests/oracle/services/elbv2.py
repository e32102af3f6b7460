from ..changes import drift, gone, harmless


def before_apply(aws):
    aws.acm.request_certificate(DomainName="elbv2.example.com")


def pairs(attributes):
    return [{"Key": key, "Value": value} for key, value in attributes.items()]


def target_group(aws, name):
    return aws[f'aws_lb_target_group.http["{name}"]']["arn"]


def paths(*values):
    return [{"Field": "path-pattern", "PathPatternConfig": {"Values": list(values)}}]


@harmless('aws_lb_target_group.http["blue"]')
def target_registered(aws, group):
    aws.elbv2.register_targets(TargetGroupArn=group["arn"], Targets=[{"Id": "10.40.0.9"}])


@harmless('aws_lb_listener_rule.path["kept"]')
def rule_saved_in_other_words(aws, rule):
    target = {"TargetGroupArn": target_group(aws, "blue")}
    forward = {"TargetGroups": [target | {"Weight": 1}]}
    aws.elbv2.modify_rule(
        RuleArn=rule["arn"],
        Conditions=paths("/kept/*", "/kept"),
        Actions=[target | {"Type": "forward", "Order": 5, "ForwardConfig": forward}],
    )


@drift("aws_lb.application", "idle_timeout", "access_logs[0].enabled", "security_groups", "subnets")
def balancer_settings(aws, balancer):
    which = {"LoadBalancerArn": balancer["arn"]}
    attributes = {"idle_timeout.timeout_seconds": "300", "access_logs.s3.enabled": "false"}
    aws.elbv2.modify_load_balancer_attributes(**which, Attributes=pairs(attributes))
    groups = [aws[f"aws_security_group.main[{index}]"]["id"] for index in range(2)]
    aws.elbv2.set_security_groups(**which, SecurityGroups=groups)
    subnets = [aws[f"aws_subnet.main[{index}]"]["id"] for index in range(3)]
    aws.elbv2.set_subnets(**which, Subnets=subnets)


@drift("aws_alb.network", "enable_cross_zone_load_balancing", "tags.Owner")
def network_balancer_settings(aws, balancer):
    attributes = pairs({"load_balancing.cross_zone.enabled": "false"})
    aws.elbv2.modify_load_balancer_attributes(
        LoadBalancerArn=balancer["arn"], Attributes=attributes
    )
    aws.elbv2.add_tags(ResourceArns=[balancer["arn"]], Tags=pairs({"Owner": "by-hand"}))


@gone("aws_lb.doomed")
def balancer_deleted(aws, balancer):
    aws.elbv2.delete_load_balancer(LoadBalancerArn=balancer["arn"])


@drift(
    'aws_lb_target_group.http["green"]',
    "health_check[0].path",
    "deregistration_delay",
    "stickiness[0].enabled",
)
def target_group_settings(aws, group):
    aws.elbv2.modify_target_group(TargetGroupArn=group["arn"], HealthCheckPath="/")
    attributes = {"deregistration_delay.timeout_seconds": "5", "stickiness.enabled": "false"}
    aws.elbv2.modify_target_group_attributes(
        TargetGroupArn=group["arn"], Attributes=pairs(attributes)
    )


@gone('aws_lb_target_group.http["doomed"]')
def target_group_deleted(aws, group):
    aws.elbv2.delete_target_group(TargetGroupArn=group["arn"])


@drift("aws_lb_listener.secure", "ssl_policy", "default_action[0].target_group_arn")
def listener_settings(aws, listener):
    aws.elbv2.modify_listener(
        ListenerArn=listener["arn"],
        SslPolicy="ELBSecurityPolicy-2016-08",
        DefaultActions=[{"Type": "forward", "TargetGroupArn": target_group(aws, "green")}],
    )


@drift("aws_alb_listener.tcp", "port")
def listener_moved(aws, listener):
    aws.elbv2.modify_listener(ListenerArn=listener["arn"], Port=5433)


@gone('aws_lb_listener.fixed["doomed"]')
def listener_deleted(aws, listener):
    aws.elbv2.delete_listener(ListenerArn=listener["arn"])


@drift('aws_lb_listener_rule.path["rerouted"]', "action[0].target_group_arn", "priority")
def rule_rerouted(aws, rule):
    action = {"Type": "forward", "Order": 1, "TargetGroupArn": target_group(aws, "green")}
    aws.elbv2.modify_rule(RuleArn=rule["arn"], Actions=[action])
    aws.elbv2.set_rule_priorities(RulePriorities=[{"RuleArn": rule["arn"], "Priority": 1}])


@drift('aws_lb_listener_rule.path["rematched"]', "condition")
def rule_rematched(aws, rule):
    aws.elbv2.modify_rule(RuleArn=rule["arn"], Conditions=paths("/rematched/*", "/rematched", "/*"))


@drift("aws_alb_listener_rule.weighted", "action[0].forward[0].target_group")
def weight_shifted(aws, rule):
    weights = {target_group(aws, "blue"): 90, target_group(aws, "green"): 50}
    forward = {"TargetGroups": [{"TargetGroupArn": a, "Weight": w} for a, w in weights.items()]}
    action = {"Type": "forward", "Order": 1, "ForwardConfig": forward}
    aws.elbv2.modify_rule(RuleArn=rule["arn"], Actions=[action])


@gone('aws_lb_listener_rule.path["doomed"]')
def rule_deleted(aws, rule):
    aws.elbv2.delete_rule(RuleArn=rule["arn"])


@drift("aws_lb_listener.redirect", "default_action[0].redirect[0].host")
def redirected_elsewhere(aws, listener):
    redirect = {
        key.title().replace("_", ""): value
        for key, value in listener["default_action"][0]["redirect"][0].items()
    }
    action = {"Type": "redirect", "RedirectConfig": redirect | {"Host": "example.org"}}
    aws.elbv2.modify_listener(ListenerArn=listener["arn"], DefaultActions=[action])
