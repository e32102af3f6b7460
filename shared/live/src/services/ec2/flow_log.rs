use aws_sdk_ec2::types::FlowLog;

use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_flow_log"],
    actions: &["ec2:DescribeFlowLogs"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let log = describe::flow_log(aws, resource.id()?).await?;
    Ok(attributes(&log, log.resource_id().unwrap_or_default()))
}

/// The id of what is logged, if it is of this kind.
fn if_of_kind<'a>(id: &'a str, kind: &str) -> Option<&'a str> {
    (id.rsplit_once('-')?.0 == kind).then_some(id)
}

table! {
    const COMPARED = fn attributes(log: &FlowLog, logged: &str) {
        "deliver_cross_account_role" => log.deliver_cross_account_role(),
        "destination_options" => block(log.destination_options(), |options| object! {
            "file_format" => options.file_format(),
            "hive_compatible_partitions" => options.hive_compatible_partitions(),
            "per_hour_partition" => options.per_hour_partition(),
        }),
        "eni_id" => if_of_kind(logged, "eni"),
        "iam_role_arn" => log.deliver_logs_permission_arn(),
        // A log that was created with the name of its log group has no ARN here.
        "log_destination" => returned(log.log_destination().filter(|arn| !arn.is_empty())),
        "log_destination_type" => log.log_destination_type(),
        "log_format" => log.log_format(),
        "max_aggregation_interval" => log.max_aggregation_interval(),
        "regional_nat_gateway_id" => if_of_kind(logged, "nat"),
        "subnet_id" => if_of_kind(logged, "subnet"),
        "tags" => tags(log.tags()),
        "traffic_type" => when(!logged.starts_with("tgw-"), log.traffic_type()),
        "transit_gateway_attachment_id" => if_of_kind(logged, "tgw-attach"),
        "transit_gateway_id" => if_of_kind(logged, "tgw"),
        "vpc_id" => if_of_kind(logged, "vpc"),
    }
}
