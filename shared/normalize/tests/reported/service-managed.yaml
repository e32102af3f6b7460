# Rebuilt from public bug reports, and model-labelled.

- about: "The task count moved inside the range of a scaling target that is attached to this service."
  resources:
    - address: module.web.aws_ecs_service.this
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/web", "name": "web", "cluster": "arn:aws:ecs:eu-west-1:123456789012:cluster/main"}
      recorded: {"desired_count": 2}
      live: {"desired_count": 6}
      desired: {"desired_count": 2}
    - address: module.web.aws_appautoscaling_target.this
      values: {"id": "service/main/web", "service_namespace": "ecs", "resource_id": "service/main/web", "scalable_dimension": "ecs:service:DesiredCount", "min_capacity": 2, "max_capacity": 12}
  expect:
    - ["module.web.aws_ecs_service.this", "desired_count", "suppressed"]

- about: "The service was scaled to zero, which is under the minimum of its scaling target."
  resources:
    - address: module.web.aws_ecs_service.this
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/web", "name": "web", "cluster": "arn:aws:ecs:eu-west-1:123456789012:cluster/main"}
      recorded: {"desired_count": 2}
      live: {"desired_count": 0}
      desired: {"desired_count": 2}
    - address: module.web.aws_appautoscaling_target.this
      values: {"id": "service/main/web", "service_namespace": "ecs", "resource_id": "service/main/web", "scalable_dimension": "ecs:service:DesiredCount", "min_capacity": 2, "max_capacity": 12}
  expect:
    - ["module.web.aws_ecs_service.this", "desired_count", "drift"]

- about: "The only scaling target belongs to a service whose name merely starts the same way."
  resources:
    - address: module.web.aws_ecs_service.this
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/web", "name": "web", "cluster": "arn:aws:ecs:eu-west-1:123456789012:cluster/main"}
      recorded: {"desired_count": 2}
      live: {"desired_count": 6}
      desired: {"desired_count": 2}
    - address: module.web.aws_appautoscaling_target.this
      values: {"id": "service/main/web-admin", "service_namespace": "ecs", "resource_id": "service/main/web-admin", "scalable_dimension": "ecs:service:DesiredCount", "min_capacity": 2, "max_capacity": 12}
  expect:
    - ["module.web.aws_ecs_service.this", "desired_count", "drift"]

- about: "RDS applied a minor upgrade that the instance opted into, and the plan wants the older pinned version back."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "auto_minor_version_upgrade": true}
      recorded: {"engine_version": "15.12", "engine_version_actual": "15.12"}
      live: {"engine_version": "15.17", "engine_version_actual": "15.17"}
      desired: {"engine_version": "15.12", "engine_version_actual": "15.17"}
  expect:
    - ["aws_db_instance.orders", "engine_version", "suppressed"]

- about: "The engine moved to the next major version, which automatic minor upgrades never do."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "auto_minor_version_upgrade": true}
      recorded: {"engine_version": "15.12", "engine_version_actual": "15.12"}
      live: {"engine_version": "16.12", "engine_version_actual": "16.12"}
      desired: {"engine_version": "15.12", "engine_version_actual": "16.12"}
  expect:
    - ["aws_db_instance.orders", "engine_version", "drift"]

- about: "The latest restorable time advances every few minutes."
  resources:
    - address: "module.db.aws_db_instance.this[0]"
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "backup_retention_period": 14, "deletion_protection": true}
      recorded: {"latest_restorable_time": "2025-03-04T08:10:00Z"}
      live: {"latest_restorable_time": "2025-03-05T06:45:00Z"}
      desired: {"latest_restorable_time": "2025-03-05T06:45:00Z"}
  expect:
    - ["module.db.aws_db_instance.this[0]", "latest_restorable_time", "suppressed"]

- about: "Deletion protection was switched off on an instance whose restorable time also advanced."
  resources:
    - address: "module.db.aws_db_instance.this[0]"
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "backup_retention_period": 14}
      recorded: {"latest_restorable_time": "2025-03-04T08:10:00Z", "deletion_protection": true}
      live: {"latest_restorable_time": "2025-03-05T06:45:00Z", "deletion_protection": false}
      desired: {"latest_restorable_time": "2025-03-05T06:45:00Z", "deletion_protection": true}
  expect:
    - ["module.db.aws_db_instance.this[0]", "deletion_protection", "drift"]
    - ["module.db.aws_db_instance.this[0]", "latest_restorable_time", "suppressed"]

- about: "Shield Advanced adds a mitigation rule group, held in an account of the service, to the web ACL at its reserved priority."
  resources:
    - address: aws_wafv2_web_acl.edge
      values: {"id": "4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/webacl/edge/4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "name": "edge", "scope": "REGIONAL", "default_action": [{"allow": [{"custom_request_handling": []}], "block": []}]}
      recorded: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      live: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}, {"name": "ShieldMitigationRuleGroup_123456789012_4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60_9a8b7c6d-1e2f-4a3b-8c4d-5e6f7a8b9c01", "priority": 10000000, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"rule_group_reference_statement": [{"arn": "arn:aws:wafv2:eu-west-1:111122223333:regional/rulegroup/ShieldMitigationRuleGroup_123456789012_4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60_9a8b7c6d-1e2f-4a3b-8c4d-5e6f7a8b9c01/2b3c4d5e-6f70-4182-93a4-b5c6d7e8f902"}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "ShieldMitigationRuleGroup_123456789012_4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60_9a8b7c6d-1e2f-4a3b-8c4d-5e6f7a8b9c01", "sampled_requests_enabled": true}]}]}
      desired: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
  expect:
    - ["aws_wafv2_web_acl.edge", "rule", "suppressed"]

- about: "An allow rule was added by hand ahead of all others, under a name that imitates the Shield rule."
  resources:
    - address: aws_wafv2_web_acl.edge
      values: {"id": "4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/webacl/edge/4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "name": "edge", "scope": "REGIONAL", "default_action": [{"allow": [{"custom_request_handling": []}], "block": []}]}
      recorded: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      live: {"rule": [{"name": "ShieldMitigationRuleGroup_temp", "priority": 0, "action": [{"allow": [{"custom_request_handling": []}], "block": [], "captcha": [], "challenge": [], "count": []}], "override_action": [], "statement": [{"ip_set_reference_statement": [{"arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/listed/7f6e5d4c-3b2a-4190-8f7e-6d5c4b3a2903"}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "ShieldMitigationRuleGroup_temp", "sampled_requests_enabled": true}]}, {"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      desired: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
  expect:
    - ["aws_wafv2_web_acl.edge", "rule", "drift"]
