phantoms:
  - about: MySQL moved within 8.0.
    resources:
      - address: aws_db_instance.a
        values: {engine: mysql, auto_minor_version_upgrade: true, engine_version: 8.0.9}
        live: {engine_version: 8.0.35}
  - about: An Aurora cluster follows members that all opted in.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {engine: aurora-mysql, cluster_members: [one], engine_version: 8.0.mysql_aurora.3.08.1}
        live: {engine_version: 8.0.mysql_aurora.3.10.0}
        related: [[aws_rds_cluster_instance, {identifier: one, auto_minor_version_upgrade: true}]]
  - about: ElastiCache keeps the flag in a string.
    resources:
      - address: aws_elasticache_replication_group.a
        values: {engine: redis, auto_minor_version_upgrade: "true", engine_version: "7.0"}
        live: {engine_version: "7.1"}
  - about: The same on awscc.
    is_state: true
    resources:
      - address: awscc_rds_db_instance.a
        values: {engine: postgres, auto_minor_version_upgrade: true, engine_version: "16.3"}
        live: {engine_version: "16.11"}

worst:
  about: MySQL 8.4 is another release line.
  resources:
    - address: aws_db_instance.a
      values: {engine: mysql, auto_minor_version_upgrade: true, engine_version: 8.0.35}
      live: {engine_version: 8.4.3}

drift:
  - about: One member did not opt in.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {engine: aurora-postgresql, cluster_members: [one], engine_version: "16.3"}
        live: {engine_version: "16.6"}
        related: [[aws_rds_cluster_instance, {identifier: one, auto_minor_version_upgrade: false}]]
  - about: No upgrade goes backwards.
    resources:
      - address: aws_db_instance.a
        values: {engine: postgres, auto_minor_version_upgrade: true, engine_version: "16.11"}
        live: {engine_version: "16.9"}
