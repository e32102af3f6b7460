//! ECR.

mod policies;
mod repository;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "ecr",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 15 },
    replies: &[
        ("DescribeRepositories", Shape::Has("repositories")),
        ("GetLifecyclePolicy", Shape::Filled("lifecyclePolicyText")),
        ("GetRepositoryPolicy", Shape::Filled("policyText")),
        ("ListTagsForResource", Shape::Has("tags")),
    ],
    readers: &[policies::LIFECYCLE, policies::PERMISSIONS, repository::READER],
};
