//! KMS, Secrets Manager and SSM's parameters. No call here returns a value.

use truedrift_normalize::Cause;
use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const KMS: Lister = Lister {
    service: "kms",
    types: &["aws_kms_alias", "aws_kms_grant", "aws_kms_key"],
    actions: &["kms:DescribeKey", "kms:ListAliases", "kms:ListGrants", "kms:ListKeys"],
    absent: &["NotFoundException"],
    list: |aws, found| {
        Box::pin(async move {
            let aliases = found.parents("aws_kms_alias", aliases(aws).await).found.unwrap_or_default();
            let keys = found.each("aws_kms_key", aws, &keys(aws, &aliases).await.into(), described).await;
            _ = found.each("aws_kms_grant", aws, &keys.only(|key| *key.get("managed_by") != true), grants).await;
        })
    },
};

pub const SECRETS_MANAGER: Lister = Lister {
    service: "secretsmanager",
    types: &["aws_secretsmanager_secret"],
    actions: &["secretsmanager:ListSecrets"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_secretsmanager_secret", secrets(aws).await) }),
};

pub const PARAMETERS: Lister = Lister {
    service: "ssm",
    types: &["aws_ssm_parameter"],
    actions: &["ssm:DescribeParameters"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_ssm_parameter", parameters(aws).await) }),
};

/// Only AWS can point an `alias/aws/` at a key.
async fn keys(aws: &Aws, aliases: &[Listed]) -> Objects {
    let reserved = aliases.iter().filter(|alias| alias.import_id.starts_with("alias/aws/"));
    let of_aws = Vec::from_iter(reserved.map(|alias| alias.get("target_key_id").as_str()));
    let keys = paged!(aws.kms().list_keys().limit(1000), keys, next_marker => set_marker, truncated).await?;
    objects!(keys, |it| "aws_kms_key", it.key_id(), {"arn" => it.key_arn(), "managed_by" => of_aws.contains(&it.key_id())})
}

async fn described(aws: Aws, key: Listed) -> Objects {
    if *key.get("managed_by") == true {
        return Ok(vec![key]);
    }
    let reply = match aws.kms().describe_key().key_id(&key.import_id).send().await.map_err(Error::from) {
        // The whole account may describe AWS's own keys, so this is somebody's.
        Err(Error::Refused { unread, .. }) if unread.cause == Cause::Denied => return Ok(vec![key]),
        reply => reply?,
    };
    let staying =
        reply.key_metadata().filter(|it| it.key_state().is_none_or(|state| !state.as_str().ends_with("Deletion")));
    objects!(staying, |it| "aws_kms_key", it.key_id(), {
        "arn" => it.arn(),
        "managed_by" => it.key_manager().is_some_and(|manager| manager.as_str() == "AWS"),
    })
}

async fn grants(aws: Aws, key: Listed) -> Objects {
    let key = &key.import_id;
    let grants = paged!(aws.kms().list_grants().key_id(key), grants, next_marker => set_marker, truncated).await?;
    objects!(grants, |it| "aws_kms_grant", it.grant_id().map(|id| format!("{key}:{id}")), {
        "key_id" => key,
        "grant_id" => it.grant_id(),
        "grantee" => it.grantee_principal(),
        "function_arn" => it.constraints().and_then(|held| held.encryption_context_equals()?.get("aws:lambda:FunctionArn")),
    })
}

async fn aliases(aws: &Aws) -> Objects {
    let aliases = paged!(aws.kms().list_aliases(), aliases, next_marker => set_marker, truncated).await?;
    objects!(aliases, |it| "aws_kms_alias", it.alias_name(), {
        "name" => it.alias_name(),
        "arn" => it.alias_arn(),
        "target_key_id" => it.target_key_id(),
    })
}

async fn secrets(aws: &Aws) -> Objects {
    let secrets = paged!(aws.secretsmanager().list_secrets(), secret_list).await?;
    objects!(secrets.iter().filter(|it| it.deleted_date().is_none()), |it| "aws_secretsmanager_secret", it.arn(), {
        "name" => it.name(),
        "managed_by" => it.owning_service(),
        "primary_region" => it.primary_region(),
        "tags" => tags!(it.tags()),
    })
}

async fn parameters(aws: &Aws) -> Objects {
    let parameters = paged!(aws.ssm().describe_parameters().max_results(50), parameters).await?;
    objects!(parameters, |it| "aws_ssm_parameter", it.name(), {"name" => it.name(), "arn" => it.arn()})
}
