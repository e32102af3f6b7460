# Rebuilt from public bug reports, and model-labelled.

- about: "A rule added in the console appears in the refreshed group, and the plan proposes nothing because rules are separate resources."
  resources:
    - address: aws_security_group.vault
      values: {"id": "sg-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:security-group/sg-0a1b2c3d4e5f60001", "name": "vault", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      live: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}, {"from_port": 22, "to_port": 22, "protocol": "tcp", "cidr_blocks": ["0.0.0.0/0"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      desired: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}, {"from_port": 22, "to_port": 22, "protocol": "tcp", "cidr_blocks": ["0.0.0.0/0"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
    - address: aws_security_group_rule.api
      values: {"id": "sgrule-1000000001", "type": "ingress", "security_group_id": "sg-0a1b2c3d4e5f60001", "protocol": "tcp", "from_port": 8200, "to_port": 8200, "cidr_blocks": ["10.1.0.0/24"], "self": false}
  expect:
    - ["aws_security_group.vault", "ingress", "drift"]

- about: "An open IPv6 range was added on the port of a managed rule, so it merges into the entry that rule owns."
  resources:
    - address: aws_security_group.vault
      values: {"id": "sg-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:security-group/sg-0a1b2c3d4e5f60001", "name": "vault", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": [], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      live: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": ["::/0"], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
      desired: {"ingress": [{"from_port": 8200, "to_port": 8200, "protocol": "tcp", "cidr_blocks": ["10.1.0.0/24"], "ipv6_cidr_blocks": ["::/0"], "prefix_list_ids": [], "security_groups": [], "self": false, "description": ""}]}
    - address: aws_security_group_rule.api
      values: {"id": "sgrule-1000000001", "type": "ingress", "security_group_id": "sg-0a1b2c3d4e5f60001", "protocol": "tcp", "from_port": 8200, "to_port": 8200, "cidr_blocks": ["10.1.0.0/24"], "self": false}
  expect:
    - ["aws_security_group.vault", "ingress", "drift"]

- about: "An administrator policy was attached by hand beside the managed attachment, and the plan leaves it in place."
  resources:
    - address: aws_iam_role.deployer
      values: {"id": "deployer", "name": "deployer", "arn": "arn:aws:iam::123456789012:role/deployer"}
      recorded: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/deploy"]}
      live: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/deploy", "arn:aws:iam::aws:policy/AdministratorAccess"]}
      desired: {"managed_policy_arns": ["arn:aws:iam::123456789012:policy/deploy", "arn:aws:iam::aws:policy/AdministratorAccess"]}
    - address: aws_iam_role_policy_attachment.deploy
      values: {"id": "deployer/arn:aws:iam::123456789012:policy/deploy", "role": "deployer", "policy_arn": "arn:aws:iam::123456789012:policy/deploy"}
  expect:
    - ["aws_iam_role.deployer", "managed_policy_arns", "drift"]

- about: "The code was edited in the console; only computed attributes show it and the plan is empty."
  resources:
    - address: "module.notify.aws_lambda_function.this[0]"
      values: {"id": "notify", "function_name": "notify", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:notify", "runtime": "python3.12", "handler": "app.handler", "role": "arn:aws:iam::123456789012:role/notify", "filename": "build/notify.zip", "source_code_hash": "dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0="}
      recorded: {"code_sha256": "dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=", "source_code_size": 2048, "last_modified": "2025-03-04T08:10:00.000+0000"}
      live: {"code_sha256": "P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=", "source_code_size": 2101, "last_modified": "2025-03-06T21:37:12.000+0000"}
      desired: {"code_sha256": "P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=", "source_code_size": 2101, "last_modified": "2025-03-06T21:37:12.000+0000"}
  expect:
    - ["module.notify.aws_lambda_function.this[0]", "code_sha256", "drift"]

- about: "The modification time moved and the code hash did not."
  resources:
    - address: "module.notify.aws_lambda_function.this[0]"
      values: {"id": "notify", "function_name": "notify", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:notify", "runtime": "python3.12", "handler": "app.handler", "role": "arn:aws:iam::123456789012:role/notify", "filename": "build/notify.zip", "source_code_hash": "dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=", "code_sha256": "dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=", "source_code_size": 2048}
      recorded: {"last_modified": "2025-03-04T08:10:00.000+0000"}
      live: {"last_modified": "2025-03-06T21:37:12.000+0000"}
      desired: {"last_modified": "2025-03-06T21:37:12.000+0000"}
  expect:
    - ["module.notify.aws_lambda_function.this[0]", "last_modified", "suppressed"]

- about: "A managed route table no longer exists, and the plan shows it as an ordinary creation."
  resources:
    - address: aws_route_table.spare
      values: {"id": "rtb-0a1b2c3d4e5f60009", "arn": "arn:aws:ec2:eu-west-1:123456789012:route-table/rtb-0a1b2c3d4e5f60009", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      live: null
      unknown: ["arn", "id"]
  expect:
    - ["aws_route_table.spare", "", "drift"]
