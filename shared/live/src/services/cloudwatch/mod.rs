//! CloudWatch alarms.

mod metric_alarm;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudwatch",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    replies: &[("DescribeAlarms", Shape::Has("MetricAlarms")), ("ListTagsForResource", Shape::Has("Tags"))],
    readers: &[metric_alarm::READER],
};
