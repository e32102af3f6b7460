//! Application Auto Scaling.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "applicationautoscaling",
    namespace: Namespace::Region,
    rate: Rate { burst: 30, per_second: 10 },
    readers: &[],
};
