phantoms:
  - about: An instance became the writer.
    is_state: true
    resources:
      - address: aws_rds_cluster_instance.a
        values: {writer: false}
        live: {writer: true}

worst:
  about: A cluster was restored under its old name.
  is_state: true
  resources:
    - address: aws_rds_cluster.a
      values: {cluster_resource_id: cluster-A}
      live: {cluster_resource_id: cluster-B}

drift:
  - about: A parameter's version is the only trace of its new value.
    is_state: true
    resources:
      - address: aws_ssm_parameter.a
        values: {version: 1}
        live: {version: 2}
