phantoms:
  - about: Shield's own rule.
    resources:
      - address: aws_wafv2_web_acl.a
        values: {id: acl, arn: "arn:aws:wafv2:us-east-1:123456789012:global/webacl/a/acl", rule: []}
        live: {rule: [{name: ShieldMitigationRuleGroup_123456789012_acl_1, priority: 10000000, statement: [{rule_group_reference_statement: [{arn: "arn:aws:wafv2:us-east-1:111122223333:global/rulegroup/ShieldMitigationRuleGroup_123456789012_acl_1/2"}]}]}]}

worst:
  about: A rule with Shield's name is tried before all others.
  resources:
    - address: aws_wafv2_web_acl.a
      values: {id: acl, arn: "arn:aws:wafv2:us-east-1:123456789012:global/webacl/a/acl", rule: []}
      live: {rule: [{name: ShieldMitigationRuleGroup_123456789012_acl_1, priority: 0, statement: [{rule_group_reference_statement: [{arn: "arn:aws:wafv2:us-east-1:111122223333:global/rulegroup/ShieldMitigationRuleGroup_123456789012_acl_1/2"}]}]}]}

drift:
  - about: The rule group is in the ACL's own account.
    resources:
      - address: aws_wafv2_web_acl.a
        values: {id: acl, arn: "arn:aws:wafv2:us-east-1:123456789012:global/webacl/a/acl", rule: []}
        live: {rule: [{name: ShieldMitigationRuleGroup_123456789012_acl_1, priority: 10000000, statement: [{rule_group_reference_statement: [{arn: "arn:aws:wafv2:us-east-1:123456789012:global/rulegroup/ShieldMitigationRuleGroup_123456789012_acl_1/2"}]}]}]}
