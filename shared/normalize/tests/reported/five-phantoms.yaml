# Rebuilt from public bug reports, and model-labelled.

- about: "Provider 5 plans to null a range that no instance uses, and adds arguments that AWS never returns."
  resources:
    - address: "module.databases[\"db1\"].aws_rds_cluster.aurora"
      values: {"id": "db1", "cluster_identifier": "db1", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:db1", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": ["db1-0", "db1-1"], "serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": 3}], "apply_immediately": null, "enable_global_write_forwarding": null, "final_snapshot_identifier": null, "master_password": null, "skip_final_snapshot": true}
      desired: {"serverlessv2_scaling_configuration": [{"min_capacity": null, "max_capacity": null}], "apply_immediately": true, "enable_global_write_forwarding": false, "final_snapshot_identifier": "final", "master_password": "canary-first-password", "skip_final_snapshot": false}
      sensitive: ["master_password"]
    - address: "module.databases[\"db1\"].aws_rds_cluster_instance.node[0]"
      values: {"id": "db1-0", "identifier": "db1-0", "cluster_identifier": "db1", "instance_class": "db.r6g.large"}
    - address: "module.databases[\"db1\"].aws_rds_cluster_instance.node[1]"
      values: {"id": "db1-1", "identifier": "db1-1", "cluster_identifier": "db1", "instance_class": "db.r6g.large"}
  expect:
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "serverlessv2_scaling_configuration", "suppressed"]
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "apply_immediately", "quiet"]
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "enable_global_write_forwarding", "quiet"]
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "final_snapshot_identifier", "quiet"]
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "master_password", "quiet"]
    - ["module.databases[\"db1\"].aws_rds_cluster.aurora", "skip_final_snapshot", "quiet"]

- about: "Only the maximum is nulled, and the one serverless instance belongs to another cluster."
  resources:
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:orders", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": ["orders-0"], "serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": 8}]}
      desired: {"serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": null}]}
    - address: module.nodes.aws_rds_cluster_instance.orders
      values: {"id": "orders-0", "identifier": "orders-0", "cluster_identifier": "orders", "instance_class": "db.r6g.large"}
    - address: aws_rds_cluster_instance.archive
      values: {"id": "orders-archive-0", "identifier": "orders-archive-0", "cluster_identifier": "orders-archive", "instance_class": "db.serverless"}
  expect:
    - ["aws_rds_cluster.orders", "serverlessv2_scaling_configuration", "suppressed"]

- about: "An instance was switched to Serverless v2 by hand, so the new range is in use although engine_mode still says provisioned."
  resources:
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:orders", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": ["orders-0"]}
      recorded: {"serverlessv2_scaling_configuration": []}
      live: {"serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": 3}]}
      desired: {"serverlessv2_scaling_configuration": [{"min_capacity": null, "max_capacity": null}]}
    - address: aws_rds_cluster_instance.orders
      values: {"id": "orders-0", "identifier": "orders-0", "cluster_identifier": "orders", "instance_class": "db.r6g.large"}
      live: {"instance_class": "db.serverless"}
  expect:
    - ["aws_rds_cluster.orders", "serverlessv2_scaling_configuration", "drift"]
    - ["aws_rds_cluster_instance.orders", "instance_class", "drift"]

- about: "A range appeared on a cluster with a member that the plan does not hold, so nothing shows that the range is unused."
  resources:
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:orders", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": ["orders-0", "orders-trial"]}
      recorded: {"serverlessv2_scaling_configuration": []}
      live: {"serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": 3}]}
      desired: {"serverlessv2_scaling_configuration": [{"min_capacity": null, "max_capacity": null}]}
    - address: aws_rds_cluster_instance.orders
      values: {"id": "orders-0", "identifier": "orders-0", "cluster_identifier": "orders", "instance_class": "db.r6g.large"}
  expect:
    - ["aws_rds_cluster.orders", "serverlessv2_scaling_configuration", "drift"]

- about: "RDS fills two zones up to three, and the plan would replace the cluster to remove the third."
  resources:
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:orders", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": [], "availability_zones": ["us-east-2a", "us-east-2b", "us-east-2c"]}
      desired: {"availability_zones": ["us-east-2b", "us-east-2c"]}
      unknown: ["id", "arn", "cluster_members"]
      replace: ["availability_zones"]
  expect:
    - ["aws_rds_cluster.orders", "availability_zones", "suppressed"]

- about: "The configuration asks for a zone that the cluster does not have."
  resources:
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:us-east-2:123456789012:cluster:orders", "engine": "aurora-mysql", "engine_mode": "provisioned", "cluster_members": [], "availability_zones": ["us-east-2a", "us-east-2b", "us-east-2c"]}
      desired: {"availability_zones": ["us-east-2b", "us-east-2d"]}
      unknown: ["id", "arn", "cluster_members"]
      replace: ["availability_zones"]
  expect:
    - ["aws_rds_cluster.orders", "availability_zones", "pending"]

- about: "The new tag is in tags_all too, so it is an ordinary edit."
  resources:
    - address: aws_appautoscaling_target.replicas
      values: {"id": "cluster:orders", "tags": {"Name": "Aurora"}, "tags_all": {"Name": "Aurora"}}
      desired: {"tags": {"Name": "Aurora", "Team": "data"}, "tags_all": {"Name": "Aurora", "Team": "data"}}
  expect:
    - ["aws_appautoscaling_target.replicas", "tags.Team", "pending"]

- about: "Cloud Control returns the subnets in another order, and every unset attribute becomes known after apply."
  resources:
    - address: awscc_autoscaling_auto_scaling_group.web
      values: {"id": "web", "auto_scaling_group_name": "web", "min_size": "0", "max_size": "1", "desired_capacity": "1", "capacity_rebalance": null, "context": null, "default_instance_warmup": null, "load_balancer_names": null, "mixed_instances_policy": null, "placement_group": null, "tags": null, "target_group_ar_ns": null}
      recorded: {"vpc_zone_identifier": ["subnet-0bb22222222222222", "subnet-0aa11111111111111", "subnet-0cc33333333333333"]}
      live: {"vpc_zone_identifier": ["subnet-0cc33333333333333", "subnet-0bb22222222222222", "subnet-0aa11111111111111"]}
      desired: {"vpc_zone_identifier": ["subnet-0cc33333333333333", "subnet-0bb22222222222222", "subnet-0aa11111111111111"]}
      unknown: ["capacity_rebalance", "context", "default_instance_warmup", "load_balancer_names", "mixed_instances_policy", "placement_group", "tags", "target_group_ar_ns"]
  expect:
    - ["awscc_autoscaling_auto_scaling_group.web", "vpc_zone_identifier", "suppressed"]
    - ["awscc_autoscaling_auto_scaling_group.web", "target_group_ar_ns", "suppressed"]

- about: "The plan would restore the configured order."
  resources:
    - address: awscc_autoscaling_auto_scaling_group.web
      values: {"id": "web", "auto_scaling_group_name": "web", "min_size": "0", "max_size": "1", "desired_capacity": "1", "capacity_rebalance": null, "context": null, "default_instance_warmup": null, "load_balancer_names": null, "mixed_instances_policy": null, "placement_group": null, "tags": null, "target_group_ar_ns": null, "vpc_zone_identifier": ["subnet-0bb22222222222222", "subnet-0aa11111111111111", "subnet-0cc33333333333333"]}
      live: {"vpc_zone_identifier": ["subnet-0cc33333333333333", "subnet-0bb22222222222222", "subnet-0aa11111111111111"]}
      unknown: ["capacity_rebalance", "context", "default_instance_warmup", "load_balancer_names", "mixed_instances_policy", "placement_group", "tags", "target_group_ar_ns"]
  expect:
    - ["awscc_autoscaling_auto_scaling_group.web", "vpc_zone_identifier", "suppressed"]

- about: "One of the shuffled subnets is a different subnet."
  resources:
    - address: awscc_autoscaling_auto_scaling_group.web
      values: {"id": "web", "auto_scaling_group_name": "web", "min_size": "0", "max_size": "1", "desired_capacity": "1", "capacity_rebalance": null, "context": null, "default_instance_warmup": null, "load_balancer_names": null, "mixed_instances_policy": null, "placement_group": null, "tags": null, "target_group_ar_ns": null, "vpc_zone_identifier": ["subnet-0bb22222222222222", "subnet-0aa11111111111111", "subnet-0cc33333333333333"]}
      live: {"vpc_zone_identifier": ["subnet-0dd44444444444444", "subnet-0bb22222222222222", "subnet-0aa11111111111111"]}
      unknown: ["capacity_rebalance", "context", "default_instance_warmup", "load_balancer_names", "mixed_instances_policy", "placement_group", "tags", "target_group_ar_ns"]
  expect:
    - ["awscc_autoscaling_auto_scaling_group.web", "vpc_zone_identifier", "drift"]

- about: "The provider stores an all-empty schedule block on an alarm policy and plans to remove it on every run."
  resources:
    - address: opentelekomcloud_as_policy_v2.scale_in
      values: {"id": "00000000-0000-4000-8000-000000000001", "scaling_policy_name": "web-scale-in", "scaling_policy_type": "ALARM", "cool_down_time": 300, "scaling_policy_action": [{"operation": "REMOVE", "size": 1, "percentage": 0}], "scheduled_policy": [{"launch_time": "", "recurrence_type": "", "recurrence_value": "", "start_time": "", "end_time": ""}]}
      desired: {"scheduled_policy": []}
  expect:
    - ["opentelekomcloud_as_policy_v2.scale_in", "scheduled_policy", "suppressed"]

- about: "The policy was turned into a daily one by hand."
  resources:
    - address: opentelekomcloud_as_policy_v2.scale_in
      values: {"id": "00000000-0000-4000-8000-000000000001", "scaling_policy_name": "web-scale-in", "scaling_policy_type": "ALARM", "cool_down_time": 300, "scaling_policy_action": [{"operation": "REMOVE", "size": 1, "percentage": 0}]}
      recorded: {"scheduled_policy": [{"launch_time": "", "recurrence_type": "", "recurrence_value": "", "start_time": "", "end_time": ""}]}
      live: {"scaling_policy_type": "RECURRENCE", "scheduled_policy": [{"launch_time": "07:00", "recurrence_type": "Daily", "recurrence_value": "", "start_time": "", "end_time": ""}]}
      desired: {"scheduled_policy": []}
  expect:
    - ["opentelekomcloud_as_policy_v2.scale_in", "scheduled_policy", "drift"]
    - ["opentelekomcloud_as_policy_v2.scale_in", "scaling_policy_type", "drift"]

- about: "The plan removes an empty block here too, but this one admits all traffic."
  resources:
    - address: kubernetes_network_policy.deny_all
      values: {"id": "default/deny-all", "spec": [{"egress": [], "ingress": [{"from": [], "ports": []}], "pod_selector": [{"match_expressions": [], "match_labels": {}}], "policy_types": ["Ingress"]}]}
      desired: {"spec": [{"egress": [], "ingress": [], "pod_selector": [{"match_expressions": [], "match_labels": {}}], "policy_types": ["Ingress"]}]}
  expect:
    - ["kubernetes_network_policy.deny_all", "spec", "pending"]
