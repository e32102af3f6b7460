//! CloudFormation. It has no reader: a sweep asks it what its stacks own.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudformation",
    namespace: Namespace::Region,
    rate: Rate { burst: 10, per_second: 5 },
    replies: &[
        ("ListStackResources", Shape::Has("StackResourceSummaries")),
        ("ListStacks", Shape::Has("StackSummaries")),
    ],
    readers: &[],
};
