phantoms:
  - about: Any Redis 6.
    resources:
      - address: aws_elasticache_cluster.a
        values: {engine_version: 6.x}
        live: {engine_version: 6.2.6}
  - about: Fargate resolves LATEST.
    resources:
      - address: aws_ecs_service.a
        values: {platform_version: LATEST}
        live: {platform_version: 1.4.0}
  - about: A node group reports the number behind $Latest.
    resources:
      - address: aws_eks_node_group.a
        values: {launch_template: [{id: lt-1, version: "3"}]}
        desired: {launch_template: [{id: lt-1, version: $Latest}]}
      - address: aws_launch_template.a
        values: {id: lt-1, latest_version: 3}

worst:
  about: A minimum of TLS 1.2 was lowered to TLS 1.
  resources:
    - address: example_site.a
      values: {min_tls_version: "1.2"}
      live: {min_tls_version: "1"}

drift:
  - about: A group that followed the latest version was pinned to it.
    resources:
      - address: aws_autoscaling_group.a
        values: {launch_template: [{id: lt-1, version: $Latest}]}
        live: {launch_template: [{id: lt-1, version: "3"}]}
      - address: aws_launch_template.a
        values: {id: lt-1, latest_version: 3}
  - about: 1.2 is not a prefix of 1.29.
    resources:
      - address: aws_eks_cluster.a
        values: {version: "1.2"}
        live: {version: "1.29"}

pending:
  - about: The template has a later version than the one in use.
    resources:
      - address: aws_eks_node_group.a
        values: {launch_template: [{id: lt-1, version: "3"}]}
        desired: {launch_template: [{id: lt-1, version: $Latest}]}
      - address: aws_launch_template.a
        values: {id: lt-1, latest_version: 4}
