//! Elastic Load Balancing.

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "elasticloadbalancingv2",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    readers: &[],
};
