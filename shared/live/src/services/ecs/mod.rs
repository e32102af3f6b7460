//! ECS.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "ecs", namespace: Namespace::Region, rate: Rate { burst: 50, per_second: 20 }, readers: &[] };
