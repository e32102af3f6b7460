//! Secrets Manager. No call here returns a secret's value.

mod secret;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "secretsmanager",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 40 },
    replies: &[("DescribeSecret", Shape::Filled("ARN|Name")), ("GetResourcePolicy", Shape::Filled("ARN|Name"))],
    readers: &[secret::POLICY, secret::READER],
};
