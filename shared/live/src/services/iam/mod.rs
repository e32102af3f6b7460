//! IAM.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "iam", namespace: Namespace::Account, rate: Rate { burst: 60, per_second: 15 }, readers: &[] };
