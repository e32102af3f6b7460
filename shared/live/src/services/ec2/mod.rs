//! EC2.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "ec2", namespace: Namespace::Region, rate: Rate { burst: 80, per_second: 15 }, readers: &[] };
