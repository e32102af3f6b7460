phantoms:
  - about: Backups were cut from 14 days to 1, a refresh recorded that, and they are back at 14.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {id: db, backup_retention_period: 1}
        live: {backup_retention_period: 14}
    told:
      - address: aws_db_instance.a
        values: {id: db, backup_retention_period: 14}
        live: {backup_retention_period: 1}

worst:
  about: After the same cut was recorded, backups are turned off.
  is_state: true
  resources:
    - address: aws_db_instance.a
      values: {id: db, backup_retention_period: 1}
      live: {backup_retention_period: 0}
  told:
    - address: aws_db_instance.a
      values: {id: db, backup_retention_period: 14}
      live: {backup_retention_period: 1}

drift:
  - about: No such change was ever told.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {id: db, backup_retention_period: 1}
        live: {backup_retention_period: 14}
