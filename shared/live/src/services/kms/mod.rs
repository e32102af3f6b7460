//! KMS.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "kms", namespace: Namespace::Region, rate: Rate { burst: 50, per_second: 50 }, readers: &[] };
