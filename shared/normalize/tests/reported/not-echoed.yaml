# Rebuilt from public bug reports, and model-labelled.

- about: "A NoEcho parameter is read back as asterisks, so the plan cannot show whether the configured secret is the stored one."
  resources:
    - address: aws_cloudformation_stack.agents
      values: {"id": "arn:aws:cloudformation:eu-west-1:123456789012:stack/agents/6e0b1f40-3a2c-11ee-8d11-0a1b2c3d4e5f", "name": "agents", "template_body": "{\"Parameters\":{\"AgentToken\":{\"Type\":\"String\",\"NoEcho\":true},\"AllowedCidr\":{\"Type\":\"String\"}},\"Resources\":{\"Handle\":{\"Type\":\"AWS::CloudFormation::WaitConditionHandle\"}}}"}
      recorded: {"parameters": {"AgentToken": "****", "AllowedCidr": "10.0.0.0/16"}}
      live: {"parameters": {"AgentToken": "****", "AllowedCidr": "10.0.0.0/16"}}
      desired: {"parameters": {"AgentToken": "canary-agent-token", "AllowedCidr": "10.0.0.0/16"}}
      sensitive: ["parameters"]
  expect:
    - ["aws_cloudformation_stack.agents", "parameters", "quiet"]

- about: "The state still holds the secret and the refresh reads the mask in its place."
  resources:
    - address: aws_cloudformation_stack.agents
      values: {"id": "arn:aws:cloudformation:eu-west-1:123456789012:stack/agents/6e0b1f40-3a2c-11ee-8d11-0a1b2c3d4e5f", "name": "agents", "template_body": "{\"Parameters\":{\"AgentToken\":{\"Type\":\"String\",\"NoEcho\":true},\"AllowedCidr\":{\"Type\":\"String\"}},\"Resources\":{\"Handle\":{\"Type\":\"AWS::CloudFormation::WaitConditionHandle\"}}}"}
      recorded: {"parameters": {"AgentToken": "canary-agent-token", "AllowedCidr": "10.0.0.0/16"}}
      live: {"parameters": {"AgentToken": "****", "AllowedCidr": "10.0.0.0/16"}}
      desired: {"parameters": {"AgentToken": "canary-agent-token", "AllowedCidr": "10.0.0.0/16"}}
      sensitive: ["parameters"]
  expect:
    - ["aws_cloudformation_stack.agents", "parameters", "quiet"]

- about: "An ordinary parameter was opened to the world in the same map that holds the masked one."
  resources:
    - address: aws_cloudformation_stack.agents
      values: {"id": "arn:aws:cloudformation:eu-west-1:123456789012:stack/agents/6e0b1f40-3a2c-11ee-8d11-0a1b2c3d4e5f", "name": "agents", "template_body": "{\"Parameters\":{\"AgentToken\":{\"Type\":\"String\",\"NoEcho\":true},\"AllowedCidr\":{\"Type\":\"String\"}},\"Resources\":{\"Handle\":{\"Type\":\"AWS::CloudFormation::WaitConditionHandle\"}}}"}
      recorded: {"parameters": {"AgentToken": "****", "AllowedCidr": "10.0.0.0/16"}}
      live: {"parameters": {"AgentToken": "****", "AllowedCidr": "0.0.0.0/0"}}
      desired: {"parameters": {"AgentToken": "canary-agent-token", "AllowedCidr": "10.0.0.0/16"}}
      sensitive: ["parameters"]
  expect:
    - ["aws_cloudformation_stack.agents", "parameters", "drift"]

- about: "After an import the plan adds the defaults of two arguments that exist only in the provider and are never stored by the service."
  resources:
    - address: aws_secretsmanager_secret.webhook
      values: {"id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:webhook-Ab12Cd", "arn": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:webhook-Ab12Cd", "name": "webhook"}
      recorded: {"recovery_window_in_days": null, "force_overwrite_replica_secret": null}
      live: {"recovery_window_in_days": null, "force_overwrite_replica_secret": null}
      desired: {"recovery_window_in_days": 30, "force_overwrite_replica_secret": false}
  expect:
    - ["aws_secretsmanager_secret.webhook", "recovery_window_in_days", "suppressed"]
    - ["aws_secretsmanager_secret.webhook", "force_overwrite_replica_secret", "suppressed"]

- about: "The configuration changes a recorded recovery window to zero, which makes a later deletion final."
  resources:
    - address: aws_secretsmanager_secret.webhook
      values: {"id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:webhook-Ab12Cd", "arn": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:webhook-Ab12Cd", "name": "webhook", "force_overwrite_replica_secret": false}
      recorded: {"recovery_window_in_days": 30}
      live: {"recovery_window_in_days": 30}
      desired: {"recovery_window_in_days": 0}
  expect:
    - ["aws_secretsmanager_secret.webhook", "recovery_window_in_days", "pending"]

- about: "The service does not return the duration of a stickiness block that is switched off, so it is read as zero."
  resources:
    - address: aws_lb_listener.https
      values: {"id": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002", "arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002", "port": 443, "protocol": "HTTPS"}
      recorded: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": false, "duration": 1}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
      live: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": false, "duration": 0}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
      desired: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": false, "duration": 1}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
  expect:
    - ["aws_lb_listener.https", "default_action", "suppressed"]

- about: "Stickiness was switched off by hand, and its duration now reads as zero too."
  resources:
    - address: aws_lb_listener.https
      values: {"id": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002", "arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002", "port": 443, "protocol": "HTTPS"}
      recorded: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": true, "duration": 600}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
      live: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": false, "duration": 0}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
      desired: {"default_action": [{"type": "forward", "order": 1, "target_group_arn": "", "forward": [{"stickiness": [{"enabled": true, "duration": 600}], "target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/blue/0a1b2c3d4e5f6011", "weight": 90}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/0a1b2c3d4e5f6012", "weight": 10}]}]}]}
  expect:
    - ["aws_lb_listener.https", "default_action", "drift"]
