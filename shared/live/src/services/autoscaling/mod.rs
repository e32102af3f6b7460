//! EC2 Auto Scaling.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "autoscaling",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    readers: &[],
};
