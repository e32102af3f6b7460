phantoms:
  - about: A connection's password is masked.
    resources:
      - address: aws_glue_connection.a
        values: {connection_properties: {PASSWORD: canary-1}}
        live: {connection_properties: {PASSWORD: "********"}}

drift:
  - about: One asterisk allows every origin.
    resources:
      - address: example_api.a
        values: {origin: app.example.com}
        live: {origin: "*"}
