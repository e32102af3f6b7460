# Rebuilt from public bug reports, and model-labelled.

- about: "RDS ignores a new apply method when the value stays the same, so the method differs for ever."
  resources:
    - address: aws_db_parameter_group.orders
      values: {"id": "orders", "name": "orders", "arn": "arn:aws:rds:eu-west-1:123456789012:pg:orders", "family": "postgres16"}
      recorded: {"parameter": [{"name": "log_connections", "value": "1", "apply_method": "immediate"}]}
      live: {"parameter": [{"name": "log_connections", "value": "1", "apply_method": "immediate"}]}
      desired: {"parameter": [{"name": "log_connections", "value": "1", "apply_method": "pending-reboot"}]}
  expect:
    - ["aws_db_parameter_group.orders", "parameter", "suppressed"]

- about: "The value itself was changed on the parameter whose apply method also differs."
  resources:
    - address: aws_db_parameter_group.orders
      values: {"id": "orders", "name": "orders", "arn": "arn:aws:rds:eu-west-1:123456789012:pg:orders", "family": "postgres16"}
      recorded: {"parameter": [{"name": "log_connections", "value": "1", "apply_method": "immediate"}]}
      live: {"parameter": [{"name": "log_connections", "value": "0", "apply_method": "immediate"}]}
      desired: {"parameter": [{"name": "log_connections", "value": "1", "apply_method": "pending-reboot"}]}
  expect:
    - ["aws_db_parameter_group.orders", "parameter", "drift"]

- about: "A group id given in the argument for group names is read back under the sibling argument for ids, which forces a replacement."
  resources:
    - address: aws_instance.bastion
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.micro", "subnet_id": "subnet-0a1b2c3d4e5f60001", "vpc_security_group_ids": ["sg-0a1b2c3d4e5f60001"]}
      recorded: {"security_groups": []}
      live: {"security_groups": []}
      desired: {"security_groups": ["sg-0a1b2c3d4e5f60001"]}
      unknown: ["arn", "id", "vpc_security_group_ids"]
      replace: ["security_groups"]
  expect:
    - ["aws_instance.bastion", "security_groups", "suppressed"]

- about: "The configuration names a group that the instance does not have under either argument."
  resources:
    - address: aws_instance.bastion
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.micro", "subnet_id": "subnet-0a1b2c3d4e5f60001", "vpc_security_group_ids": ["sg-0a1b2c3d4e5f60001"]}
      recorded: {"security_groups": []}
      live: {"security_groups": []}
      desired: {"security_groups": ["sg-0a1b2c3d4e5f60002"]}
      unknown: ["arn", "id", "vpc_security_group_ids"]
      replace: ["security_groups"]
  expect:
    - ["aws_instance.bastion", "security_groups", "pending"]
