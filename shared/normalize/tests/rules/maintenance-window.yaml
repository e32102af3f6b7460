phantoms:
  - about: The recorded class is the one that waits.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {instance_class: db.t4g.medium}
        live: {instance_class: db.t4g.small}
        queued: {instance_class: db.t4g.medium}

worst:
  about: Backups were turned off, while the declared class waits for the window.
  is_state: true
  resources:
    - address: aws_db_instance.a
      values: {instance_class: db.t4g.medium, backup_retention_period: 7}
      live: {instance_class: db.t4g.small, backup_retention_period: 0}
      queued: {instance_class: db.t4g.medium}

drift:
  - about: Another class waits.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {instance_class: db.t4g.medium}
        live: {instance_class: db.t4g.small}
        queued: {instance_class: db.r6g.large}
