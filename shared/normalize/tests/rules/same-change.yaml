phantoms:
  - about: The number of nodes follows the replicas, which autoscaling moved.
    is_state: true
    resources:
      - address: aws_elasticache_replication_group.a
        values: {replication_group_id: r, replicas_per_node_group: 1, num_cache_clusters: 2}
        live: {replicas_per_node_group: 2, num_cache_clusters: 3}
        related: [[aws_appautoscaling_target, {resource_id: replication-group/r, scalable_dimension: "elasticache:replication-group:Replicas", min_capacity: 1, max_capacity: 5}]]

worst:
  about: A function's code was replaced, and its image is only named in another way.
  is_state: true
  resources:
    - address: aws_lambda_function.a
      values: {image_uri: app, code_sha256: old}
      live: {image_uri: "arn:aws:ecr:eu-west-1:123456789012:repository/app", code_sha256: new}

drift:
  - about: A service's traffic policy changed by itself.
    is_state: true
    resources:
      - address: kubernetes_service_v1.a
        values: {spec: [{type: NodePort, external_traffic_policy: "Local"}]}
        live: {spec: [{type: NodePort, external_traffic_policy: "Cluster"}]}
  - about: The hash moved alone.
    is_state: true
    resources:
      - address: aws_lambda_function.a
        values: {image_uri: app, code_sha256: old}
        live: {code_sha256: new}
