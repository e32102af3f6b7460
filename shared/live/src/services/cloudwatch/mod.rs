//! CloudWatch alarms.

mod metric_alarm;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "cloudwatch",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    readers: &[metric_alarm::READER],
};
