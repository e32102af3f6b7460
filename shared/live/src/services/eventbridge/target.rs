use aws_sdk_eventbridge::types::{AssignPublicIp, EcsParameters, Target};

use super::{GONE, bus};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_cloudwatch_event_target"],
    actions: &["events:ListTargetsByRule"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["event_bus_name", "rule"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.required("target_id")?;
    let targets = aws.batch_within(bus(resource), 1, list_targets).all(resource.required("rule")?).await?;
    Ok(attributes(targets.iter().find(|target| target.id() == id).ok_or(Error::Gone)?))
}

async fn list_targets(aws: Aws, bus: String, rules: Vec<String>) -> Result<Vec<(String, Target)>> {
    let rule = rules.concat();
    let request = aws.eventbridge().list_targets_by_rule().event_bus_name(bus).rule(&rule);
    let targets = paged!(request, targets).await?;
    Ok(targets.into_iter().map(|target| (rule.clone(), target)).collect())
}

table! {
    const COMPARED = fn attributes(target: &Target) {
        "appsync_target" => block(target.app_sync_parameters(), |appsync| object! {
            "graphql_operation" => appsync.graph_ql_operation(),
        }),
        "arn" => target.arn(),
        "batch_target" => block(target.batch_parameters(), |batch| object! {
            "array_size" => batch.array_properties().map(|array| array.size()),
            "job_attempts" => batch.retry_strategy().map(|retries| retries.attempts()),
            "job_definition" => batch.job_definition(),
            "job_name" => batch.job_name(),
        }),
        "dead_letter_config" => block(target.dead_letter_config(), |queue| object! { "arn" => queue.arn() }),
        "ecs_target" => block(target.ecs_parameters(), ecs_target),
        "http_target" => block(target.http_parameters(), |http| object! {
            "header_parameters" => http.header_parameters(),
            "path_parameter_values" => http.path_parameter_values(),
            "query_string_parameters" => http.query_string_parameters(),
        }),
        "input" => target.input(),
        "input_path" => target.input_path(),
        "input_transformer" => block(target.input_transformer(), |transformer| object! {
            "input_paths" => transformer.input_paths_map(),
            "input_template" => transformer.input_template(),
        }),
        "kinesis_target" => block(target.kinesis_parameters(), |kinesis| object! {
            "partition_key_path" => kinesis.partition_key_path(),
        }),
        "redshift_target" => block(target.redshift_data_parameters(), |redshift| object! {
            "database" => redshift.database(),
            "db_user" => redshift.db_user(),
            "secrets_manager_arn" => redshift.secret_manager_arn(),
            "sql" => redshift.sql(),
            "statement_name" => redshift.statement_name(),
            "with_event" => redshift.with_event(),
        }),
        "retry_policy" => block(target.retry_policy(), |retries| object! {
            "maximum_event_age_in_seconds" => retries.maximum_event_age_in_seconds(),
            "maximum_retry_attempts" => retries.maximum_retry_attempts(),
        }),
        "role_arn" => target.role_arn(),
        "run_command_targets" => blocks(
            target.run_command_parameters().into_iter().flat_map(|command| command.run_command_targets()),
            |instances| object! { "key" => instances.key(), "values" => instances.values() },
        ),
        "sagemaker_pipeline_target" => block(target.sage_maker_pipeline_parameters(), |pipeline| object! {
            "pipeline_parameter_list" => blocks(pipeline.pipeline_parameter_list(), |parameter| object! {
                "name" => parameter.name(),
                "value" => parameter.value(),
            }),
        }),
        "sqs_target" => block(target.sqs_parameters(), |sqs| object! { "message_group_id" => sqs.message_group_id() }),
        "target_id" => target.id(),
    }
}

fn ecs_target(task: &EcsParameters) -> Value {
    let vpc = task.network_configuration().and_then(|network| network.awsvpc_configuration());
    object! {
        "capacity_provider_strategy" => blocks(task.capacity_provider_strategy(), |item| object! {
            "base" => item.base(),
            "capacity_provider" => item.capacity_provider(),
            "weight" => item.weight(),
        }),
        "enable_ecs_managed_tags" => task.enable_ecs_managed_tags(),
        "enable_execute_command" => task.enable_execute_command(),
        "group" => task.group(),
        "launch_type" => task.launch_type(),
        "network_configuration" => block(vpc, |vpc| object! {
            "assign_public_ip" => vpc.assign_public_ip() == Some(&AssignPublicIp::Enabled),
            "security_groups" => vpc.security_groups(),
            "subnets" => vpc.subnets(),
        }),
        "ordered_placement_strategy" => blocks(task.placement_strategy(), |strategy| object! {
            "field" => strategy.field(),
            "type" => strategy.r#type(),
        }),
        "placement_constraint" => blocks(task.placement_constraints(), |constraint| object! {
            "expression" => constraint.expression(),
            "type" => constraint.r#type(),
        }),
        "platform_version" => task.platform_version(),
        "propagate_tags" => task.propagate_tags(),
        "tags" => map(task.tags().iter().map(|tag| (tag.key(), tag.value()))),
        "task_count" => task.task_count(),
        "task_definition_arn" => task.task_definition_arn(),
    }
}
