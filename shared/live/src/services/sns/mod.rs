//! SNS.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "sns", namespace: Namespace::Region, rate: Rate { burst: 50, per_second: 25 }, readers: &[] };
