//! ECR.

mod policies;
mod repository;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "ecr",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 15 },
    readers: &[policies::LIFECYCLE, policies::PERMISSIONS, repository::READER],
};
