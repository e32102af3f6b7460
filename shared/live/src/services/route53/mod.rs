//! Route 53.

pub mod name;
mod record;
mod zone;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "route53",
    namespace: Namespace::Account,
    // The whole account has five a second.
    rate: Rate { burst: 5, per_second: 4 },
    replies: &[
        ("GetHostedZone", Shape::Filled("HostedZone")),
        ("ListHostedZones", Shape::Has("HostedZones")),
        ("ListResourceRecordSets", Shape::Has("ResourceRecordSets")),
        ("ListTagsForResources", Shape::Has("ResourceTagSets")),
    ],
    readers: &[record::READER, zone::READER],
};
