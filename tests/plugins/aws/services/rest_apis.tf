resource "aws_api_gateway_rest_api" "shop" {
  name               = "shop"
  description        = "The shop's API"
  binary_media_types = ["image/png"]
  tags               = { Team = "orders" }
}

resource "aws_api_gateway_resource" "path" {
  for_each    = toset(["orders", "retired"])
  rest_api_id = aws_api_gateway_rest_api.shop.id
  parent_id   = aws_api_gateway_rest_api.shop.root_resource_id
  path_part   = each.key
}

resource "aws_api_gateway_method" "orders" {
  for_each         = toset(["GET", "POST"])
  rest_api_id      = aws_api_gateway_rest_api.shop.id
  resource_id      = aws_api_gateway_resource.path["orders"].id
  http_method      = each.key
  authorization    = "AWS_IAM"
  api_key_required = true
}

resource "aws_api_gateway_integration" "orders" {
  rest_api_id             = aws_api_gateway_rest_api.shop.id
  resource_id             = aws_api_gateway_resource.path["orders"].id
  http_method             = aws_api_gateway_method.orders["GET"].http_method
  type                    = "HTTP"
  integration_http_method = "GET"
  uri                     = "https://orders.example.com/"
}

resource "aws_api_gateway_method_response" "ok" {
  rest_api_id         = aws_api_gateway_rest_api.shop.id
  resource_id         = aws_api_gateway_resource.path["orders"].id
  http_method         = aws_api_gateway_method.orders["GET"].http_method
  status_code         = "200"
  response_parameters = { "method.response.header.Access-Control-Allow-Origin" = true }
}

resource "aws_api_gateway_integration_response" "ok" {
  rest_api_id         = aws_api_gateway_rest_api.shop.id
  resource_id         = aws_api_gateway_resource.path["orders"].id
  http_method         = aws_api_gateway_integration.orders.http_method
  status_code         = aws_api_gateway_method_response.ok.status_code
  response_parameters = { "method.response.header.Access-Control-Allow-Origin" = "'https://example.com'" }
}

resource "aws_api_gateway_deployment" "current" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  depends_on  = [aws_api_gateway_integration_response.ok]
}

resource "aws_api_gateway_stage" "live" {
  rest_api_id   = aws_api_gateway_rest_api.shop.id
  deployment_id = aws_api_gateway_deployment.current.id
  stage_name    = "live"
  variables     = { backend = "canary-stage-variable" }
}

resource "aws_api_gateway_method_settings" "all" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  stage_name  = aws_api_gateway_stage.live.stage_name
  method_path = "*/*"

  settings {
    metrics_enabled = true
    logging_level   = "ERROR"
  }
}

resource "aws_api_gateway_api_key" "partner" {
  name  = "partner"
  value = "canary-api-key-of-the-partner"
}

resource "aws_api_gateway_usage_plan" "partners" {
  name = "partners"

  throttle_settings {
    burst_limit = 10
    rate_limit  = 5
  }
}

resource "aws_api_gateway_usage_plan_key" "partner" {
  key_id        = aws_api_gateway_api_key.partner.id
  key_type      = "API_KEY"
  usage_plan_id = aws_api_gateway_usage_plan.partners.id
}

resource "aws_api_gateway_request_validator" "body" {
  rest_api_id           = aws_api_gateway_rest_api.shop.id
  name                  = "body"
  validate_request_body = true
}
