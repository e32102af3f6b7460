//! CloudTrail. No reader looks at an event.

mod selectors;
mod trail;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudtrail",
    namespace: Namespace::Region,
    rate: Rate { burst: 10, per_second: 5 },
    replies: &[
        ("DescribeTrails", Shape::Has("trailList")),
        ("GetEventSelectors", Shape::Has("AdvancedEventSelectors|EventSelectors")),
        ("GetInsightSelectors", Shape::Has("InsightSelectors|TrailARN")),
        ("GetTrail", Shape::Filled("Trail")),
        ("GetTrailStatus", Shape::Has("IsLogging")),
        ("ListTags", Shape::Has("ResourceTagList")),
        ("LookupEvents", Shape::Whole),
    ],
    readers: &[trail::READER],
};
