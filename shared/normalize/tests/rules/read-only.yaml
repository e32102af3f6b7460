phantoms:
  - about: An instance became the writer.
    is_state: true
    resources:
      - address: aws_rds_cluster_instance.a
        values: {writer: false}
        live: {writer: true}
  - about: A login used up one of a secret id's uses.
    is_state: true
    resources:
      - address: vault_approle_auth_backend_role_secret_id.a
        values: {num_uses: 5}
        live: {num_uses: 4}
  - about: The same value, which is read, was written again.
    is_state: true
    resources:
      - address: vault_kv_secret_v2.a
        values: {data: {a: canary-a}, metadata: {version: "1", deletion_time: "", destroyed: "false"}}
        live: {metadata: {version: "2", deletion_time: "", destroyed: "false"}}

worst:
  about: A cluster was restored under its old name.
  is_state: true
  resources:
    - address: aws_rds_cluster.a
      values: {cluster_resource_id: cluster-A}
      live: {cluster_resource_id: cluster-B}

drift:
  - about: A value that is not read has a new version.
    is_state: true
    resources:
      - address: vault_kv_secret_v2.a
        values: {data: {}, metadata: {version: "1", deletion_time: "", destroyed: "false"}}
        live: {metadata: {version: "2", deletion_time: "", destroyed: "false"}}
  - about: The current version was deleted.
    is_state: true
    resources:
      - address: vault_kv_secret_v2.a
        values: {data: {}, metadata: {version: "1", deletion_time: "", destroyed: "false"}}
        live: {metadata: {version: "1", deletion_time: "2026-03-01T09:00:00Z", destroyed: "false"}}
  - about: The current version was destroyed.
    is_state: true
    resources:
      - address: vault_kv_secret_v2.a
        values: {data: {}, metadata: {version: "1", deletion_time: "", destroyed: "false"}}
        live: {metadata: {version: "1", deletion_time: "", destroyed: "true"}}
  - about: A parameter's version is the only trace of its new value.
    is_state: true
    resources:
      - address: aws_ssm_parameter.a
        values: {version: 1}
        live: {version: 2}
