# Rebuilt from public bug reports, and model-labelled.

- about: "An applied resize waits for the maintenance window, which looks the same as a resize that was never applied."
  resources:
    - address: aws_elasticache_replication_group.carts
      values: {"id": "carts", "replication_group_id": "carts", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:carts", "engine": "redis", "apply_immediately": false, "maintenance_window": "tue:02:00-tue:03:00"}
      recorded: {"node_type": "cache.m6g.large"}
      live: {"node_type": "cache.m6g.large"}
      desired: {"node_type": "cache.m6g.xlarge"}
  expect:
    - ["aws_elasticache_replication_group.carts", "node_type", "quiet"]

- about: "The live size is neither the recorded one nor the one that waits for the window."
  resources:
    - address: aws_elasticache_replication_group.carts
      values: {"id": "carts", "replication_group_id": "carts", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:carts", "engine": "redis", "apply_immediately": false, "maintenance_window": "tue:02:00-tue:03:00"}
      recorded: {"node_type": "cache.m6g.large"}
      live: {"node_type": "cache.r6g.4xlarge"}
      desired: {"node_type": "cache.m6g.xlarge"}
  expect:
    - ["aws_elasticache_replication_group.carts", "node_type", "drift"]

- about: "The window has passed and the live size has caught up with the configuration."
  resources:
    - address: aws_elasticache_replication_group.carts
      values: {"id": "carts", "replication_group_id": "carts", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:carts", "engine": "redis", "apply_immediately": false, "maintenance_window": "tue:02:00-tue:03:00"}
      recorded: {"node_type": "cache.m6g.large"}
      live: {"node_type": "cache.m6g.xlarge"}
      desired: {"node_type": "cache.m6g.xlarge"}
  expect:
    - ["aws_elasticache_replication_group.carts", "node_type", "suppressed"]

- about: "A new instance class is planned again on every run until the maintenance window applies it."
  resources:
    - address: aws_db_instance.reports
      values: {"id": "db-EXAMPLEREPORTS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:reports", "identifier": "reports", "engine": "postgres", "maintenance_window": "sat:01:00-sat:02:00", "apply_immediately": false}
      recorded: {"instance_class": "db.t4g.small"}
      live: {"instance_class": "db.t4g.small"}
      desired: {"instance_class": "db.t4g.medium"}
  expect:
    - ["aws_db_instance.reports", "instance_class", "quiet"]

- about: "Changes to this instance take effect at once, so a differing class is a request that has not been applied."
  resources:
    - address: aws_db_instance.reports
      values: {"id": "db-EXAMPLEREPORTS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:reports", "identifier": "reports", "engine": "postgres", "maintenance_window": "sat:01:00-sat:02:00", "apply_immediately": true}
      recorded: {"instance_class": "db.t4g.small"}
      live: {"instance_class": "db.t4g.small"}
      desired: {"instance_class": "db.t4g.medium"}
  expect:
    - ["aws_db_instance.reports", "instance_class", "pending"]

- about: "The class left the recorded and configured one on an instance that takes changes at once, so no queued change explains it."
  resources:
    - address: aws_db_instance.reports
      values: {"id": "db-EXAMPLEREPORTS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:reports", "identifier": "reports", "engine": "postgres", "maintenance_window": "sat:01:00-sat:02:00", "apply_immediately": true}
      recorded: {"instance_class": "db.t4g.medium"}
      live: {"instance_class": "db.t4g.small"}
      desired: {"instance_class": "db.t4g.medium"}
  expect:
    - ["aws_db_instance.reports", "instance_class", "drift"]
