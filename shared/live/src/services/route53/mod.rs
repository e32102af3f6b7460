//! Route 53.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "route53", namespace: Namespace::Account, rate: Rate { burst: 5, per_second: 4 }, readers: &[] };
