# Rebuilt from public bug reports, and model-labelled.

- about: "The configuration names the key by an alias, and the alias in the same plan points at the key the database uses."
  resources:
    - address: "module.db.module.db_instance.aws_db_instance.this[0]"
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "storage_encrypted": true}
      recorded: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      live: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      desired: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:alias/orders-db"}
      unknown: ["arn", "id"]
      replace: ["kms_key_id"]
    - address: aws_kms_alias.orders
      values: {"id": "alias/orders-db", "name": "alias/orders-db", "arn": "arn:aws:kms:eu-west-1:123456789012:alias/orders-db", "target_key_id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "target_key_arn": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
  expect:
    - ["module.db.module.db_instance.aws_db_instance.this[0]", "kms_key_id", "suppressed"]

- about: "The configuration names the key by an alias that nothing in the plan resolves."
  resources:
    - address: "module.db.module.db_instance.aws_db_instance.this[0]"
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "storage_encrypted": true}
      recorded: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      live: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      desired: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:alias/orders-db"}
      unknown: ["arn", "id"]
      replace: ["kms_key_id"]
  expect:
    - ["module.db.module.db_instance.aws_db_instance.this[0]", "kms_key_id", "quiet"]

- about: "The alias points at a different key from the one the database uses, so the replacement is real."
  resources:
    - address: "module.db.module.db_instance.aws_db_instance.this[0]"
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "storage_encrypted": true}
      recorded: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      live: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
      desired: {"kms_key_id": "arn:aws:kms:eu-west-1:123456789012:alias/orders-db"}
      unknown: ["arn", "id"]
      replace: ["kms_key_id"]
    - address: aws_kms_alias.orders
      values: {"id": "alias/orders-db", "name": "alias/orders-db", "arn": "arn:aws:kms:eu-west-1:123456789012:alias/orders-db", "target_key_id": "8d34e9b7-20af-4c65-b1d8-73c0f5a9e622", "target_key_arn": "arn:aws:kms:eu-west-1:123456789012:key/8d34e9b7-20af-4c65-b1d8-73c0f5a9e622"}
  expect:
    - ["module.db.module.db_instance.aws_db_instance.this[0]", "kms_key_id", "pending"]

- about: "Lambda stores an account id principal as the root ARN, and the plan replaces the permission on every run."
  resources:
    - address: aws_lambda_permission.invoke
      values: {"id": "AllowInvoke", "statement_id": "AllowInvoke", "function_name": "thumbnails", "action": "lambda:InvokeFunction"}
      recorded: {"principal": "arn:aws:iam::123456789012:root"}
      live: {"principal": "arn:aws:iam::123456789012:root"}
      desired: {"principal": "123456789012"}
      unknown: ["id"]
      replace: ["principal"]
  expect:
    - ["aws_lambda_permission.invoke", "principal", "suppressed"]

- about: "The statement was put back by hand with the account root in place of one role of that account."
  resources:
    - address: aws_lambda_permission.invoke
      values: {"id": "AllowInvoke", "statement_id": "AllowInvoke", "function_name": "thumbnails", "action": "lambda:InvokeFunction"}
      recorded: {"principal": "arn:aws:iam::123456789012:role/uploader"}
      live: {"principal": "arn:aws:iam::123456789012:root"}
      desired: {"principal": "arn:aws:iam::123456789012:role/uploader"}
      unknown: ["id"]
      replace: ["principal"]
  expect:
    - ["aws_lambda_permission.invoke", "principal", "drift"]
