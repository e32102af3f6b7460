phantoms:
  - about: The volume grew past the threshold of gp3.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {engine: postgres, storage_type: gp3, max_allocated_storage: 1000, allocated_storage: 380, iops: 3000}
        live: {allocated_storage: 420, iops: 12000}
  - about: awscc keeps the size in a string.
    is_state: true
    resources:
      - address: awscc_rds_db_instance.a
        values: {max_allocated_storage: 100, allocated_storage: "20"}
        live: {allocated_storage: "30"}

worst:
  about: The size is past the limit.
  is_state: true
  resources:
    - address: aws_db_instance.a
      values: {max_allocated_storage: 100, allocated_storage: 20}
      live: {allocated_storage: 200}

drift:
  - about: Autoscaling is off.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {max_allocated_storage: 0, allocated_storage: 20}
        live: {allocated_storage: 30}
