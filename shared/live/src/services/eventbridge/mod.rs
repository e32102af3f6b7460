//! EventBridge, which the provider still calls CloudWatch Events.

mod rule;
mod target;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "eventbridge",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 25 },
    replies: &[
        ("DescribeRule", Shape::Filled("Arn|Name")),
        ("ListEventBuses", Shape::Has("EventBuses")),
        ("ListRules", Shape::Has("Rules")),
        ("ListTagsForResource", Shape::Has("Tags")),
        ("ListTargetsByRule", Shape::Has("Targets")),
    ],
    readers: &[rule::READER, target::READER],
};

const GONE: &[&str] = &["ResourceNotFoundException"];

fn bus(resource: &Resource) -> &str {
    resource.recorded_str("event_bus_name").unwrap_or("default")
}
