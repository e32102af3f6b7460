//! EventBridge.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "eventbridge",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 25 },
    readers: &[],
};
