//! RDS.

mod subnet_group;

use aws_sdk_rds::types::Tag;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "rds",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    readers: &[subnet_group::READER],
};

fn tags(tags: &[Tag]) -> Value {
    map(tags.iter().map(|tag| (tag.key(), tag.value())))
}

async fn tags_of(aws: &Aws, arn: Option<&str>) -> Result<Value> {
    Ok(tags(aws.rds().list_tags_for_resource().set_resource_name(arn.map(str::to_owned)).send().await?.tag_list()))
}
