//! Application Auto Scaling.

mod metric_queries;
mod policy;
mod predictive;
mod target;

pub use self::target::bring_targets;
use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "applicationautoscaling",
    namespace: Namespace::Region,
    rate: Rate { burst: 30, per_second: 10 },
    replies: &[
        ("DescribeScalableTargets", Shape::Has("ScalableTargets")),
        ("DescribeScalingPolicies", Shape::Has("ScalingPolicies")),
        ("DescribeScheduledActions", Shape::Has("ScheduledActions")),
        ("ListTagsForResource", Shape::Whole),
    ],
    readers: &[policy::READER, target::READER],
};

const NAMES_PER_CALL: usize = 50;
