# Rebuilt from public bug reports, and model-labelled.

- about: "ECS fills in the default interval, retries and timeout of a health check, and the plan replaces the task definition to remove them."
  resources:
    - address: "module.api.aws_ecs_task_definition.this[0]"
      values: {"id": "api", "family": "api", "arn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/api:7", "revision": 7, "network_mode": "awsvpc", "cpu": "256", "memory": "512"}
      recorded: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"],\"interval\":30,\"retries\":3,\"timeout\":5}}]"}
      live: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"],\"interval\":30,\"retries\":3,\"timeout\":5}}]"}
      desired: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"]}}]"}
      unknown: ["arn", "id", "revision"]
      replace: ["container_definitions"]
  expect:
    - ["module.api.aws_ecs_task_definition.this[0]", "container_definitions", "suppressed"]

- about: "The configuration stops setting a retry count that was not the default, so the next revision behaves differently."
  resources:
    - address: "module.api.aws_ecs_task_definition.this[0]"
      values: {"id": "api", "family": "api", "arn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/api:7", "revision": 7, "network_mode": "awsvpc", "cpu": "256", "memory": "512"}
      recorded: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"],\"interval\":30,\"retries\":10,\"timeout\":5}}]"}
      live: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"],\"interval\":30,\"retries\":10,\"timeout\":5}}]"}
      desired: {"container_definitions": "[{\"name\":\"api\",\"image\":\"registry.example.com/api:4.2.0\",\"essential\":true,\"healthCheck\":{\"command\":[\"CMD\",\"/bin/probe\"]}}]"}
      unknown: ["arn", "id", "revision"]
      replace: ["container_definitions"]
  expect:
    - ["module.api.aws_ecs_task_definition.this[0]", "container_definitions", "pending"]

- about: "S3 reports NONE as the blocked encryption types where the configuration lists no type."
  resources:
    - address: "module.logs.aws_s3_bucket_server_side_encryption_configuration.this[0]"
      values: {"id": "example-logs", "bucket": "example-logs"}
      recorded: {"rule": [{"blocked_encryption_types": ["NONE"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      live: {"rule": [{"blocked_encryption_types": ["NONE"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      desired: {"rule": [{"blocked_encryption_types": [], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
  expect:
    - ["module.logs.aws_s3_bucket_server_side_encryption_configuration.this[0]", "rule", "suppressed"]

- about: "The block on customer-provided keys was lifted by hand, which leaves the same NONE that is harmless elsewhere."
  resources:
    - address: "module.logs.aws_s3_bucket_server_side_encryption_configuration.this[0]"
      values: {"id": "example-logs", "bucket": "example-logs"}
      recorded: {"rule": [{"blocked_encryption_types": ["SSE-C"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      live: {"rule": [{"blocked_encryption_types": ["NONE"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      desired: {"rule": [{"blocked_encryption_types": ["SSE-C"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
  expect:
    - ["module.logs.aws_s3_bucket_server_side_encryption_configuration.this[0]", "rule", "drift"]

- about: "The service fills in action allow and priority 1, and the plan replaces the rule to unset them."
  resources:
    - address: opentelekomcloud_vpc_secgroup_rule_v3.https
      values: {"id": "3c1f8e20-95d7-4b6a-8f02-6a7b9c0d1e21", "security_group_id": "b7e2a4c9-0d13-4e58-9a6f-2c8d7e5f1b30", "direction": "ingress", "ether_type": "IPv4", "protocol": "tcp", "multi_port": "8443", "remote_ip_prefix": "10.20.0.0/16"}
      recorded: {"action": "allow", "priority": 1}
      live: {"action": "allow", "priority": 1}
      desired: {"action": null, "priority": null}
      unknown: ["id"]
      replace: ["action", "priority"]
  expect:
    - ["opentelekomcloud_vpc_secgroup_rule_v3.https", "action", "suppressed"]
    - ["opentelekomcloud_vpc_secgroup_rule_v3.https", "priority", "suppressed"]

- about: "The configuration stops setting action deny, so the replacement rule would let the traffic in."
  resources:
    - address: opentelekomcloud_vpc_secgroup_rule_v3.https
      values: {"id": "3c1f8e20-95d7-4b6a-8f02-6a7b9c0d1e21", "security_group_id": "b7e2a4c9-0d13-4e58-9a6f-2c8d7e5f1b30", "direction": "ingress", "ether_type": "IPv4", "protocol": "tcp", "multi_port": "8443", "remote_ip_prefix": "10.20.0.0/16"}
      recorded: {"action": "deny", "priority": 1}
      live: {"action": "deny", "priority": 1}
      desired: {"action": null, "priority": null}
      unknown: ["id"]
      replace: ["action", "priority"]
  expect:
    - ["opentelekomcloud_vpc_secgroup_rule_v3.https", "action", "pending"]
    - ["opentelekomcloud_vpc_secgroup_rule_v3.https", "priority", "suppressed"]
