//! DynamoDB and Keyspaces.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const BY_NAME: Parent = Parent { types: "aws_dynamodb_table", key: "name" };
const INDEX: &str = "aws_dynamodb_global_secondary_index";

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_dynamodb_table", &[
            at("table_class", Default("STANDARD")),
            at("billing_mode", Default("PROVISIONED")),
            at("point_in_time_recovery.recovery_period_in_days", Default("35")),
            at("*on_demand_throughput.max_*_request_units", Default("-1")),
            at("*read_capacity|*write_capacity", OffWhen { switch: "billing_mode", is: "PAY_PER_REQUEST" }),
            at("*warm_throughput*", MovesWhen { attribute: "billing_mode", is: "PAY_PER_REQUEST" }),
            at("read_capacity", Scaled { dimension: "dynamodb:table:ReadCapacityUnits", resource_id: "table/{name}" }),
            at("write_capacity", Scaled { dimension: "dynamodb:table:WriteCapacityUnits", resource_id: "table/{name}" }),
            at("global_secondary_index.read_capacity", Scaled {
                dimension: "dynamodb:index:ReadCapacityUnits",
                resource_id: "table/{name}/index/{index}",
            }),
            at("global_secondary_index.write_capacity", Scaled {
                dimension: "dynamodb:index:WriteCapacityUnits",
                resource_id: "table/{name}/index/{index}",
            }),
            at("attribute", Follows(&["global_secondary_index"])),
        ]).judged_by("aws_appautoscaling_target"),
        about("aws_dynamodb_table_item", &[at("item.*.SS|item.*.NS|item.*.BS", OrderFree), at("item", Secret)]),
        about("aws_keyspaces_table", &[
            at("capacity_specification.read_capacity_units", Scaled {
                dimension: "cassandra:table:ReadCapacityUnits",
                resource_id: "keyspace/{keyspace_name}/table/{table_name}",
            }),
            at("capacity_specification.write_capacity_units", Scaled {
                dimension: "cassandra:table:WriteCapacityUnits",
                resource_id: "keyspace/{keyspace_name}/table/{table_name}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
    ],
    families: &[
        Parent { types: "aws_dynamodb_table", key: "arn" }.members("replica", Member::Field(&["region_name"]), &[
            adds("aws_dynamodb_table_replica", "global_table_arn", &["region"])
                .holding(&[same("point_in_time_recovery|deletion_protection_enabled")]),
        ]),
        BY_NAME.members("global_secondary_index", Member::Field(&["name"]), &[
            adds(INDEX, "table_name", &["index_name"]).holding(&[held("projection_type|non_key_attributes", &["projection"])]),
        ]),
        BY_NAME.mirror("attribute", &[sets(INDEX, "table_name").holding(&[implied("attribute")])]),
    ],
};
