# Rebuilt from public bug reports, and model-labelled.

- about: "ECS returns the environment variables in its own order and adds two empty lists."
  resources:
    - address: aws_ecs_task_definition.sync
      values: {"id": "sync", "family": "sync", "arn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/sync:7", "revision": 7, "network_mode": "awsvpc", "cpu": "256", "memory": "512"}
      recorded: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/primary\",\"/data/mirror\"],\"environment\":[{\"name\":\"WORKERS\",\"value\":\"4\"},{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"}],\"mountPoints\":[],\"volumesFrom\":[]}]"}
      live: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/primary\",\"/data/mirror\"],\"environment\":[{\"name\":\"WORKERS\",\"value\":\"4\"},{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"}],\"mountPoints\":[],\"volumesFrom\":[]}]"}
      desired: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/primary\",\"/data/mirror\"],\"environment\":[{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"},{\"name\":\"WORKERS\",\"value\":\"4\"}]}]"}
      unknown: ["arn", "id", "revision"]
      replace: ["container_definitions"]
  expect:
    - ["aws_ecs_task_definition.sync", "container_definitions", "suppressed"]

- about: "Beside the shuffled environment, the configuration swaps the source and destination arguments of the command."
  resources:
    - address: aws_ecs_task_definition.sync
      values: {"id": "sync", "family": "sync", "arn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/sync:7", "revision": 7, "network_mode": "awsvpc", "cpu": "256", "memory": "512"}
      recorded: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/primary\",\"/data/mirror\"],\"environment\":[{\"name\":\"WORKERS\",\"value\":\"4\"},{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"}],\"mountPoints\":[],\"volumesFrom\":[]}]"}
      live: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/primary\",\"/data/mirror\"],\"environment\":[{\"name\":\"WORKERS\",\"value\":\"4\"},{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"}],\"mountPoints\":[],\"volumesFrom\":[]}]"}
      desired: {"container_definitions": "[{\"name\":\"sync\",\"image\":\"registry.example.com/sync:1.8.0\",\"essential\":true,\"command\":[\"sync\",\"/data/mirror\",\"/data/primary\"],\"environment\":[{\"name\":\"LOG_LEVEL\",\"value\":\"info\"},{\"name\":\"MODE\",\"value\":\"full\"},{\"name\":\"WORKERS\",\"value\":\"4\"}]}]"}
      unknown: ["arn", "id", "revision"]
      replace: ["container_definitions"]
  expect:
    - ["aws_ecs_task_definition.sync", "container_definitions", "pending"]

- about: "Cloud Control returns the subnets of a function in another order than the configuration gives."
  resources:
    - address: awscc_lambda_function.ingest
      values: {"id": "ingest", "function_name": "ingest", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:ingest", "runtime": "python3.12", "handler": "app.handler", "role": "arn:aws:iam::123456789012:role/ingest", "layers": ["arn:aws:lambda:eu-west-1:123456789012:layer:base:4", "arn:aws:lambda:eu-west-1:123456789012:layer:patches:2"]}
      recorded: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002", "subnet-0a1b2c3d4e5f60003"]}}
      live: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002", "subnet-0a1b2c3d4e5f60003"]}}
      desired: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60003", "subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}}
  expect:
    - ["awscc_lambda_function.ingest", "vpc_config", "suppressed"]

- about: "One of the shuffled subnets is a different subnet."
  resources:
    - address: awscc_lambda_function.ingest
      values: {"id": "ingest", "function_name": "ingest", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:ingest", "runtime": "python3.12", "handler": "app.handler", "role": "arn:aws:iam::123456789012:role/ingest", "layers": ["arn:aws:lambda:eu-west-1:123456789012:layer:base:4", "arn:aws:lambda:eu-west-1:123456789012:layer:patches:2"]}
      recorded: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002", "subnet-0a1b2c3d4e5f60003"]}}
      live: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60003", "subnet-0a1b2c3d4e5f60004"]}}
      desired: {"vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60003", "subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}}
  expect:
    - ["awscc_lambda_function.ingest", "vpc_config", "drift"]

- about: "The layers were reordered, and a later layer overwrites the files of an earlier one."
  resources:
    - address: awscc_lambda_function.ingest
      values: {"id": "ingest", "function_name": "ingest", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:ingest", "runtime": "python3.12", "handler": "app.handler", "role": "arn:aws:iam::123456789012:role/ingest"}
      recorded: {"layers": ["arn:aws:lambda:eu-west-1:123456789012:layer:base:4", "arn:aws:lambda:eu-west-1:123456789012:layer:patches:2"], "vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002", "subnet-0a1b2c3d4e5f60003"]}}
      live: {"layers": ["arn:aws:lambda:eu-west-1:123456789012:layer:patches:2", "arn:aws:lambda:eu-west-1:123456789012:layer:base:4"], "vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002", "subnet-0a1b2c3d4e5f60003"]}}
      desired: {"layers": ["arn:aws:lambda:eu-west-1:123456789012:layer:base:4", "arn:aws:lambda:eu-west-1:123456789012:layer:patches:2"], "vpc_config": {"security_group_ids": ["sg-0a1b2c3d4e5f60001"], "subnet_ids": ["subnet-0a1b2c3d4e5f60003", "subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}}
  expect:
    - ["awscc_lambda_function.ingest", "layers", "drift"]
    - ["awscc_lambda_function.ingest", "vpc_config", "suppressed"]

- about: "The broad path now comes first, so the private path no longer needs a signed request."
  resources:
    - address: "module.cdn.aws_cloudfront_distribution.this[0]"
      values: {"id": "EEXAMPLE000001", "arn": "arn:aws:cloudfront::123456789012:distribution/EEXAMPLE000001", "enabled": true}
      recorded: {"ordered_cache_behavior": [{"path_pattern": "/files/private/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": ["0c1d2e3f-4a5b-4c6d-8e7f-901a2b3c4d05"]}, {"path_pattern": "/files/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": []}], "etag": "EEXAMPLETAG001"}
      live: {"ordered_cache_behavior": [{"path_pattern": "/files/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": []}, {"path_pattern": "/files/private/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": ["0c1d2e3f-4a5b-4c6d-8e7f-901a2b3c4d05"]}], "etag": "EEXAMPLETAG002"}
      desired: {"ordered_cache_behavior": [{"path_pattern": "/files/private/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": ["0c1d2e3f-4a5b-4c6d-8e7f-901a2b3c4d05"]}, {"path_pattern": "/files/*", "target_origin_id": "files", "viewer_protocol_policy": "https-only", "allowed_methods": ["GET", "HEAD"], "cached_methods": ["GET", "HEAD"], "trusted_key_groups": []}], "etag": "EEXAMPLETAG002"}
  expect:
    - ["module.cdn.aws_cloudfront_distribution.this[0]", "ordered_cache_behavior", "drift"]
