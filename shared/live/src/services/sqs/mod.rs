//! SQS.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "sqs", namespace: Namespace::Region, rate: Rate { burst: 50, per_second: 100 }, readers: &[] };
