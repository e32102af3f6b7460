phantoms:
  - about: A connection's password is masked.
    resources:
      - address: aws_glue_connection.a
        values: {connection_properties: {PASSWORD: canary-1}}
        live: {connection_properties: {PASSWORD: "********"}}
  - about: The mask shows the end of the key.
    resources:
      - address: example_integration.a
        values: {api_key: canary-1234}
        live: {api_key: "*******1234"}
        sensitive: [api_key]

worst:
  about: A function's signing key was overwritten with a word that looks like a mask.
  resources:
    - address: aws_lambda_function.a
      values: {environment: [{variables: {SIGNING_KEY: canary-1}}]}
      live: {environment: [{variables: {SIGNING_KEY: REDACTED}}]}

drift:
  - about: One asterisk allows every origin.
    resources:
      - address: example_api.a
        values: {origin: app.example.com}
        live: {origin: "*"}
  - about: It shows the end of another key.
    resources:
      - address: example_integration.a
        values: {api_key: canary-1234}
        live: {api_key: "*******9876"}
        sensitive: [api_key]
