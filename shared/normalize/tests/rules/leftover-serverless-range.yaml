phantoms:
  - about: The reader brought the only member along.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {cluster_members: [one], serverlessv2_scaling_configuration: []}
        live: {serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 3}]}
        related: [[aws_rds_cluster_instance, {identifier: one, instance_class: db.r6g.large}]]
  - about: The same on awscc.
    is_state: true
    resources:
      - address: awscc_rds_db_cluster.a
        values: {serverless_v2_scaling_configuration: null}
        live: {cluster_members: [one], serverless_v2_scaling_configuration: {min_capacity: 0.5, max_capacity: 3}}
        related: [[aws_rds_cluster_instance, {identifier: one, instance_class: db.r6g.large}]]
  - about: And on Neptune.
    resources:
      - address: aws_neptune_cluster.a
        values: {cluster_members: [one], serverless_v2_scaling_configuration: [{min_capacity: 2.5, max_capacity: 8}]}
        desired: {serverless_v2_scaling_configuration: []}
      - address: aws_neptune_cluster_instance.a
        values: {identifier: one, instance_class: db.r6g.large}

worst:
  about: The range was cut, and one member of the cluster is not known.
  is_state: true
  resources:
    - address: aws_rds_cluster.a
      values: {cluster_members: [one, two], serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 64}]}
      live: {serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 1}]}
      related: [[aws_rds_cluster_instance, {identifier: one, instance_class: db.r6g.large}]]

drift:
  - about: A member uses the range.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {cluster_members: [one], serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 3}]}
        live: {serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 64}]}
        related: [[aws_rds_cluster_instance, {identifier: one, instance_class: db.serverless}]]

pending:
  - about: The configuration adds a range.
    resources:
      - address: aws_rds_cluster.a
        values: {cluster_members: [], serverlessv2_scaling_configuration: []}
        desired: {serverlessv2_scaling_configuration: [{min_capacity: 0.5, max_capacity: 3}]}
