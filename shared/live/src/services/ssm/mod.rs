//! SSM.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "ssm", namespace: Namespace::Region, rate: Rate { burst: 20, per_second: 5 }, readers: &[] };
