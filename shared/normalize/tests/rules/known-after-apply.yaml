phantoms:
  - about: An unset argument is recomputed.
    resources:
      - address: awscc_sqs_queue.a
        values: {delay_seconds: 0}
        unknown: [delay_seconds]

worst:
  about: A database was made public, and the plan recomputes that flag.
  resources:
    - address: awscc_rds_db_instance.a
      values: {publicly_accessible: false}
      live: {publicly_accessible: true}
      unknown: [publicly_accessible]

drift:
  - about: It had been changed by hand.
    resources:
      - address: awscc_sqs_queue.a
        values: {delay_seconds: 0}
        live: {delay_seconds: 9}
        unknown: [delay_seconds]

pending:
  - about: The configuration writes it.
    resources:
      - address: awscc_sqs_queue.a
        values: {delay_seconds: 0}
        unknown: [delay_seconds]
        written: [delay_seconds]
