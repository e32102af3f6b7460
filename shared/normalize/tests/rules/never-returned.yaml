phantoms:
  - about: A password reads back blank.
    resources:
      - address: aws_dms_endpoint.a
        values: {password: canary-1}
        live: {password: ""}
  - about: An import left out what only the provider uses.
    resources:
      - address: aws_s3_bucket.a
        values: {force_destroy: null}
        desired: {force_destroy: true}
  - about: Cloud Control never returns where the code came from.
    resources:
      - address: awscc_lambda_function.a
        values: {code: {s3_bucket: b, s3_key: k}}
        live: {code: {s3_bucket: null, s3_key: null}}
  - about: A client secret is missing from a map of details.
    resources:
      - address: aws_cognito_identity_provider.a
        values: {provider_details: {client_id: a, client_secret: canary-1}}
        live: {provider_details: {client_id: a}}

worst:
  about: A webhook lost the token that authenticates its calls.
  resources:
    - address: example_webhook.a
      values: {auth_token: canary-1}
      live: {auth_token: ""}

drift:
  - about: A secret variable was removed.
    resources:
      - address: aws_lambda_function.a
        values: {environment: [{variables: {MODE: a, API_TOKEN: canary-1}}]}
        live: {environment: [{variables: {MODE: a}}]}

pending:
  - about: One password takes the place of another.
    resources:
      - address: aws_db_instance.a
        values: {password: canary-1}
        desired: {password: canary-2}
