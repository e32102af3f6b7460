phantoms:
  - about: RDS lowers a maintenance window.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {preferred_maintenance_window: "Mon:01:00-Mon:02:00"}
        live: {preferred_maintenance_window: "mon:01:00-mon:02:00"}
  - about: Azure has two spellings of a location.
    resources:
      - address: azurerm_resource_group.a
        values: {location: westeurope}
        desired: {location: West Europe}

worst:
  about: A denial names another prefix, and no longer covers the objects.
  resources:
    - address: aws_s3_bucket_policy.a
      values: {policy: '{"Statement":[{"Effect":"Deny","Action":"*","Resource":"arn:aws:s3:::b/Payroll/*"}]}'}
      live: {policy: '{"Statement":[{"Effect":"Deny","Action":"*","Resource":"arn:aws:s3:::b/payroll/*"}]}'}

drift:
  - about: A database's name keeps its case.
    resources:
      - address: aws_db_instance.a
        values: {db_name: Orders}
        live: {db_name: orders}
  - about: So does a tag that has the name of a keyword.
    resources:
      - address: aws_vpc.a
        values: {tags: {engine: Redis}}
        live: {tags: {engine: redis}}
