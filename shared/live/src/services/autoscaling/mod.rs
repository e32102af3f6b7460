//! EC2 Auto Scaling.

mod ecs_managed;
mod group;
mod policy;
mod scaling;

pub use self::ecs_managed::{bring_capacity_providers, has_ecs_tag};
pub use self::scaling::{SCALING_ACTIONS, bring_scaling};
use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "autoscaling",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    replies: &[
        ("DescribeAutoScalingGroups", Shape::Has("AutoScalingGroups")),
        ("DescribePolicies", Shape::Has("ScalingPolicies")),
        ("DescribeScheduledActions", Shape::Has("ScheduledUpdateGroupActions")),
    ],
    readers: &[group::READER, policy::READER],
};
