# Rebuilt from public bug reports, and model-labelled.

- about: "S3 stores a partner's canonical user as that account's root, and nothing in the plan links the two."
  resources:
    - address: aws_s3_bucket_policy.assets
      values: {"id": "shop-assets", "bucket": "shop-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::210987654321:root\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::210987654321:root\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"CanonicalUser\":\"7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f7a3f\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
  expect:
    - ["aws_s3_bucket_policy.assets", "policy", "quiet"]

- about: "S3 stores the canonical user of an access identity as its ARN, and the identity in the same plan has both."
  resources:
    - address: aws_s3_bucket_policy.assets
      values: {"id": "shop-assets", "bucket": "shop-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"CanonicalUser\":\"4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
    - address: aws_cloudfront_origin_access_identity.assets
      values: {"id": "E1EXAMPLE0001", "iam_arn": "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001", "s3_canonical_user_id": "4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e"}
  expect:
    - ["aws_s3_bucket_policy.assets", "policy", "suppressed"]

- about: "The configuration now names the canonical user of a second identity."
  resources:
    - address: aws_s3_bucket_policy.assets
      values: {"id": "shop-assets", "bucket": "shop-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"CanonicalUser\":\"9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
    - address: aws_cloudfront_origin_access_identity.assets
      values: {"id": "E1EXAMPLE0001", "iam_arn": "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001", "s3_canonical_user_id": "4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e"}
    - address: aws_cloudfront_origin_access_identity.preview
      values: {"id": "E1EXAMPLE0002", "iam_arn": "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0002", "s3_canonical_user_id": "9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d"}
  expect:
    - ["aws_s3_bucket_policy.assets", "policy", "pending"]

- about: "The grant was moved to a second identity by hand."
  resources:
    - address: aws_s3_bucket_policy.assets
      values: {"id": "shop-assets", "bucket": "shop-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0002\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"CanonicalUser\":\"4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e\"},\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::shop-assets/*\"}]}"}
    - address: aws_cloudfront_origin_access_identity.assets
      values: {"id": "E1EXAMPLE0001", "iam_arn": "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0001", "s3_canonical_user_id": "4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e4b7e"}
    - address: aws_cloudfront_origin_access_identity.preview
      values: {"id": "E1EXAMPLE0002", "iam_arn": "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1EXAMPLE0002", "s3_canonical_user_id": "9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d9c1d"}
  expect:
    - ["aws_s3_bucket_policy.assets", "policy", "drift"]

- about: "A newer provider plans its default for a flag that the common inspection level does not have, and reads the flag as off."
  resources:
    - address: aws_wafv2_web_acl.edge
      values: {"id": "5d1f0a77-3c2b-4e8a-9b10-6f7e8d9c0a1b", "name": "edge", "scope": "REGIONAL"}
      recorded: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": null}]}]}]}]}]}
      live: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": false}]}]}]}]}]}
      desired: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": true}]}]}]}]}]}
  expect:
    - ["aws_wafv2_web_acl.edge", "rule", "quiet"]

- about: "The flag never sticks at the common inspection level."
  resources:
    - address: aws_wafv2_web_acl.edge
      values: {"id": "5d1f0a77-3c2b-4e8a-9b10-6f7e8d9c0a1b", "name": "edge", "scope": "REGIONAL"}
      recorded: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": false}]}]}]}]}]}
      live: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": false}]}]}]}]}]}
      desired: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "COMMON", "enable_machine_learning": true}]}]}]}]}]}
  expect:
    - ["aws_wafv2_web_acl.edge", "rule", "quiet"]

- about: "At the targeted level the flag has an effect, and it was switched off."
  resources:
    - address: aws_wafv2_web_acl.edge
      values: {"id": "5d1f0a77-3c2b-4e8a-9b10-6f7e8d9c0a1b", "name": "edge", "scope": "REGIONAL"}
      recorded: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "TARGETED", "enable_machine_learning": true}]}]}]}]}]}
      live: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "TARGETED", "enable_machine_learning": false}]}]}]}]}]}
      desired: {"rule": [{"name": "bots", "priority": 30, "action": [], "override_action": [{"none": [{}], "count": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesBotControlRuleSet", "vendor_name": "AWS", "version": "", "managed_rule_group_configs": [{"aws_managed_rules_bot_control_rule_set": [{"inspection_level": "TARGETED", "enable_machine_learning": true}]}]}]}]}]}
  expect:
    - ["aws_wafv2_web_acl.edge", "rule", "drift"]

- about: "An imported group without a token gets the provider's default strategy for token changes."
  resources:
    - address: aws_elasticache_replication_group.sessions
      values: {"id": "sessions", "replication_group_id": "sessions", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:sessions", "engine": "redis", "auth_token": null, "transit_encryption_enabled": false}
      recorded: {"auth_token_update_strategy": null}
      live: {"auth_token_update_strategy": null}
      desired: {"auth_token_update_strategy": "ROTATE"}
  expect:
    - ["aws_elasticache_replication_group.sessions", "auth_token_update_strategy", "quiet"]

- about: "The configuration adds a token to a group that cannot have one yet, since it does not encrypt in transit."
  resources:
    - address: aws_elasticache_replication_group.sessions
      values: {"id": "sessions", "replication_group_id": "sessions", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:sessions", "engine": "redis", "auth_token": null, "transit_encryption_enabled": false, "auth_token_update_strategy": null}
      desired: {"auth_token": "canary-first-cache-token", "transit_encryption_enabled": true, "auth_token_update_strategy": "ROTATE"}
      sensitive: ["auth_token"]
  expect:
    - ["aws_elasticache_replication_group.sessions", "auth_token", "pending"]
    - ["aws_elasticache_replication_group.sessions", "transit_encryption_enabled", "pending"]
    - ["aws_elasticache_replication_group.sessions", "auth_token_update_strategy", "quiet"]

- about: "The strategy goes from keeping the old token to revoking it."
  resources:
    - address: aws_elasticache_replication_group.sessions
      values: {"id": "sessions", "replication_group_id": "sessions", "arn": "arn:aws:elasticache:eu-west-1:123456789012:replicationgroup:sessions", "engine": "redis", "auth_token": "canary-cache-token", "transit_encryption_enabled": true}
      recorded: {"auth_token_update_strategy": "ROTATE"}
      live: {"auth_token_update_strategy": "ROTATE"}
      desired: {"auth_token_update_strategy": "SET"}
      sensitive: ["auth_token"]
  expect:
    - ["aws_elasticache_replication_group.sessions", "auth_token_update_strategy", "pending"]

- about: "ECS marks the group of a capacity provider with a tag, which the plan would remove."
  resources:
    - address: aws_autoscaling_group.workers
      values: {"id": "workers", "name": "workers", "arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6a1e0c52-7b3d-4f19-8e20-1c5d9b7a3f40:autoScalingGroupName/workers"}
      recorded: {"tag": [{"key": "Name", "value": "workers", "propagate_at_launch": true}]}
      live: {"tag": [{"key": "AmazonECSManaged", "value": "", "propagate_at_launch": true}, {"key": "Name", "value": "workers", "propagate_at_launch": true}]}
      desired: {"tag": [{"key": "Name", "value": "workers", "propagate_at_launch": true}]}
    - address: aws_ecs_capacity_provider.workers
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:capacity-provider/workers", "name": "workers", "auto_scaling_group_provider": [{"auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6a1e0c52-7b3d-4f19-8e20-1c5d9b7a3f40:autoScalingGroupName/workers", "managed_termination_protection": "ENABLED", "managed_scaling": [{"status": "ENABLED", "target_capacity": 90}]}]}
  expect:
    - ["aws_autoscaling_group.workers", "tag", "suppressed"]

- about: "The configuration declares the tag that ECS needs for scaling, and someone removed it."
  resources:
    - address: aws_autoscaling_group.workers
      values: {"id": "workers", "name": "workers", "arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6a1e0c52-7b3d-4f19-8e20-1c5d9b7a3f40:autoScalingGroupName/workers"}
      recorded: {"tag": [{"key": "AmazonECSManaged", "value": "", "propagate_at_launch": true}, {"key": "Name", "value": "workers", "propagate_at_launch": true}]}
      live: {"tag": [{"key": "Name", "value": "workers", "propagate_at_launch": true}]}
      desired: {"tag": [{"key": "AmazonECSManaged", "value": "", "propagate_at_launch": true}, {"key": "Name", "value": "workers", "propagate_at_launch": true}]}
    - address: aws_ecs_capacity_provider.workers
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:capacity-provider/workers", "name": "workers", "auto_scaling_group_provider": [{"auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6a1e0c52-7b3d-4f19-8e20-1c5d9b7a3f40:autoScalingGroupName/workers", "managed_termination_protection": "ENABLED", "managed_scaling": [{"status": "ENABLED", "target_capacity": 90}]}]}
  expect:
    - ["aws_autoscaling_group.workers", "tag", "drift"]

- about: "The service returns the members of an address list in its own order."
  resources:
    - address: cloudflare_list.trusted
      values: {"id": "1f2e3d4c5b6a79880796a5b4c3d2e1f0", "account_id": "0f1e2d3c4b5a69788796a5b4c3d2e1f0", "name": "trusted", "kind": "ip"}
      recorded: {"item": [{"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}, {"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}]}
      live: {"item": [{"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}, {"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}]}
      desired: {"item": [{"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}, {"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}]}
  expect:
    - ["cloudflare_list.trusted", "item", "suppressed"]

- about: "The order that the service returns has changed since the last apply."
  resources:
    - address: cloudflare_list.trusted
      values: {"id": "1f2e3d4c5b6a79880796a5b4c3d2e1f0", "account_id": "0f1e2d3c4b5a69788796a5b4c3d2e1f0", "name": "trusted", "kind": "ip"}
      recorded: {"item": [{"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}, {"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}]}
      live: {"item": [{"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}, {"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}]}
      desired: {"item": [{"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}, {"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}]}
  expect:
    - ["cloudflare_list.trusted", "item", "suppressed"]

- about: "One member kept its comment and got another address."
  resources:
    - address: cloudflare_list.trusted
      values: {"id": "1f2e3d4c5b6a79880796a5b4c3d2e1f0", "account_id": "0f1e2d3c4b5a69788796a5b4c3d2e1f0", "name": "trusted", "kind": "ip"}
      recorded: {"item": [{"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}, {"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}]}
      live: {"item": [{"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.77", "redirect": []}]}, {"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}]}
      desired: {"item": [{"comment": "monitor", "value": [{"ip": "203.0.113.40", "redirect": []}]}, {"comment": "office", "value": [{"ip": "192.0.2.10", "redirect": []}]}, {"comment": "backup site", "value": [{"ip": "198.51.100.7", "redirect": []}]}]}
  expect:
    - ["cloudflare_list.trusted", "item", "drift"]

- about: "DMS stores the task's name in lower case, and the plan replaces the task on every run."
  resources:
    - address: aws_dms_replication_task.orders
      values: {"id": "orders-copy", "replication_task_id": "orders-copy", "replication_task_arn": "arn:aws:dms:eu-west-1:123456789012:task:EXAMPLETASK0001", "migration_type": "cdc", "table_mappings": "{\"rules\":[{\"rule-type\":\"selection\",\"rule-id\":\"1\",\"rule-name\":\"1\",\"rule-action\":\"include\",\"object-locator\":{\"schema-name\":\"Sales\",\"table-name\":\"%\"}}]}"}
      desired: {"replication_task_id": "Orders-Copy"}
      unknown: ["id", "replication_task_arn"]
      replace: ["replication_task_id"]
  expect:
    - ["aws_dms_replication_task.orders", "replication_task_id", "suppressed"]

- about: "The schema in the table mappings, whose case counts, was lowercased by hand."
  resources:
    - address: aws_dms_replication_task.orders
      values: {"id": "orders-copy", "replication_task_id": "orders-copy", "replication_task_arn": "arn:aws:dms:eu-west-1:123456789012:task:EXAMPLETASK0001", "migration_type": "cdc", "table_mappings": "{\"rules\":[{\"rule-type\":\"selection\",\"rule-id\":\"1\",\"rule-name\":\"1\",\"rule-action\":\"include\",\"object-locator\":{\"schema-name\":\"Sales\",\"table-name\":\"%\"}}]}"}
      live: {"table_mappings": "{\"rules\":[{\"rule-type\":\"selection\",\"rule-id\":\"1\",\"rule-name\":\"1\",\"rule-action\":\"include\",\"object-locator\":{\"schema-name\":\"sales\",\"table-name\":\"%\"}}]}"}
      desired: {"replication_task_id": "Orders-Copy"}
      unknown: ["id", "replication_task_arn"]
      replace: ["replication_task_id"]
  expect:
    - ["aws_dms_replication_task.orders", "replication_task_id", "quiet"]
    - ["aws_dms_replication_task.orders", "table_mappings", "drift"]

- about: "Saving an A record in the console puts a prefix before the same load balancer, which answers the same."
  resources:
    - address: aws_route53_record.shop
      values: {"id": "Z0EXAMPLE0001_shop.example.com_A", "zone_id": "Z0EXAMPLE0001", "name": "shop.example.com", "type": "A"}
      recorded: {"alias": [{"name": "shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      live: {"alias": [{"name": "dualstack.shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      desired: {"alias": [{"name": "shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
  expect:
    - ["aws_route53_record.shop", "alias", "quiet"]

- about: "The prefixed target is another load balancer."
  resources:
    - address: aws_route53_record.shop
      values: {"id": "Z0EXAMPLE0001_shop.example.com_A", "zone_id": "Z0EXAMPLE0001", "name": "shop.example.com", "type": "A"}
      recorded: {"alias": [{"name": "shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      live: {"alias": [{"name": "dualstack.shop-1000000002.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      desired: {"alias": [{"name": "shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
  expect:
    - ["aws_route53_record.shop", "alias", "drift"]

- about: "An AAAA record lost the prefix without which a classic load balancer has no IPv6 answer."
  resources:
    - address: aws_route53_record.shop
      values: {"id": "Z0EXAMPLE0001_shop.example.com_AAAA", "zone_id": "Z0EXAMPLE0001", "name": "shop.example.com", "type": "AAAA"}
      recorded: {"alias": [{"name": "dualstack.shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      live: {"alias": [{"name": "shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
      desired: {"alias": [{"name": "dualstack.shop-1000000001.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": false}]}
  expect:
    - ["aws_route53_record.shop", "alias", "drift"]

- about: "The cluster rewrites a custom resource's limit of two thousand with a suffix."
  resources:
    - address: kubernetes_manifest.batch
      values: {"manifest": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2000", "memory": "500Gi"}}}}
      recorded: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2k", "memory": "500Gi"}}}}
      live: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2k", "memory": "500Gi"}}}}
      desired: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2000", "memory": "500Gi"}}}}
      written: ["manifest.", "manifest.apiVersion", "manifest.kind", "manifest.metadata.", "manifest.metadata.name", "manifest.spec.", "manifest.spec.limits.", "manifest.spec.limits.cpu", "manifest.spec.limits.memory"]
  expect:
    - ["kubernetes_manifest.batch", "object", "suppressed"]

- about: "The suffixed limit was raised tenfold by hand."
  resources:
    - address: kubernetes_manifest.batch
      values: {"manifest": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2000", "memory": "500Gi"}}}}
      recorded: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2k", "memory": "500Gi"}}}}
      live: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "20k", "memory": "500Gi"}}}}
      desired: {"object": {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "batch"}, "spec": {"limits": {"cpu": "2000", "memory": "500Gi"}}}}
      written: ["manifest.", "manifest.apiVersion", "manifest.kind", "manifest.metadata.", "manifest.metadata.name", "manifest.spec.", "manifest.spec.limits.", "manifest.spec.limits.cpu", "manifest.spec.limits.memory"]
  expect:
    - ["kubernetes_manifest.batch", "object", "drift"]

- about: "A rollback brought back the earlier values; only the computed metadata shows it, and the plan is empty."
  resources:
    - address: helm_release.gateway
      values: {"id": "gateway", "name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "status": "deployed", "values": ["rateLimit: 200\n"]}
      recorded: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 7, "first_deployed": 1790000000, "last_deployed": 1795000000, "values": "{\"rateLimit\":200}"}]}
      live: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 8, "first_deployed": 1790000000, "last_deployed": 1795600000, "values": "{\"rateLimit\":50}"}]}
      desired: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 8, "first_deployed": 1790000000, "last_deployed": 1795600000, "values": "{\"rateLimit\":50}"}]}
      written: ["values", "version"]
  expect:
    - ["helm_release.gateway", "metadata", "drift"]

- about: "The release has a new revision with the same chart and values."
  resources:
    - address: helm_release.gateway
      values: {"id": "gateway", "name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "status": "deployed", "values": ["rateLimit: 200\n"]}
      recorded: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 7, "first_deployed": 1790000000, "last_deployed": 1795000000, "values": "{\"rateLimit\":200}"}]}
      live: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 8, "first_deployed": 1790000000, "last_deployed": 1795600000, "values": "{\"rateLimit\":200}"}]}
      desired: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "2.4.0", "app_version": "1.9.2", "revision": 8, "first_deployed": 1790000000, "last_deployed": 1795600000, "values": "{\"rateLimit\":200}"}]}
      written: ["values", "version"]
  expect:
    - ["helm_release.gateway", "metadata", "quiet"]

- about: "A secret's value cannot be read, so the remote modification time is the only trace that it was overwritten."
  resources:
    - address: github_actions_secret.deploy
      values: {"id": "shop:DEPLOY_TOKEN", "repository": "shop", "secret_name": "DEPLOY_TOKEN", "plaintext_value": "canary-deploy-token", "created_at": "2026-09-01 08:00:00 +0000 UTC", "updated_at": "2026-09-01 08:00:00 +0000 UTC"}
      recorded: {"remote_updated_at": "2026-09-01 08:00:00 +0000 UTC"}
      live: {"remote_updated_at": "2026-11-29 22:41:07 +0000 UTC"}
      desired: {"remote_updated_at": "2026-11-29 22:41:07 +0000 UTC"}
      unknown: ["updated_at"]
      sensitive: ["plaintext_value"]
  expect:
    - ["github_actions_secret.deploy", "", "drift"]

- about: "A newer provider records the remote time for the first time, and it is the time of Terraform's own write."
  resources:
    - address: github_actions_secret.deploy
      values: {"id": "shop:DEPLOY_TOKEN", "repository": "shop", "secret_name": "DEPLOY_TOKEN", "plaintext_value": "canary-deploy-token", "created_at": "2026-09-01 08:00:00 +0000 UTC", "updated_at": "2026-09-01 08:00:00 +0000 UTC"}
      recorded: {"remote_updated_at": null}
      live: {"remote_updated_at": "2026-09-01 08:00:00 +0000 UTC"}
      desired: {"remote_updated_at": "2026-09-01 08:00:00 +0000 UTC"}
      sensitive: ["plaintext_value"]
  expect:
    - ["github_actions_secret.deploy", "", "quiet"]

- about: "An open rule was added in the portal beside a rule resource, and the plan leaves it in place."
  resources:
    - address: azurerm_network_security_group.app
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/app", "name": "app", "resource_group_name": "shop", "location": "westeurope"}
      recorded: {"security_rule": [{"name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}]}
      live: {"security_rule": [{"name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}, {"name": "remote-desktop", "priority": 110, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "3389", "source_address_prefix": "*", "destination_address_prefix": "*", "description": ""}]}
      desired: {"security_rule": [{"name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}, {"name": "remote-desktop", "priority": 110, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "3389", "source_address_prefix": "*", "destination_address_prefix": "*", "description": ""}]}
    - address: azurerm_network_security_rule.web
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/app/securityRules/web", "resource_group_name": "shop", "network_security_group_name": "app", "name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}
  expect:
    - ["azurerm_network_security_group.app", "security_rule", "drift"]

- about: "The group reads back the rule that a rule resource made."
  resources:
    - address: azurerm_network_security_group.app
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/app", "name": "app", "resource_group_name": "shop", "location": "westeurope"}
      recorded: {"security_rule": []}
      live: {"security_rule": [{"name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}]}
      desired: {"security_rule": [{"name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}]}
    - address: azurerm_network_security_rule.web
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/app/securityRules/web", "resource_group_name": "shop", "network_security_group_name": "app", "name": "web", "priority": 200, "direction": "Inbound", "access": "Allow", "protocol": "Tcp", "source_port_range": "*", "destination_port_range": "443", "source_address_prefix": "10.20.0.0/16", "destination_address_prefix": "*", "description": ""}
  expect:
    - ["azurerm_network_security_group.app", "security_rule", "suppressed"]

- about: "The configuration names no security group; the default one was swapped for another by hand, and the plan is empty."
  resources:
    - address: aws_instance.builder
      values: {"id": "i-0a1b2c3d4e5f60021", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60021", "ami": "ami-0a1b2c3d4e5f60001", "instance_type": "t3.small", "primary_network_interface_id": "eni-0a1b2c3d4e5f60021"}
      recorded: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60021"]}
      live: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60022"]}
      desired: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60022"]}
      written: ["ami", "instance_type"]
  expect:
    - ["aws_instance.builder", "vpc_security_group_ids", "drift"]

- about: "The instance reads back a group that an attachment resource put on its interface."
  resources:
    - address: aws_instance.builder
      values: {"id": "i-0a1b2c3d4e5f60021", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60021", "ami": "ami-0a1b2c3d4e5f60001", "instance_type": "t3.small", "primary_network_interface_id": "eni-0a1b2c3d4e5f60021"}
      recorded: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60021"]}
      live: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60021", "sg-0a1b2c3d4e5f60022"]}
      desired: {"vpc_security_group_ids": ["sg-0a1b2c3d4e5f60021", "sg-0a1b2c3d4e5f60022"]}
      written: ["ami", "instance_type"]
    - address: aws_network_interface_sg_attachment.cache
      values: {"id": "sg-0a1b2c3d4e5f60022_eni-0a1b2c3d4e5f60021", "security_group_id": "sg-0a1b2c3d4e5f60022", "network_interface_id": "eni-0a1b2c3d4e5f60021"}
  expect:
    - ["aws_instance.builder", "vpc_security_group_ids", "suppressed"]

- about: "The service files a metric monitor with a compound query under a synonym, and the plan replaces it on every run."
  resources:
    - address: datadog_monitor.errors
      values: {"id": "40000001", "name": "Error ratio", "type": "query alert", "query": "sum(last_1h):sum:shop.errors{env:prod}.as_count() / sum:shop.requests{env:prod}.as_count() > 0.02", "message": "Too many errors"}
      desired: {"type": "metric alert"}
      unknown: ["id"]
      replace: ["type"]
  expect:
    - ["datadog_monitor.errors", "type", "suppressed"]

- about: "The threshold in the reclassified monitor's query was raised by hand."
  resources:
    - address: datadog_monitor.errors
      values: {"id": "40000001", "name": "Error ratio", "type": "query alert", "query": "sum(last_1h):sum:shop.errors{env:prod}.as_count() / sum:shop.requests{env:prod}.as_count() > 0.02", "message": "Too many errors"}
      live: {"query": "sum(last_1h):sum:shop.errors{env:prod}.as_count() / sum:shop.requests{env:prod}.as_count() > 0.2"}
      desired: {"type": "metric alert"}
      unknown: ["id"]
      replace: ["type"]
  expect:
    - ["datadog_monitor.errors", "type", "quiet"]
    - ["datadog_monitor.errors", "query", "drift"]

- about: "The configuration asks for a monitor of another kind."
  resources:
    - address: datadog_monitor.errors
      values: {"id": "40000001", "name": "Error ratio", "type": "query alert", "query": "sum(last_1h):sum:shop.errors{env:prod}.as_count() / sum:shop.requests{env:prod}.as_count() > 0.02", "message": "Too many errors"}
      desired: {"type": "log alert", "query": "logs(\"status:error\").index(\"*\").rollup(\"count\").last(\"1h\") > 20"}
      unknown: ["id"]
      replace: ["type"]
  expect:
    - ["datadog_monitor.errors", "type", "pending"]
    - ["datadog_monitor.errors", "query", "pending"]

- about: "A lifetime written in hours reads back as a bare number of seconds."
  resources:
    - address: vault_pki_secret_backend_role.services
      values: {"id": "pki/roles/services", "backend": "pki", "name": "services"}
      recorded: {"max_ttl": "259200"}
      live: {"max_ttl": "259200"}
      desired: {"max_ttl": "72h"}
  expect:
    - ["vault_pki_secret_backend_role.services", "max_ttl", "suppressed"]

- about: "A lifetime written in days, which Vault accepts, reads back in seconds."
  resources:
    - address: vault_pki_secret_backend_role.services
      values: {"id": "pki/roles/services", "backend": "pki", "name": "services"}
      recorded: {"max_ttl": "2592000"}
      live: {"max_ttl": "2592000"}
      desired: {"max_ttl": "30d"}
  expect:
    - ["vault_pki_secret_backend_role.services", "max_ttl", "suppressed"]

- about: "The lifetime in seconds was raised tenfold by hand."
  resources:
    - address: vault_pki_secret_backend_role.services
      values: {"id": "pki/roles/services", "backend": "pki", "name": "services"}
      recorded: {"max_ttl": "259200"}
      live: {"max_ttl": "2592000"}
      desired: {"max_ttl": "72h"}
  expect:
    - ["vault_pki_secret_backend_role.services", "max_ttl", "drift"]

- about: "The configuration keeps the number and changes the unit."
  resources:
    - address: vault_pki_secret_backend_role.services
      values: {"id": "pki/roles/services", "backend": "pki", "name": "services"}
      recorded: {"max_ttl": "259200"}
      live: {"max_ttl": "259200"}
      desired: {"max_ttl": "72m"}
  expect:
    - ["vault_pki_secret_backend_role.services", "max_ttl", "pending"]

- about: "A pipeline deployed an image, which the configuration ignores, and the tool left its name and version on the service."
  resources:
    - address: google_cloud_run_v2_service.api
      values: {"id": "projects/shop-prod/locations/europe-west1/services/api", "name": "api", "location": "europe-west1", "project": "shop-prod"}
      recorded: {"client": "", "client_version": "", "template": [{"service_account": "api@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:41"}]}], "generation": "6"}
      live: {"client": "gcloud", "client_version": "540.0.0", "template": [{"service_account": "api@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:42"}]}], "generation": "7"}
      desired: {"client": null, "client_version": null, "template": [{"service_account": "api@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:42"}]}], "generation": "7"}
      written: ["template.", "template.containers.", "template.containers.image", "template.service_account"]
  expect:
    - ["google_cloud_run_v2_service.api", "client", "quiet"]
    - ["google_cloud_run_v2_service.api", "client_version", "quiet"]
    - ["google_cloud_run_v2_service.api", "template", "quiet"]

- about: "A deployment from the command line also gave the service another identity."
  resources:
    - address: google_cloud_run_v2_service.api
      values: {"id": "projects/shop-prod/locations/europe-west1/services/api", "name": "api", "location": "europe-west1", "project": "shop-prod", "client": "gcloud", "client_version": "540.0.0"}
      recorded: {"template": [{"service_account": "api@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:41"}]}], "generation": "6"}
      live: {"template": [{"service_account": "admin@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:42"}]}], "generation": "7"}
      desired: {"template": [{"service_account": "api@shop-prod.iam.gserviceaccount.com", "containers": [{"image": "europe-docker.pkg.dev/shop-prod/apps/api:42"}]}], "generation": "7"}
      written: ["template.", "template.containers.", "template.containers.image", "template.service_account"]
  expect:
    - ["google_cloud_run_v2_service.api", "template[0].service_account", "drift"]

- about: "An autoscaler in the same plan moved the replica count within its bounds."
  resources:
    - address: kubernetes_deployment_v1.worker
      values: {"id": "shop/worker"}
      recorded: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 4, "resource_version": "900548"}], "spec": [{"replicas": "2"}]}
      live: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "6"}]}
      desired: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "2"}]}
    - address: kubernetes_horizontal_pod_autoscaler_v2.worker
      values: {"id": "shop/worker", "metadata": [{"name": "worker", "namespace": "shop"}], "spec": [{"min_replicas": 2, "max_replicas": 8, "scale_target_ref": [{"api_version": "apps/v1", "kind": "Deployment", "name": "worker"}]}]}
  expect:
    - ["kubernetes_deployment_v1.worker", "spec", "suppressed"]

- about: "The deployment was scaled to zero, below the autoscaler's minimum."
  resources:
    - address: kubernetes_deployment_v1.worker
      values: {"id": "shop/worker"}
      recorded: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 4, "resource_version": "900548"}], "spec": [{"replicas": "2"}]}
      live: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "0"}]}
      desired: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "2"}]}
    - address: kubernetes_horizontal_pod_autoscaler_v2.worker
      values: {"id": "shop/worker", "metadata": [{"name": "worker", "namespace": "shop"}], "spec": [{"min_replicas": 2, "max_replicas": 8, "scale_target_ref": [{"api_version": "apps/v1", "kind": "Deployment", "name": "worker"}]}]}
  expect:
    - ["kubernetes_deployment_v1.worker", "spec", "drift"]

- about: "The only autoscaler names another deployment."
  resources:
    - address: kubernetes_deployment_v1.worker
      values: {"id": "shop/worker"}
      recorded: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 4, "resource_version": "900548"}], "spec": [{"replicas": "2"}]}
      live: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "6"}]}
      desired: {"metadata": [{"name": "worker", "namespace": "shop", "generation": 5, "resource_version": "900685"}], "spec": [{"replicas": "2"}]}
    - address: kubernetes_horizontal_pod_autoscaler_v2.worker
      values: {"id": "shop/worker", "metadata": [{"name": "worker", "namespace": "shop"}], "spec": [{"min_replicas": 2, "max_replicas": 8, "scale_target_ref": [{"api_version": "apps/v1", "kind": "Deployment", "name": "mailer"}]}]}
  expect:
    - ["kubernetes_deployment_v1.worker", "spec", "drift"]

- about: "The service starts to list one more category, switched off, that the configuration does not name."
  resources:
    - address: azurerm_monitor_diagnostic_setting.files
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default|audit", "name": "audit", "target_resource_id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default"}
      recorded: {"metric": [{"category": "Transaction", "enabled": true, "retention_policy": []}]}
      live: {"metric": [{"category": "Capacity", "enabled": false, "retention_policy": []}, {"category": "Transaction", "enabled": true, "retention_policy": []}]}
      desired: {"metric": [{"category": "Transaction", "enabled": true, "retention_policy": []}]}
  expect:
    - ["azurerm_monitor_diagnostic_setting.files", "metric", "quiet"]

- about: "The category that is listed as off is in the state by now, and the plan still removes it."
  resources:
    - address: azurerm_monitor_diagnostic_setting.files
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default|audit", "name": "audit", "target_resource_id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default"}
      recorded: {"metric": [{"category": "Capacity", "enabled": false, "retention_policy": []}, {"category": "Transaction", "enabled": true, "retention_policy": []}]}
      live: {"metric": [{"category": "Capacity", "enabled": false, "retention_policy": []}, {"category": "Transaction", "enabled": true, "retention_policy": []}]}
      desired: {"metric": [{"category": "Transaction", "enabled": true, "retention_policy": []}]}
  expect:
    - ["azurerm_monitor_diagnostic_setting.files", "metric", "quiet"]

- about: "The category that the configuration asks for was switched off."
  resources:
    - address: azurerm_monitor_diagnostic_setting.files
      values: {"id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default|audit", "name": "audit", "target_resource_id": "/subscriptions/00000000-1111-2222-3333-444444444444/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles/blobServices/default"}
      recorded: {"metric": [{"category": "Capacity", "enabled": false, "retention_policy": []}, {"category": "Transaction", "enabled": true, "retention_policy": []}]}
      live: {"metric": [{"category": "Capacity", "enabled": false, "retention_policy": []}, {"category": "Transaction", "enabled": false, "retention_policy": []}]}
      desired: {"metric": [{"category": "Transaction", "enabled": true, "retention_policy": []}]}
  expect:
    - ["azurerm_monitor_diagnostic_setting.files", "metric", "drift"]
