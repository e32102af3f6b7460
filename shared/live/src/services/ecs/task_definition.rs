use std::sync::{Arc, OnceLock};

use aws_sdk_ecs::config::interceptors::AfterDeserializationInterceptorContextRef;
use aws_sdk_ecs::config::{ConfigBag, Intercept, RuntimeComponents};
use aws_sdk_ecs::error::{BoxError, ProvideErrorMetadata};
use aws_sdk_ecs::types::{Tag, TaskDefinition, TaskDefinitionField, TaskDefinitionStatus, Volume};

use super::tags;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ecs_task_definition"],
    actions: &["ecs:DescribeTaskDefinition"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["track_latest"])],
    note: Some(
        "A revision cannot be edited, so container_definitions is compared only if track_latest finds a newer one.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.required("arn")?;
    let wanted = if *resource.recorded_value("track_latest") == true { resource.required("family")? } else { arn };
    let containers = Containers::default();
    let request = aws.ecs().describe_task_definition().task_definition(wanted).include(TaskDefinitionField::Tags);
    let reply = match request.customize().interceptor(containers.clone()).send().await {
        // Its code, `ClientException`, has other causes too.
        Err(error) if error.message().is_some_and(|text| text.starts_with("Unable to describe task definition")) => {
            return Err(Error::Gone);
        }
        reply => reply?,
    };
    let definition = reply.task_definition().ok_or(Error::Gone)?;
    if matches!(definition.status(), Some(TaskDefinitionStatus::Inactive | TaskDefinitionStatus::DeleteInProgress)) {
        return Err(Error::Gone);
    }
    let newer_containers = containers.0.get().filter(|_| definition.task_definition_arn() != Some(arn));
    Ok(attributes(definition, newer_containers, reply.tags()))
}

/// Keeps the reply's own JSON for the containers. That is the form a state has, and the SDK cannot write it.
#[derive(Clone, Debug, Default)]
struct Containers(Arc<OnceLock<String>>);

impl Intercept for Containers {
    fn name(&self) -> &'static str {
        "Containers"
    }

    fn read_after_deserialization(
        &self,
        context: &AfterDeserializationInterceptorContextRef<'_>,
        _: &RuntimeComponents,
        _: &mut ConfigBag,
    ) -> Result<(), BoxError> {
        let reply = context.response().body().bytes().and_then(|body| serde_json::from_slice::<Value>(body).ok());
        if let Some(containers) = reply.as_ref().and_then(|reply| reply.pointer("/taskDefinition/containerDefinitions"))
        {
            self.0.get_or_init(|| containers.to_string());
        }
        Ok(())
    }
}

table! {
    const COMPARED = fn attributes(definition: &TaskDefinition, containers: Option<&String>, live_tags: &[Tag]) {
        "container_definitions" => returned(containers),
        "cpu" => definition.cpu(),
        "enable_fault_injection" => definition.enable_fault_injection(),
        "ephemeral_storage" => block(definition.ephemeral_storage(), |storage| object! {
            "size_in_gib" => storage.size_in_gib(),
        }),
        "execution_role_arn" => definition.execution_role_arn(),
        "family" => definition.family(),
        "ipc_mode" => definition.ipc_mode(),
        "memory" => definition.memory(),
        "network_mode" => definition.network_mode(),
        "pid_mode" => definition.pid_mode(),
        "placement_constraints" => blocks(definition.placement_constraints(), |constraint| object! {
            "expression" => constraint.expression(),
            "type" => constraint.r#type(),
        }),
        "proxy_configuration" => block(definition.proxy_configuration(), |proxy| object! {
            "container_name" => proxy.container_name(),
            "properties" => map(proxy.properties().iter().map(|property| (property.name(), property.value()))),
            "type" => proxy.r#type(),
        }),
        "requires_compatibilities" => definition.requires_compatibilities(),
        "runtime_platform" => block(definition.runtime_platform(), |platform| object! {
            "cpu_architecture" => platform.cpu_architecture(),
            "operating_system_family" => platform.operating_system_family(),
        }),
        "tags" => tags(live_tags),
        "task_role_arn" => definition.task_role_arn(),
        "volume" => blocks(definition.volumes(), volume),
    }
}

fn volume(volume: &Volume) -> Value {
    let fsx = volume.fsx_windows_file_server_volume_configuration();
    object! {
        "configure_at_launch" => volume.configured_at_launch(),
        "docker_volume_configuration" => block(volume.docker_volume_configuration(), |docker| object! {
            "autoprovision" => docker.autoprovision(),
            "driver" => docker.driver(),
            "driver_opts" => docker.driver_opts(),
            "labels" => docker.labels(),
            "scope" => docker.scope(),
        }),
        "efs_volume_configuration" => block(volume.efs_volume_configuration(), |efs| object! {
            "authorization_config" => block(efs.authorization_config(), |authorization| object! {
                "access_point_id" => authorization.access_point_id(),
                "iam" => authorization.iam(),
            }),
            "file_system_id" => efs.file_system_id(),
            "root_directory" => efs.root_directory(),
            "transit_encryption" => efs.transit_encryption(),
            "transit_encryption_port" => efs.transit_encryption_port(),
        }),
        "fsx_windows_file_server_volume_configuration" => block(fsx, |fsx| object! {
            "authorization_config" => block(fsx.authorization_config(), |authorization| object! {
                "credentials_parameter" => authorization.credentials_parameter(),
                "domain" => authorization.domain(),
            }),
            "file_system_id" => fsx.file_system_id(),
            "root_directory" => fsx.root_directory(),
        }),
        "host_path" => volume.host().and_then(|host| host.source_path()),
        "name" => volume.name(),
        "s3files_volume_configuration" => block(volume.s3files_volume_configuration(), |files| object! {
            "access_point_arn" => files.access_point_arn(),
            "file_system_arn" => files.file_system_arn(),
            "root_directory" => files.root_directory(),
            "transit_encryption_port" => files.transit_encryption_port(),
        }),
    }
}
