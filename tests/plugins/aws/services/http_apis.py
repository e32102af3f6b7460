from oracle.changes import drift, harmless


def allow_origins(aws, api, origins):
    cors = {"AllowOrigins": origins, "AllowMethods": ["POST", "GET"]}
    aws.apigatewayv2.update_api(ApiId=api["id"], CorsConfiguration=cors)


@harmless("aws_apigatewayv2_api.shop")
def origins_reordered(aws, api):
    allow_origins(aws, api, ["https://b.example.com", "https://a.example.com"])


@drift("aws_apigatewayv2_api.shop", "cors_configuration[0].allow_origins")
def origin_added(aws, api):
    allow_origins(aws, api, ["https://a.example.com", "https://b.example.com", "*"])


@drift("aws_apigatewayv2_authorizer.users", "jwt_configuration[0].issuer")
def issuer_replaced(aws, authorizer):
    aws.apigatewayv2.update_authorizer(
        ApiId=authorizer["api_id"],
        AuthorizerId=authorizer["id"],
        JwtConfiguration={"Audience": ["shop", "admin"], "Issuer": "https://other.example.com"},
    )


@drift("aws_apigatewayv2_integration.orders", "integration_uri")
def integration_redirected(aws, integration):
    aws.apigatewayv2.update_integration(
        ApiId=integration["api_id"],
        IntegrationId=integration["id"],
        IntegrationUri="https://elsewhere.example.com/",
    )


@drift("aws_apigatewayv2_route.orders", "authorization_type")
def route_opened(aws, route):
    aws.apigatewayv2.update_route(
        ApiId=route["api_id"], RouteId=route["id"], AuthorizationType="NONE"
    )


@drift("aws_apigatewayv2_stage.default", "auto_deploy")
def deployments_stopped(aws, stage):
    # moto cannot update a stage.
    named = {"ApiId": stage["api_id"], "StageName": stage["name"]}
    aws.apigatewayv2.delete_stage(**named)
    aws.apigatewayv2.create_stage(**named, AutoDeploy=False, Tags=stage["tags_all"])
