use aws_sdk_lambda::operation::get_function::GetFunctionOutput;
use aws_sdk_lambda::types::{FunctionConfiguration, SnapStartApplyOn};

use super::{GONE, unless_withheld};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lambda_function"],
    actions: &["lambda:GetFunction", "lambda:GetFunctionCodeSigningConfig", "lambda:ListTags"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["function_name"]),
        (
            "says where the code came from; a change shows in code_sha256",
            &["filename", "s3_bucket", "s3_key", "s3_object_version"],
        ),
        (
            PROVIDER_ONLY,
            &["publish", "publish_to", "replace_security_groups_on_destroy", "replacement_security_group_ids"],
        ),
    ],
    note: Some(
        "source_code_hash stands in for code_sha256 in states that lack it. code_signing_config_arn is read only where \
         the state has one. Variables under a customer's key are unchecked unless you also grant kms:Decrypt.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.lambda().get_function().function_name(resource.id()?);
    let (reply, signing) = futures::join!(request.send(), code_signing(aws, resource));
    let reply = reply?;
    let function = reply.configuration().ok_or(Error::Gone)?;
    settled(function.state(), &["Pending", "Deleting"])?;
    settled(function.last_update_status(), &["InProgress"])?;

    let image = reply.code().and_then(|code| code.image_uri());
    // Another image is one change, although it has another digest too.
    let hash = function.code_sha256().filter(|_| image == resource.recorded_str("image_uri"));
    let code = match resource.recorded_str("code_sha256") {
        Some(_) => Code { image, hash, legacy_hash: None, signing },
        None => Code { image, hash: None, legacy_hash: hash, signing },
    };
    Ok(attributes(&reply, function, code))
}

struct Code<'a> {
    image: Option<&'a str>,
    hash: Option<&'a str>,
    /// Before the provider had `code_sha256`, it wrote the live hash over `source_code_hash`.
    legacy_hash: Option<&'a str>,
    signing: Result<Option<String>>,
}

async fn code_signing(aws: &Aws, resource: &Resource) -> Result<Option<String>> {
    if resource.recorded_str("code_signing_config_arn").is_none() {
        return Ok(None);
    }
    let reply = aws.lambda().get_function_code_signing_config().function_name(resource.id()?).send().await?;
    Ok(Some(reply.code_signing_config_arn))
}

table! {
    const COMPARED = fn attributes(reply: &GetFunctionOutput, function: &FunctionConfiguration, code: Code) {
        "architectures" => function.architectures(),
        "capacity_provider_config" => capacity_provider(function),
        "code_sha256" => returned(code.hash),
        "code_signing_config_arn" => code.signing.map(returned),
        "dead_letter_config" => block(function.dead_letter_config().and_then(|config| config.target_arn()), |arn| {
            object! { "target_arn" => arn }
        }),
        "description" => function.description(),
        "durable_config" => block(function.durable_config(), |config| object! {
            "execution_timeout" => config.execution_timeout(),
            "retention_period" => config.retention_period_in_days(),
        }),
        "environment" => unless_withheld(
            function.environment().is_some_and(|environment| environment.error().is_some()),
            "Lambda could not decrypt the variables: it needs kms:Decrypt on the function's key",
            block(function.environment(), |environment| object! { "variables" => environment.variables() }),
        ),
        "ephemeral_storage" => block(function.ephemeral_storage(), |storage| object! { "size" => storage.size() }),
        "file_system_config" => blocks(function.file_system_configs(), |config| object! {
            "arn" => config.arn(),
            "local_mount_path" => config.local_mount_path(),
        }),
        "handler" => function.handler(),
        "image_config" => image_config(function),
        "image_uri" => code.image,
        "kms_key_arn" => function.kms_key_arn(),
        "layers" => list(function.layers().iter().map(|layer| layer.arn())),
        "logging_config" => block(function.logging_config(), |config| object! {
            "application_log_level" => config.application_log_level(),
            "log_format" => config.log_format(),
            "log_group" => config.log_group(),
            "system_log_level" => config.system_log_level(),
        }),
        "memory_size" => function.memory_size(),
        "package_type" => function.package_type(),
        "reserved_concurrent_executions" =>
            reply.concurrency().and_then(|limit| limit.reserved_concurrent_executions()).unwrap_or(-1),
        "role" => function.role(),
        "runtime" => function.runtime(),
        "snap_start" => snap_start(function),
        "source_code_hash" => returned(code.legacy_hash),
        "source_kms_key_arn" => reply.code().and_then(|code| code.source_kms_key_arn()),
        "tags" => unless_withheld(
            reply.tags_error().is_some(),
            "GetFunction withheld the tags: it needs lambda:ListTags",
            map(reply.tags().into_iter().flatten()),
        ),
        "tenancy_config" => block(function.tenancy_config(), |config| object! {
            "tenant_isolation_mode" => config.tenant_isolation_mode(),
        }),
        "timeout" => function.timeout(),
        "tracing_config" => vec![object! {
            "mode" => function.tracing_config().and_then(|config| config.mode()).map_or("PassThrough", AsRef::as_ref),
        }],
        "vpc_config" => vpc_config(function),
    }
}

fn capacity_provider(function: &FunctionConfiguration) -> Value {
    block(function.capacity_provider_config(), |config| {
        let instances = config.lambda_managed_instances_capacity_provider_config();
        object! {
            "lambda_managed_instances_capacity_provider_config" => block(instances, |instances| object! {
                "capacity_provider_arn" => instances.capacity_provider_arn(),
                "execution_environment_memory_gib_per_vcpu" => instances.execution_environment_memory_gib_per_v_cpu(),
                "per_execution_environment_max_concurrency" => instances.per_execution_environment_max_concurrency(),
            }),
        }
    })
}

fn image_config(function: &FunctionConfiguration) -> Result<Value> {
    let reply = function.image_config_response();
    let config = block(reply.and_then(|reply| reply.image_config()), |config| {
        object! {
            "command" => config.command(),
            "entry_point" => config.entry_point(),
            "working_directory" => config.working_directory(),
        }
    });
    unless_withheld(
        reply.is_some_and(|reply| reply.error().is_some()),
        "GetFunction withheld the image's settings",
        config,
    )
}

fn snap_start(function: &FunctionConfiguration) -> Value {
    let apply_on = function.snap_start().and_then(|snap_start| snap_start.apply_on());
    block(
        apply_on.filter(|&apply_on| *apply_on != SnapStartApplyOn::None),
        |apply_on| object! { "apply_on" => apply_on },
    )
}

/// A function that has left its VPC keeps a block without members.
fn vpc_config(function: &FunctionConfiguration) -> Value {
    let config =
        function.vpc_config().filter(|vpc| !vpc.subnet_ids().is_empty() || !vpc.security_group_ids().is_empty());
    block(config, |vpc| {
        object! {
            "ipv6_allowed_for_dual_stack" => vpc.ipv6_allowed_for_dual_stack(),
            "security_group_ids" => vpc.security_group_ids(),
            "subnet_ids" => vpc.subnet_ids(),
        }
    })
}
