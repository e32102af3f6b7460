# Rebuilt from public bug reports, and model-labelled.

- about: "The broker accepts only a two-part version and reports it with the patch number added."
  resources:
    - address: module.queue.aws_mq_broker.this
      values: {"id": "b-5a6b7c8d-9e0f-4a1b-8c2d-3e4f5a6b7c06", "arn": "arn:aws:mq:eu-west-1:123456789012:broker:events:b-5a6b7c8d-9e0f-4a1b-8c2d-3e4f5a6b7c06", "broker_name": "events", "engine_type": "RabbitMQ", "auto_minor_version_upgrade": true}
      recorded: {"engine_version": "3.13"}
      live: {"engine_version": "3.13.6"}
      desired: {"engine_version": "3.13"}
  expect:
    - ["module.queue.aws_mq_broker.this", "engine_version", "suppressed"]

- about: "The broker moved to the next release line, while automatic upgrades on this service cover only the patch number."
  resources:
    - address: module.queue.aws_mq_broker.this
      values: {"id": "b-5a6b7c8d-9e0f-4a1b-8c2d-3e4f5a6b7c06", "arn": "arn:aws:mq:eu-west-1:123456789012:broker:events:b-5a6b7c8d-9e0f-4a1b-8c2d-3e4f5a6b7c06", "broker_name": "events", "engine_type": "RabbitMQ", "auto_minor_version_upgrade": true}
      recorded: {"engine_version": "3.12"}
      live: {"engine_version": "3.13.6"}
      desired: {"engine_version": "3.12"}
  expect:
    - ["module.queue.aws_mq_broker.this", "engine_version", "drift"]

- about: "The configuration gives only the major version and the instance runs one of its minor versions."
  resources:
    - address: aws_db_instance.ledger
      values: {"id": "db-EXAMPLELEDGER0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:ledger", "identifier": "ledger", "engine": "postgres", "auto_minor_version_upgrade": true, "engine_version_actual": "14.22"}
      recorded: {"engine_version": "14.22"}
      live: {"engine_version": "14.22"}
      desired: {"engine_version": "14"}
  expect:
    - ["aws_db_instance.ledger", "engine_version", "suppressed"]

- about: "An instance pinned to 16.1 with automatic upgrades off runs 16.11, which starts with the same characters but is another version."
  resources:
    - address: aws_db_instance.ledger
      values: {"id": "db-EXAMPLELEDGER0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:ledger", "identifier": "ledger", "engine": "postgres", "auto_minor_version_upgrade": false}
      recorded: {"engine_version": "16.1", "engine_version_actual": "16.1"}
      live: {"engine_version": "16.11", "engine_version_actual": "16.11"}
      desired: {"engine_version": "16.1", "engine_version_actual": "16.11"}
  expect:
    - ["aws_db_instance.ledger", "engine_version", "drift"]

- about: "The configuration asks for 16.11 on an instance that runs 16.1."
  resources:
    - address: aws_db_instance.ledger
      values: {"id": "db-EXAMPLELEDGER0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:ledger", "identifier": "ledger", "engine": "postgres", "auto_minor_version_upgrade": true, "engine_version_actual": "16.1"}
      recorded: {"engine_version": "16.1"}
      live: {"engine_version": "16.1"}
      desired: {"engine_version": "16.11"}
  expect:
    - ["aws_db_instance.ledger", "engine_version", "pending"]
