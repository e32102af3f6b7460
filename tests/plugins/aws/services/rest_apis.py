from oracle.changes import drift, gone

NOT_ON_MOTO = {
    "aws_api_gateway_deployment": "it cannot be updated, and a deleted one gives HTTP 500"
}


def replacing(path, value):
    return [{"op": "replace", "path": path, "value": value}]


def method_of(resource):
    return {
        "restApiId": resource["rest_api_id"],
        "resourceId": resource["resource_id"],
        "httpMethod": resource["http_method"],
    }


@drift("aws_api_gateway_rest_api.shop", "description")
def api_described(aws, api):
    aws.apigateway.update_rest_api(
        restApiId=api["id"], patchOperations=replacing("/description", "Do not use")
    )


@gone('aws_api_gateway_resource.path["retired"]')
def path_deleted(aws, path):
    aws.apigateway.delete_resource(restApiId=path["rest_api_id"], resourceId=path["id"])


@drift('aws_api_gateway_method.orders["POST"]', "authorization")
def method_opened(aws, method):
    aws.apigateway.put_method(**method_of(method), authorizationType="NONE", apiKeyRequired=True)


@drift("aws_api_gateway_integration.orders", "uri")
def integration_redirected(aws, integration):
    aws.apigateway.put_integration(
        **method_of(integration),
        type="HTTP",
        integrationHttpMethod="GET",
        uri="https://elsewhere.example.com/",
        cacheNamespace=integration["cache_namespace"],
        passthroughBehavior=integration["passthrough_behavior"],
        timeoutInMillis=integration["timeout_milliseconds"],
    )


@drift("aws_api_gateway_integration_response.ok", "response_parameters")
def any_origin_allowed(aws, response):
    aws.apigateway.put_integration_response(
        **method_of(response),
        statusCode="200",
        responseParameters=dict.fromkeys(response["response_parameters"], "'*'"),
    )


@drift("aws_api_gateway_method_response.ok", "response_parameters")
def header_made_optional(aws, response):
    aws.apigateway.put_method_response(
        **method_of(response),
        statusCode="200",
        responseParameters=dict.fromkeys(response["response_parameters"], False),
    )


@drift("aws_api_gateway_stage.live", "variables")
def variable_replaced(aws, stage):
    aws.apigateway.update_stage(
        restApiId=stage["rest_api_id"],
        stageName=stage["stage_name"],
        patchOperations=replacing("/variables/backend", "canary-another-variable"),
    )


@drift("aws_api_gateway_method_settings.all", "settings[0].logging_level")
def logging_turned_off(aws, settings):
    aws.apigateway.update_stage(
        restApiId=settings["rest_api_id"],
        stageName=settings["stage_name"],
        patchOperations=replacing("/*/*/logging/loglevel", "OFF"),
    )


@drift("aws_api_gateway_api_key.partner", "enabled")
def key_disabled(aws, key):
    aws.apigateway.update_api_key(apiKey=key["id"], patchOperations=replacing("/enabled", "false"))


@drift("aws_api_gateway_usage_plan.partners", "throttle_settings[0].burst_limit")
def limit_raised(aws, plan):
    aws.apigateway.update_usage_plan(
        usagePlanId=plan["id"], patchOperations=replacing("/throttle/burstLimit", "1000")
    )


@gone("aws_api_gateway_usage_plan_key.partner")
def key_taken_off_the_plan(aws, key):
    aws.apigateway.delete_usage_plan_key(usagePlanId=key["usage_plan_id"], keyId=key["key_id"])


@drift("aws_api_gateway_request_validator.body", "validate_request_body")
def validation_turned_off(aws, validator):
    aws.apigateway.update_request_validator(
        restApiId=validator["rest_api_id"],
        requestValidatorId=validator["id"],
        patchOperations=replacing("/validateRequestBody", "false"),
    )
