phantoms:
  - about: The label moved on.
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: [AWSPREVIOUS]}
      - address: aws_secretsmanager_secret_rotation.a
        values: {secret_id: "arn:db", rotation_enabled: true}
  - about: No resource of the state sets up the rotation, and AWS says that it runs.
    is_state: true
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: []}
        related: [[aws_secretsmanager_secret_rotation, {secret_id: "arn:db", rotation_enabled: true, has_rotated: true}]]
  - about: The version names its secret by name.
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: db, arn: "arn:db", version_stages: [AWSCURRENT]}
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
  - about: Rotation is on and has never run, so it did not write the new value.
    is_state: true
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: [AWSPREVIOUS]}
        related: [[aws_secretsmanager_secret_rotation, {secret_id: "arn:db", rotation_enabled: true, has_rotated: false}]]
      - address: aws_secretsmanager_secret_rotation.a
        values: {secret_id: "arn:db", rotation_enabled: true}
  - about: Another secret rotates, so someone wrote this one by hand.
    resources:
      - address: aws_secretsmanager_secret_version.a
        values: {secret_id: "arn:db", version_stages: [AWSCURRENT]}
        live: {version_stages: [AWSPREVIOUS]}
      - address: aws_secretsmanager_secret_rotation.a
        values: {secret_id: "arn:other", rotation_enabled: true}
