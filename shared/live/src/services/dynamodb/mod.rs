//! DynamoDB.

mod indexes;
mod table;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "dynamodb",
    namespace: Namespace::Region,
    // DescribeTimeToLive, DescribeContinuousBackups and ListTagsOfResource each allow 10 a second.
    rate: Rate { burst: 40, per_second: 30 },
    replies: &[
        ("DescribeContinuousBackups", Shape::Filled("ContinuousBackupsDescription")),
        ("DescribeTable", Shape::Filled("Table")),
        ("DescribeTimeToLive", Shape::Filled("TimeToLiveDescription")),
        ("ListTables", Shape::Has("TableNames")),
        ("ListTagsOfResource", Shape::Has("Tags")),
    ],
    readers: &[table::READER],
};
