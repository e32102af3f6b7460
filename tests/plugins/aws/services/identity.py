from oracle.changes import drift, gone, harmless


@harmless("aws_cognito_user_pool.customers")
def user_signed_up(aws, pool):
    aws.cognito_idp.admin_create_user(UserPoolId=pool["id"], Username="ada")


def call_back(aws, client, urls):
    aws.cognito_idp.update_user_pool_client(
        UserPoolId=client["user_pool_id"], ClientId=client["id"], CallbackURLs=urls
    )


@harmless("aws_cognito_user_pool_client.web")
def callbacks_reordered(aws, client):
    call_back(aws, client, client["callback_urls"][::-1])


@drift("aws_cognito_user_pool.customers", "deletion_protection")
def protection_turned_off(aws, pool):
    # What an update leaves out goes back to its default.
    now = aws.cognito_idp.describe_user_pool(UserPoolId=pool["id"])["UserPool"]
    kept = {name: now[name] for name in ("Policies", "AutoVerifiedAttributes", "UserPoolTags")}
    aws.cognito_idp.update_user_pool(UserPoolId=pool["id"], DeletionProtection="INACTIVE", **kept)


@drift("aws_cognito_user_pool_client.web", "callback_urls")
def callback_added(aws, client):
    call_back(aws, client, [*client["callback_urls"], "https://elsewhere.example.com/"])


@gone("aws_cognito_user_pool_domain.login")
def domain_deleted(aws, domain):
    aws.cognito_idp.delete_user_pool_domain(
        UserPoolId=domain["user_pool_id"], Domain=domain["domain"]
    )


@drift("aws_cognito_user_group.staff", "precedence")
def group_put_first(aws, group):
    aws.cognito_idp.update_group(UserPoolId=group["user_pool_id"], GroupName="staff", Precedence=1)


@drift("aws_cognito_identity_provider.google", "provider_details.client_secret")
def secret_replaced(aws, provider):
    aws.cognito_idp.update_identity_provider(
        UserPoolId=provider["user_pool_id"],
        ProviderName="Google",
        ProviderDetails=provider["provider_details"] | {"client_secret": "canary-another-secret"},
    )


@drift("aws_cognito_identity_pool.apps", "allow_unauthenticated_identities")
def guests_let_in(aws, pool):
    aws.cognito_identity.update_identity_pool(
        IdentityPoolId=pool["id"], IdentityPoolName="apps", AllowUnauthenticatedIdentities=True
    )


@drift("aws_iam_account_password_policy.strict", "minimum_password_length")
def passwords_shortened(aws, _):
    aws.iam.update_account_password_policy(
        MinimumPasswordLength=6, RequireSymbols=True, AllowUsersToChangePassword=True
    )


@gone("aws_iam_account_alias.shop")
def alias_deleted(aws, _):
    aws.iam.delete_account_alias(AccountAlias="shop")


@gone("aws_iam_user_login_profile.operator")
def login_deleted(aws, _):
    aws.iam.delete_login_profile(UserName="operator")


@drift("aws_iam_service_linked_role.scaling", "description")
def role_described(aws, role):
    aws.iam.update_role_description(RoleName=role["name"], Description="Do not use")
