phantoms:
  - about: A cluster parameter keeps the method that RDS chose.
    resources:
      - address: aws_rds_cluster_parameter_group.a
        values: {parameter: [{name: time_zone, value: UTC, apply_method: pending-reboot}]}
        desired: {parameter: [{name: time_zone, value: UTC, apply_method: immediate}]}

worst:
  about: TLS was turned off, and the method changed with it.
  resources:
    - address: aws_docdb_cluster_parameter_group.a
      values: {parameter: [{name: tls, value: enabled, apply_method: immediate}]}
      live: {parameter: [{name: tls, value: disabled, apply_method: pending-reboot}]}
