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
