//! Systems Manager. No call here decrypts a value.

mod parameter;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "ssm",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    replies: &[
        ("DescribeParameters", Shape::Has("Parameters")),
        ("GetParameters", Shape::Has("Parameters")),
        ("ListTagsForResource", Shape::Has("TagList")),
    ],
    readers: &[parameter::READER],
};
