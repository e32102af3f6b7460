# Rebuilt from public bug reports, and model-labelled.

- about: "The group reads back one merged ingress entry whose two ranges belong to two separate rule resources."
  resources:
    - address: module.cache.aws_security_group.this
      values: {"id": "sg-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:security-group/sg-0a1b2c3d4e5f60001", "name": "cache", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": []}
      live: {"ingress": [{"from_port": 6379, "to_port": 6379, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24", "10.2.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      desired: {"ingress": [{"from_port": 6379, "to_port": 6379, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24", "10.2.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
    - address: aws_security_group_rule.app
      values: {"id": "sgrule-1000000001", "type": "ingress", "security_group_id": "sg-0a1b2c3d4e5f60001", "protocol": "tcp", "from_port": 6379, "to_port": 6379, "cidr_blocks": ["10.1.0.0/24"], "self": false}
    - address: aws_vpc_security_group_ingress_rule.batch
      values: {"id": "sgr-0a1b2c3d4e5f60001", "security_group_id": "sg-0a1b2c3d4e5f60001", "ip_protocol": "tcp", "from_port": 6379, "to_port": 6379, "cidr_ipv4": "10.2.0.0/24"}
  expect:
    - ["module.cache.aws_security_group.this", "ingress", "suppressed"]

- about: "One range of the merged entry matches a rule resource in everything but the group it is attached to."
  resources:
    - address: module.cache.aws_security_group.this
      values: {"id": "sg-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:security-group/sg-0a1b2c3d4e5f60001", "name": "cache", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": []}
      live: {"ingress": [{"from_port": 6379, "to_port": 6379, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24", "10.2.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      desired: {"ingress": [{"from_port": 6379, "to_port": 6379, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24", "10.2.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
    - address: aws_security_group_rule.app
      values: {"id": "sgrule-1000000001", "type": "ingress", "security_group_id": "sg-0a1b2c3d4e5f60001", "protocol": "tcp", "from_port": 6379, "to_port": 6379, "cidr_blocks": ["10.1.0.0/24"], "self": false}
    - address: aws_vpc_security_group_ingress_rule.batch
      values: {"id": "sgr-0a1b2c3d4e5f60001", "security_group_id": "sg-0a1b2c3d4e5f60002", "ip_protocol": "tcp", "from_port": 6379, "to_port": 6379, "cidr_ipv4": "10.2.0.0/24"}
  expect:
    - ["module.cache.aws_security_group.this", "ingress", "drift"]

- about: "The group reads back a target group that an attachment in the same state put there, and the plan would detach it."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "min_size": 2, "max_size": 6}
      recorded: {"target_group_arns": []}
      live: {"target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013"]}
      desired: {"target_group_arns": []}
    - address: aws_autoscaling_attachment.web
      values: {"id": "web-20250304081000000000000001", "autoscaling_group_name": "web", "lb_target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013"}
  expect:
    - ["aws_autoscaling_group.web", "target_group_arns", "suppressed"]

- about: "A second target group that nothing owns appeared beside the one the attachment manages."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "min_size": 2, "max_size": 6}
      recorded: {"target_group_arns": []}
      live: {"target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web-debug/0a1b2c3d4e5f6014"]}
      desired: {"target_group_arns": []}
    - address: aws_autoscaling_attachment.web
      values: {"id": "web-20250304081000000000000001", "autoscaling_group_name": "web", "lb_target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013"}
  expect:
    - ["aws_autoscaling_group.web", "target_group_arns", "drift"]

- about: "The role reads back a managed policy that an attachment resource put there."
  resources:
    - address: aws_iam_role.reporter
      values: {"id": "reporter", "name": "reporter", "arn": "arn:aws:iam::123456789012:role/reporter"}
      recorded: {"managed_policy_arns": []}
      live: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/read-reports"]}
      desired: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/read-reports"]}
    - address: aws_iam_role_policy_attachment.reports
      values: {"id": "reporter/arn:aws:iam::123456789012:policy/read-reports", "role": "reporter", "policy_arn": "arn:aws:iam::123456789012:policy/read-reports"}
  expect:
    - ["aws_iam_role.reporter", "managed_policy_arns", "suppressed"]

- about: "The only attachment of the new policy is for a different role, so nothing owns it on this one."
  resources:
    - address: aws_iam_role.reporter
      values: {"id": "reporter", "name": "reporter", "arn": "arn:aws:iam::123456789012:role/reporter"}
      recorded: {"managed_policy_arns": []}
      live: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/read-reports"]}
      desired: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/read-reports"]}
    - address: aws_iam_role_policy_attachment.reports
      values: {"id": "reporter-batch/arn:aws:iam::123456789012:policy/read-reports", "role": "reporter-batch", "policy_arn": "arn:aws:iam::123456789012:policy/read-reports"}
  expect:
    - ["aws_iam_role.reporter", "managed_policy_arns", "drift"]
