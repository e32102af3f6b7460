//! Elastic Load Balancing: application, network and gateway load balancers.

mod action;
mod listener;
mod listener_rule;
mod load_balancer;
mod settings;
mod target_group;

use aws_sdk_elasticloadbalancingv2::types::TagDescription;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "elasticloadbalancingv2",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    replies: &[
        ("DescribeListenerAttributes", Shape::Has("Attributes")),
        ("DescribeListeners", Shape::Has("Listeners")),
        ("DescribeLoadBalancerAttributes", Shape::Has("Attributes")),
        ("DescribeLoadBalancers", Shape::Has("LoadBalancers")),
        ("DescribeRules", Shape::Has("Rules")),
        ("DescribeTags", Shape::Has("TagDescriptions")),
        ("DescribeTargetGroupAttributes", Shape::Has("Attributes")),
        ("DescribeTargetGroups", Shape::Has("TargetGroups")),
    ],
    readers: &[listener::READER, listener_rule::READER, load_balancer::READER, target_group::READER],
};

/// The most that one call takes. One that is unknown fails the call.
const ARNS: usize = 20;

pub async fn tags_of(aws: &Aws, arn: &str) -> Result<Value> {
    async fn describe(aws: Aws, arns: Vec<String>) -> Result<Vec<(String, TagDescription)>> {
        let reply = aws.elasticloadbalancingv2().describe_tags().set_resource_arns(Some(arns)).send().await?;
        keyed(reply.tag_descriptions.unwrap_or_default(), TagDescription::resource_arn)
    }
    let descriptions = aws.batch(ARNS, describe).all(arn).await?;
    Ok(map(descriptions.iter().flat_map(|it| it.tags()).map(|tag| (tag.key(), tag.value()))))
}
