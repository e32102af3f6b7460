use aws_sdk_lambda::operation::get_event_source_mapping::GetEventSourceMappingOutput;
use aws_sdk_lambda::types::KafkaSchemaRegistryConfig;

use super::{GONE, unless_withheld};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lambda_event_source_mapping"],
    actions: &["lambda:GetEventSourceMapping", "lambda:ListTags"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(CREATION_ONLY, &["self_managed_event_source", "starting_position", "starting_position_timestamp"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.lambda().get_event_source_mapping().uuid(resource.id()?);
    let (mapping, tags) = futures::join!(request.send(), tags(aws, resource));
    let mapping = mapping?;
    if mapping.state() == Some("Deleting") {
        return Err(Error::Gone);
    }
    settled(mapping.state(), &["Creating", "Updating"])?;
    let by_name = resource.recorded_str("function_name").is_some_and(|function| !function.starts_with("arn:"));
    let function = mapping.function_arn().map(|arn| match arn.split_once(":function:") {
        Some((_, name)) if by_name => name,
        _ => arn,
    });
    Ok(attributes(&mapping, function, tags))
}

/// A mapping has tags since it has an ARN.
async fn tags(aws: &Aws, resource: &Resource) -> Result<Option<Value>> {
    let Some(arn) = resource.recorded_str("arn") else { return Ok(None) };
    Ok(Some(map(aws.lambda().list_tags().resource(arn).send().await?.tags().into_iter().flatten())))
}

table! {
    const COMPARED = fn attributes(
        mapping: &GetEventSourceMappingOutput,
        function: Option<&str>,
        tags: Result<Option<Value>>,
    ) {
        "amazon_managed_kafka_event_source_config" => block(mapping.amazon_managed_kafka_event_source_config(), |msk| {
            kafka(msk.consumer_group_id(), msk.schema_registry_config())
        }),
        "batch_size" => mapping.batch_size(),
        "bisect_batch_on_function_error" => mapping.bisect_batch_on_function_error(),
        "destination_config" => block(mapping.destination_config(), |config| object! {
            "on_failure" => block(config.on_failure(), |target| object! { "destination_arn" => target.destination() }),
        }),
        "document_db_event_source_config" => block(mapping.document_db_event_source_config(), |config| object! {
            "collection_name" => config.collection_name(),
            "database_name" => config.database_name(),
            "full_document" => config.full_document(),
        }),
        "enabled" => matches!(mapping.state(), Some("Enabled" | "Enabling")),
        "event_source_arn" => mapping.event_source_arn(),
        "filter_criteria" => unless_withheld(
            mapping.filter_criteria_error().is_some(),
            "Lambda could not decrypt the filters: it needs kms:Decrypt on the mapping's key",
            block(mapping.filter_criteria(), |criteria| object! {
                "filter" => blocks(criteria.filters(), |filter| object! { "pattern" => filter.pattern() }),
            }),
        ),
        "function_name" => function,
        "function_response_types" => mapping.function_response_types(),
        "kms_key_arn" => mapping.kms_key_arn(),
        "maximum_batching_window_in_seconds" => mapping.maximum_batching_window_in_seconds(),
        "maximum_record_age_in_seconds" => mapping.maximum_record_age_in_seconds(),
        "maximum_retry_attempts" => mapping.maximum_retry_attempts(),
        "metrics_config" => block(mapping.metrics_config(), |config| object! { "metrics" => config.metrics() }),
        "parallelization_factor" => mapping.parallelization_factor(),
        "provisioned_poller_config" => block(mapping.provisioned_poller_config(), |config| object! {
            "maximum_pollers" => config.maximum_pollers(),
            "minimum_pollers" => config.minimum_pollers(),
            "poller_group_name" => config.poller_group_name(),
        }),
        "queues" => mapping.queues(),
        "scaling_config" => block(mapping.scaling_config(), |config| object! {
            "maximum_concurrency" => config.maximum_concurrency(),
        }),
        "self_managed_kafka_event_source_config" => block(mapping.self_managed_kafka_event_source_config(), |config| {
            kafka(config.consumer_group_id(), config.schema_registry_config())
        }),
        "source_access_configuration" => blocks(mapping.source_access_configurations(), |access| object! {
            "type" => access.r#type(),
            "uri" => access.uri(),
        }),
        "tags" => tags.map(returned),
        "topics" => mapping.topics(),
        "tumbling_window_in_seconds" => mapping.tumbling_window_in_seconds(),
    }
}

fn kafka(consumer_group: Option<&str>, registry: Option<&KafkaSchemaRegistryConfig>) -> Value {
    object! {
        "consumer_group_id" => consumer_group,
        "schema_registry_config" => block(registry, |registry| object! {
            "access_config" => blocks(registry.access_configs(), |access| object! {
                "type" => access.r#type(),
                "uri" => access.uri(),
            }),
            "event_record_format" => registry.event_record_format(),
            "schema_registry_uri" => registry.schema_registry_uri(),
            "schema_validation_config" => blocks(registry.schema_validation_configs(), |validation| object! {
                "attribute" => validation.attribute(),
            }),
        }),
    }
}
