//! CloudWatch Logs.

mod log_group;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudwatchlogs",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    replies: &[("DescribeLogGroups", Shape::Has("logGroups")), ("ListTagsForResource", Shape::Has("tags"))],
    readers: &[log_group::READER],
};
