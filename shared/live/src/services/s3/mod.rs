//! S3.

use crate::reader::*;

pub const SERVICE: Service =
    Service { name: "s3", namespace: Namespace::World, rate: Rate { burst: 50, per_second: 200 }, readers: &[] };
