//! Lambda.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "lambda", namespace: Namespace::Region, rate: Rate { burst: 30, per_second: 12 }, readers: &[] };
