from ..changes import drift, gone, harmless


@harmless('aws_lambda_function.plain["consumer"]')
def settings_saved_unchanged(aws, function):
    aws.lambda_.update_function_configuration(
        FunctionName=function["id"], Timeout=function["timeout"]
    )


@harmless('aws_lambda_function.plain["consumer"]')
def version_published(aws, function):
    aws.lambda_.publish_version(FunctionName=function["id"])


@drift('aws_lambda_function.plain["consumer"]', "code_sha256")
def code_replaced(aws, function):
    aws.lambda_.update_function_code(FunctionName=function["id"], ZipFile=b"other code")


@drift('aws_lambda_function.plain["consumer"]', "reserved_concurrent_executions")
def function_throttled(aws, function):
    aws.lambda_.put_function_concurrency(
        FunctionName=function["id"], ReservedConcurrentExecutions=1
    )


@drift("aws_lambda_function.api", "memory_size", "environment")
def function_edited(aws, function):
    variables = function["environment"][0]["variables"] | {"TOKEN": "canary-another-token"}
    aws.lambda_.update_function_configuration(
        FunctionName=function["id"], MemorySize=1024, Environment={"Variables": variables}
    )


@gone('aws_lambda_function.plain["retired"]')
def function_deleted(aws, function):
    aws.lambda_.delete_function(FunctionName=function["id"])


@drift("aws_lambda_alias.live", "function_version")
def alias_repointed(aws, alias):
    aws.lambda_.update_alias(FunctionName="api", Name=alias["name"], FunctionVersion="$LATEST")


@gone("aws_lambda_alias.preview")
def alias_deleted(aws, alias):
    aws.lambda_.delete_alias(FunctionName="api", Name=alias["name"])


@drift("aws_lambda_permission.events", "source_arn")
def permission_opened_to_every_rule(aws, permission):
    statement = {"FunctionName": "api", "StatementId": permission["id"]}
    aws.lambda_.remove_permission(**statement)
    aws.lambda_.add_permission(
        **statement,
        Action=permission["action"],
        Principal=permission["principal"],
        SourceArn=permission["source_arn"].replace("nightly", "*"),
    )


@gone("aws_lambda_permission.uploads")
def permission_removed(aws, permission):
    aws.lambda_.remove_permission(FunctionName="api", StatementId=permission["id"])


@drift("aws_lambda_event_source_mapping.jobs", "enabled", "batch_size")
def mapping_edited(aws, mapping):
    aws.lambda_.update_event_source_mapping(
        UUID=mapping["id"], FunctionName="consumer", Enabled=False, BatchSize=1
    )


@gone("aws_lambda_event_source_mapping.orders")
def mapping_deleted(aws, mapping):
    aws.lambda_.delete_event_source_mapping(UUID=mapping["id"])


@drift("aws_lambda_function_url.api", "authorization_type", "cors[0].allow_origins")
def url_made_public(aws, url):
    cors = {"AllowOrigins": ["*"], "AllowMethods": url["cors"][0]["allow_methods"]}
    aws.lambda_.update_function_url_config(FunctionName="api", AuthType="NONE", Cors=cors)


@drift("aws_lambda_function_url.consumer", "url_id")
def url_made_again(aws, url):
    aws.lambda_.delete_function_url_config(FunctionName="consumer")
    aws.lambda_.create_function_url_config(
        FunctionName="consumer", AuthType=url["authorization_type"], InvokeMode=url["invoke_mode"]
    )
