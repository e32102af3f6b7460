phantoms:
  - about: An index's capacity is within the bounds of its own target.
    is_state: true
    resources:
      - address: aws_dynamodb_table.a
        values: {name: t, global_secondary_index: [{name: by-day, read_capacity: 5}]}
        live: {global_secondary_index: [{name: by-day, read_capacity: 40}]}
        related: [[aws_appautoscaling_target, {resource_id: table/t/index/by-day, scalable_dimension: "dynamodb:index:ReadCapacityUnits", min_capacity: 5, max_capacity: 50}]]
  - about: A policy moved a group.
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, min_size: 1, max_size: 9, desired_capacity: 2}
        live: {desired_capacity: 5}
      - address: aws_autoscaling_policy.a
        values: {autoscaling_group_name: web, enabled: true}
  - about: An awscc group keeps its sizes in strings.
    is_state: true
    resources:
      - address: awscc_autoscaling_auto_scaling_group.a
        values: {auto_scaling_group_name: web, min_size: "1", max_size: "9", desired_capacity: "2"}
        live: {desired_capacity: "5"}
        related: [[aws_autoscaling_policy, {autoscaling_group_name: web}]]
  - about: A schedule lowered a group's minimum for the night.
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, min_size: 2, max_size: 9}
        live: {min_size: 0}
      - address: aws_autoscaling_schedule.a
        values: {autoscaling_group_name: web, min_size: 0, max_size: -1, desired_capacity: -1, recurrence: "0 20 * * *"}
  - about: Aurora added a reader.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {cluster_identifier: c, cluster_members: []}
        live: {cluster_members: [application-autoscaling-1f0c]}
        related: [[aws_appautoscaling_target, {resource_id: "cluster:c", scalable_dimension: "rds:cluster:ReadReplicaCount"}]]
  - about: A pod autoscaler moved a deployment.
    resources:
      - address: kubernetes_deployment_v1.a
        values: {metadata: [{name: web, namespace: shop}], spec: [{replicas: "2"}]}
        live: {spec: [{replicas: "6"}]}
      - address: kubernetes_horizontal_pod_autoscaler_v2.a
        values: {metadata: [{namespace: shop}], spec: [{min_replicas: 2, max_replicas: 9, scale_target_ref: [{kind: Deployment, name: web}]}]}
  - about: The cluster autoscaler moved a node group that is tagged for it.
    resources:
      - address: aws_eks_node_group.a
        values: {tags: {k8s.io/cluster-autoscaler/enabled: "true"}, scaling_config: [{min_size: 1, max_size: 6, desired_size: 2}]}
        live: {scaling_config: [{min_size: 1, max_size: 6, desired_size: 5}]}
  - about: Batch scales its own environment.
    resources:
      - address: aws_batch_compute_environment.a
        values: {type: MANAGED, compute_resources: [{min_vcpus: 0, max_vcpus: 16, desired_vcpus: 0}]}
        live: {compute_resources: [{min_vcpus: 0, max_vcpus: 16, desired_vcpus: 8}]}
  - about: The workload and its autoscaler are manifests.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}}
        live: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}}
      - address: kubernetes_manifest.scaler
        values: {object: {kind: HorizontalPodAutoscaler, metadata: {namespace: shop}, spec: {minReplicas: 1, maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: web}}}}

worst:
  about: A service was stopped, below the minimum of its scaling target.
  resources:
    - address: aws_ecs_service.a
      values: {name: web, cluster: main, desired_count: 2}
      live: {desired_count: 0}
    - address: aws_appautoscaling_target.a
      values: {resource_id: service/main/web, scalable_dimension: "ecs:service:DesiredCount", min_capacity: 2, max_capacity: 9}

drift:
  - about: A manifest's replicas are beyond its autoscaler's bounds.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}}
        live: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 9}}}
      - address: kubernetes_manifest.scaler
        values: {object: {kind: HorizontalPodAutoscaler, metadata: {namespace: shop}, spec: {minReplicas: 1, maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: web}}}}
  - about: The autoscaler is that of another namespace.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}}
        live: {object: {kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}}
      - address: kubernetes_manifest.scaler
        values: {object: {kind: HorizontalPodAutoscaler, metadata: {namespace: guests}, spec: {minReplicas: 1, maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: web}}}}
  - about: A node group's bound was moved.
    resources:
      - address: aws_eks_node_group.a
        values: {tags: {k8s.io/cluster-autoscaler/enabled: "true"}, scaling_config: [{min_size: 1, max_size: 6, desired_size: 2}]}
        live: {scaling_config: [{min_size: 1, max_size: 60, desired_size: 50}]}
  - about: The node group is not tagged for the autoscaler.
    resources:
      - address: aws_eks_node_group.a
        values: {scaling_config: [{min_size: 1, max_size: 6, desired_size: 2}]}
        live: {scaling_config: [{min_size: 1, max_size: 6, desired_size: 5}]}
  - about: A one-off schedule is listed only until it has run.
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, min_size: 2, max_size: 9}
        live: {min_size: 0}
      - address: aws_autoscaling_schedule.a
        values: {autoscaling_group_name: web, min_size: 0, max_size: -1, desired_capacity: -1}
  - about: The pod autoscaler is for another deployment.
    resources:
      - address: kubernetes_deployment_v1.a
        values: {metadata: [{name: web, namespace: shop}], spec: [{replicas: "2"}]}
        live: {spec: [{replicas: "6"}]}
      - address: kubernetes_horizontal_pod_autoscaler_v2.a
        values: {metadata: [{namespace: shop}], spec: [{min_replicas: 2, max_replicas: 9, scale_target_ref: [{kind: Deployment, name: admin}]}]}
  - about: The target scales reads, and writes were changed.
    resources:
      - address: aws_dynamodb_table.a
        values: {name: t, write_capacity: 5}
        live: {write_capacity: 40}
      - address: aws_appautoscaling_target.a
        values: {resource_id: table/t, scalable_dimension: "dynamodb:table:ReadCapacityUnits", min_capacity: 5, max_capacity: 50}
  - about: The only policy is disabled.
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, min_size: 1, max_size: 9, desired_capacity: 2}
        live: {desired_capacity: 5}
      - address: aws_autoscaling_policy.a
        values: {autoscaling_group_name: web, enabled: false}
  - about: The target is in the state and no longer in AWS.
    is_state: true
    resources:
      - address: aws_ecs_service.a
        values: {name: web, cluster: main, desired_count: 2}
        live: {desired_count: 6}
      - address: aws_appautoscaling_target.a
        values: {resource_id: service/main/web, scalable_dimension: "ecs:service:DesiredCount", min_capacity: 2, max_capacity: 9}
        live: null
  - about: The target is for a service of the same name in another region.
    resources:
      - address: aws_ecs_service.a
        region: eu-west-1
        values: {name: web, cluster: main, desired_count: 2}
        live: {desired_count: 6}
      - address: aws_appautoscaling_target.a
        region: us-east-2
        values: {resource_id: service/main/web, scalable_dimension: "ecs:service:DesiredCount", min_capacity: 2, max_capacity: 9}

pending:
  - about: The configuration asks for another count.
    resources:
      - address: aws_ecs_service.a
        values: {name: web, cluster: main, desired_count: 2}
        desired: {desired_count: 4}
      - address: aws_appautoscaling_target.a
        values: {resource_id: service/main/web, scalable_dimension: "ecs:service:DesiredCount", min_capacity: 2, max_capacity: 9}
