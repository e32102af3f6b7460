//! Elastic Load Balancing.

use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const LISTER: Lister = Lister {
    service: "elasticloadbalancing",
    types: &["aws_lb", "aws_lb_listener", "aws_lb_listener_rule", "aws_lb_target_group"],
    actions: &[
        "elasticloadbalancing:DescribeListeners",
        "elasticloadbalancing:DescribeLoadBalancers",
        "elasticloadbalancing:DescribeRules",
        "elasticloadbalancing:DescribeTags",
        "elasticloadbalancing:DescribeTargetGroups",
    ],
    absent: &["LoadBalancerNotFound", "ListenerNotFound", "TargetGroupNotFound"],
    list: |aws, found| Box::pin(list(aws, found)),
};

async fn list(aws: &Aws, found: &Gathering) {
    let balancers = found.each("aws_lb", aws, &balancers(aws).await.into(), with_tags).await;
    let listeners = found.each("aws_lb_listener", aws, &balancers, listeners).await;
    _ = found.each("aws_lb_listener_rule", aws, &listeners, rules).await;
    _ = found.each("aws_lb_target_group", aws, &target_groups(aws).await.into(), with_tags).await;
}

async fn balancers(aws: &Aws) -> Objects {
    let request = aws.elasticloadbalancingv2().describe_load_balancers();
    objects!(paged!(request, load_balancers, next_marker => set_marker).await?, |it| "aws_lb", it.load_balancer_arn(), {
        "is_public" => it.scheme().is_some_and(|scheme| scheme.as_str() == "internet-facing"),
    })
}

async fn target_groups(aws: &Aws) -> Objects {
    let groups =
        paged!(aws.elasticloadbalancingv2().describe_target_groups(), target_groups, next_marker => set_marker);
    objects!(groups.await?, |it| "aws_lb_target_group", it.target_group_arn(), {"name" => it.target_group_name()})
}

async fn with_tags(aws: Aws, mut object: Listed) -> Objects {
    let tags = crate::services::elasticloadbalancingv2::tags_of(&aws, &object.import_id).await?;
    object.resource.recorded.get_or_insert_default().insert("tags".to_owned(), tags);
    Ok(vec![object])
}

async fn listeners(aws: Aws, balancer: Listed) -> Objects {
    let request = aws.elasticloadbalancingv2().describe_listeners().load_balancer_arn(&balancer.import_id);
    objects!(paged!(request, listeners, next_marker => set_marker).await?, |it| "aws_lb_listener", it.listener_arn(), {
        "load_balancer_arn" => &balancer.import_id,
    })
}

/// The default rule is the listener's own action, and only an application load balancer has others.
async fn rules(aws: Aws, listener: Listed) -> Objects {
    if !listener.import_id.contains(":listener/app/") {
        return Ok(Vec::new());
    }
    let request = aws.elasticloadbalancingv2().describe_rules().listener_arn(&listener.import_id);
    let rules = paged!(request, rules, next_marker => set_marker).await?;
    objects!(rules.iter().filter(|it| it.is_default() != Some(true)), |it| "aws_lb_listener_rule", it.rule_arn(), {
        "listener_arn" => &listener.import_id,
    })
}
