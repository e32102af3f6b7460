# Rebuilt from public bug reports, and model-labelled.

- about: "Tags recorded as null at creation are read as an empty map on the first refresh."
  resources:
    - address: aws_ssm_parameter.region
      values: {"id": "/app/region", "name": "/app/region", "arn": "arn:aws:ssm:eu-west-1:123456789012:parameter/app/region", "type": "String"}
      recorded: {"tags": null}
      live: {"tags": {}}
      desired: {"tags": {}}
  expect:
    - ["aws_ssm_parameter.region", "tags", "suppressed"]

- about: "A marker tag with an empty value was added by hand, and the plan would remove it."
  resources:
    - address: aws_ssm_parameter.region
      values: {"id": "/app/region", "name": "/app/region", "arn": "arn:aws:ssm:eu-west-1:123456789012:parameter/app/region", "type": "String"}
      recorded: {"tags": {}, "tags_all": {}}
      live: {"tags": {"Public": ""}, "tags_all": {"Public": ""}}
      desired: {"tags": {}, "tags_all": {}}
  expect:
    - ["aws_ssm_parameter.region", "tags", "drift"]

- about: "An unset rule group version is an empty string in the state and null in the plan, so the whole rule looks removed and added."
  resources:
    - address: "module.waf.aws_wafv2_web_acl.this[0]"
      values: {"id": "4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/webacl/edge/4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "name": "edge", "scope": "REGIONAL", "default_action": [{"allow": [], "block": [{"custom_response": []}]}]}
      recorded: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      live: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      desired: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": null}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
  expect:
    - ["module.waf.aws_wafv2_web_acl.this[0]", "rule", "suppressed"]

- about: "The override went from an empty none block to an empty count block, so the rule group stops blocking."
  resources:
    - address: "module.waf.aws_wafv2_web_acl.this[0]"
      values: {"id": "4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/webacl/edge/4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "name": "edge", "scope": "REGIONAL", "default_action": [{"allow": [], "block": [{"custom_response": []}]}]}
      recorded: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      live: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [{}], "none": []}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      desired: {"rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": null}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
  expect:
    - ["module.waf.aws_wafv2_web_acl.this[0]", "rule", "drift"]

- about: "The default action went from an empty block to an empty allow, and only the name of the block tells them apart."
  resources:
    - address: "module.waf.aws_wafv2_web_acl.this[0]"
      values: {"id": "4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "arn": "arn:aws:wafv2:eu-west-1:123456789012:regional/webacl/edge/4d7c2e91-8b30-4a5f-9e16-0f2a3b4c5d60", "name": "edge", "scope": "REGIONAL"}
      recorded: {"default_action": [{"allow": [], "block": [{"custom_response": []}]}], "rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      live: {"default_action": [{"allow": [{"custom_request_handling": []}], "block": []}], "rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": ""}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
      desired: {"default_action": [{"allow": [], "block": [{"custom_response": []}]}], "rule": [{"name": "common", "priority": 10, "action": [], "override_action": [{"count": [], "none": [{}]}], "statement": [{"managed_rule_group_statement": [{"name": "AWSManagedRulesCommonRuleSet", "vendor_name": "AWS", "version": null}]}], "visibility_config": [{"cloudwatch_metrics_enabled": true, "metric_name": "common", "sampled_requests_enabled": true}]}]}
  expect:
    - ["module.waf.aws_wafv2_web_acl.this[0]", "default_action", "drift"]
    - ["module.waf.aws_wafv2_web_acl.this[0]", "rule", "suppressed"]

- about: "An empty ingress rule was added to a deny-all policy, and an empty rule admits all traffic."
  resources:
    - address: kubernetes_network_policy.deny_ingress
      values: {"id": "payments/deny-ingress"}
      recorded: {"spec": [{"pod_selector": [{"match_labels": {}, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [], "egress": []}], "metadata": [{"name": "deny-ingress", "namespace": "payments", "uid": "5b0e6c1a-7d42-4f39-a8c5-0c9d1e2f3a44", "generation": 1, "resource_version": "1041", "annotations": {}, "labels": {}}]}
      live: {"spec": [{"pod_selector": [{"match_labels": {}, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [{"from": [], "ports": []}], "egress": []}], "metadata": [{"name": "deny-ingress", "namespace": "payments", "uid": "5b0e6c1a-7d42-4f39-a8c5-0c9d1e2f3a44", "generation": 2, "resource_version": "2213", "annotations": {}, "labels": {}}]}
      desired: {"spec": [{"pod_selector": [{"match_labels": {}, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [], "egress": []}], "metadata": [{"name": "deny-ingress", "namespace": "payments", "uid": "5b0e6c1a-7d42-4f39-a8c5-0c9d1e2f3a44", "generation": 2, "resource_version": "2213", "annotations": {}, "labels": {}}]}
  expect:
    - ["kubernetes_network_policy.deny_ingress", "spec", "drift"]

- about: "The labels of the select-everything selector go from null to an empty map, and the selector block itself stays."
  resources:
    - address: kubernetes_network_policy.deny_ingress
      values: {"id": "payments/deny-ingress", "metadata": [{"name": "deny-ingress", "namespace": "payments", "uid": "5b0e6c1a-7d42-4f39-a8c5-0c9d1e2f3a44", "generation": 1, "resource_version": "1041", "annotations": {}, "labels": {}}]}
      recorded: {"spec": [{"pod_selector": [{"match_labels": null, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [], "egress": []}]}
      live: {"spec": [{"pod_selector": [{"match_labels": {}, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [], "egress": []}]}
      desired: {"spec": [{"pod_selector": [{"match_labels": {}, "match_expressions": []}], "policy_types": ["Ingress"], "ingress": [], "egress": []}]}
  expect:
    - ["kubernetes_network_policy.deny_ingress", "spec", "suppressed"]
