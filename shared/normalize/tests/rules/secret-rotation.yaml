phantoms:
  - about: The label moved on.
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: [AWSPREVIOUS]}
      - address: aws_secretsmanager_secret_rotation.a
        values: {secret_id: "arn:db", rotation_enabled: true}

worst:
  about: A new value was put into a secret whose rotation is off.
  resources:
    - address: aws_secretsmanager_secret_version.a
      values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
      live: {version_stages: [AWSPREVIOUS]}
    - address: aws_secretsmanager_secret_rotation.a
      values: {secret_id: "arn:db", rotation_enabled: false}

drift:
  - about: Another secret rotates, so someone wrote this one by hand.
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: [AWSPREVIOUS]}
      - address: aws_secretsmanager_secret_rotation.a
        values: {secret_id: "arn:other", rotation_enabled: true}
