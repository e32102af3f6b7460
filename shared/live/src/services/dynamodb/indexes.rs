//! The keys, capacity and indexes of a table.

use aws_sdk_dynamodb::types::{
    GlobalSecondaryIndexDescription, KeySchemaElement, KeyType, LocalSecondaryIndexDescription, OnDemandThroughput,
};

use crate::reader::*;

/// The only key of this type. A global index can have several, which then show in its `key_schema` alone.
pub fn key(schema: &[KeySchemaElement], kind: KeyType) -> Option<&str> {
    let mut keys = schema.iter().filter(|key| *key.key_type() == kind);
    keys.next().filter(|_| keys.next().is_none()).map(KeySchemaElement::attribute_name)
}

pub fn on_demand(limits: Option<&OnDemandThroughput>) -> Value {
    block(limits, |limits| {
        object! {
            "max_read_request_units" => limits.max_read_request_units(),
            "max_write_request_units" => limits.max_write_request_units(),
        }
    })
}

pub fn global(index: &GlobalSecondaryIndexDescription) -> Value {
    object! {
        "hash_key" => key(index.key_schema(), KeyType::Hash),
        "key_schema" => blocks(index.key_schema(), |key| object! {
            "attribute_name" => key.attribute_name(),
            "key_type" => key.key_type(),
        }),
        "name" => index.index_name(),
        "non_key_attributes" => index.projection().map(|projection| projection.non_key_attributes()),
        "on_demand_throughput" => on_demand(index.on_demand_throughput()),
        "projection_type" => index.projection().and_then(|projection| projection.projection_type()),
        "range_key" => key(index.key_schema(), KeyType::Range),
        "read_capacity" => index.provisioned_throughput().and_then(|capacity| capacity.read_capacity_units()),
        "write_capacity" => index.provisioned_throughput().and_then(|capacity| capacity.write_capacity_units()),
    }
}

pub fn local(index: &LocalSecondaryIndexDescription) -> Value {
    object! {
        "name" => index.index_name(),
        "non_key_attributes" => index.projection().map(|projection| projection.non_key_attributes()),
        "projection_type" => index.projection().and_then(|projection| projection.projection_type()),
        "range_key" => key(index.key_schema(), KeyType::Range),
    }
}
