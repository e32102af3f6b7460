//! CloudWatch Logs.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudwatchlogs",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    readers: &[],
};
