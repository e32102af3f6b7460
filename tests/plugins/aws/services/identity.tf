resource "aws_cognito_user_pool" "customers" {
  name                     = "customers"
  auto_verified_attributes = ["email"]
  deletion_protection      = "ACTIVE"

  password_policy {
    minimum_length                   = 12
    temporary_password_validity_days = 7
  }
}

resource "aws_cognito_user_pool_client" "web" {
  name                = "web"
  user_pool_id        = aws_cognito_user_pool.customers.id
  generate_secret     = true
  callback_urls       = ["https://a.example.com/", "https://b.example.com/"]
  explicit_auth_flows = ["ALLOW_REFRESH_TOKEN_AUTH", "ALLOW_USER_SRP_AUTH"]
}

resource "aws_cognito_user_pool_domain" "login" {
  domain       = "shop-login"
  user_pool_id = aws_cognito_user_pool.customers.id
}

resource "aws_cognito_user_group" "staff" {
  name         = "staff"
  user_pool_id = aws_cognito_user_pool.customers.id
  precedence   = 5
}

resource "aws_cognito_identity_provider" "google" {
  user_pool_id      = aws_cognito_user_pool.customers.id
  provider_name     = "Google"
  provider_type     = "Google"
  attribute_mapping = { email = "email" }
  provider_details = {
    authorize_scopes = "email"
    client_id        = "shop"
    client_secret    = "canary-google-secret"
  }
}

resource "aws_cognito_identity_pool" "apps" {
  identity_pool_name               = "apps"
  allow_unauthenticated_identities = false
}

resource "aws_iam_account_password_policy" "strict" {
  minimum_password_length = 14
  require_symbols         = true
}

resource "aws_iam_account_alias" "shop" {
  account_alias = "shop"
}

resource "aws_iam_user" "operator" {
  name = "operator"
}

resource "aws_iam_user_login_profile" "operator" {
  user = aws_iam_user.operator.name
}

resource "aws_iam_service_linked_role" "scaling" {
  aws_service_name = "autoscaling.amazonaws.com"
  description      = "Scales the shop"
}
