phantoms:
  - about: Two zones were declared.
    is_state: true
    resources:
      - address: aws_docdb_cluster.a
        values: {availability_zones: [us-east-2b, us-east-2c]}
        live: {availability_zones: [us-east-2a, us-east-2b, us-east-2c]}

worst:
  about: A declared zone is missing.
  is_state: true
  resources:
    - address: aws_rds_cluster.a
      values: {availability_zones: [us-east-2b, us-east-2d]}
      live: {availability_zones: [us-east-2a, us-east-2b, us-east-2c]}

drift:
  - about: A group runs in exactly the zones that it is given.
    resources:
      - address: aws_autoscaling_group.a
        values: {availability_zones: [us-east-2b]}
        live: {availability_zones: [us-east-2a, us-east-2b]}
