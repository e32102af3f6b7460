//! KMS.

mod alias;
mod key;

pub use self::alias::has_alias;
use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "kms",
    namespace: Namespace::Region,
    rate: Rate { burst: 100, per_second: 50 },
    replies: &[
        ("DescribeKey", Shape::Filled("KeyMetadata")),
        ("GetKeyPolicy", Shape::Filled("Policy")),
        ("GetKeyRotationStatus", Shape::Has("KeyRotationEnabled")),
        ("ListAliases", Shape::Has("Aliases")),
        ("ListGrants", Shape::Has("Grants")),
        ("ListKeys", Shape::Has("Keys")),
        ("ListResourceTags", Shape::Has("Tags")),
    ],
    readers: &[alias::READER, key::POLICY, key::READER],
};

const GONE: &[&str] = &["NotFoundException"];
