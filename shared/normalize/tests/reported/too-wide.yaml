# Model-labelled.

- about: "The bucket now encrypts with an alias of the same name in another account."
  resources:
    - address: aws_s3_bucket_server_side_encryption_configuration.reports
      account: "123456789012"
      values: {"id": "example-reports", "bucket": "example-reports", "region": "eu-west-1", "rule": [{"bucket_key_enabled": true, "apply_server_side_encryption_by_default": [{"sse_algorithm": "aws:kms", "kms_master_key_id": "alias/reports"}]}]}
      live: {"rule": [{"bucket_key_enabled": true, "apply_server_side_encryption_by_default": [{"sse_algorithm": "aws:kms", "kms_master_key_id": "arn:aws:kms:eu-west-1:111122223333:alias/reports"}]}]}
      written: ["bucket", "rule.", "rule.apply_server_side_encryption_by_default.", "rule.apply_server_side_encryption_by_default.kms_master_key_id", "rule.apply_server_side_encryption_by_default.sse_algorithm", "rule.bucket_key_enabled"]
    - address: aws_kms_alias.reports
      values: {"id": "alias/reports", "name": "alias/reports", "arn": "arn:aws:kms:eu-west-1:123456789012:alias/reports", "target_key_id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
  expect:
    - ["aws_s3_bucket_server_side_encryption_configuration.reports", "rule", "drift"]

- about: "The bucket's alias reads back as the ARN of the alias that the same plan manages."
  resources:
    - address: aws_s3_bucket_server_side_encryption_configuration.reports
      account: "123456789012"
      values: {"id": "example-reports", "bucket": "example-reports", "region": "eu-west-1", "rule": [{"bucket_key_enabled": true, "apply_server_side_encryption_by_default": [{"sse_algorithm": "aws:kms", "kms_master_key_id": "alias/reports"}]}]}
      live: {"rule": [{"bucket_key_enabled": true, "apply_server_side_encryption_by_default": [{"sse_algorithm": "aws:kms", "kms_master_key_id": "arn:aws:kms:eu-west-1:123456789012:alias/reports"}]}]}
      written: ["bucket", "rule.", "rule.apply_server_side_encryption_by_default.", "rule.apply_server_side_encryption_by_default.kms_master_key_id", "rule.apply_server_side_encryption_by_default.sse_algorithm", "rule.bucket_key_enabled"]
    - address: aws_kms_alias.reports
      values: {"id": "alias/reports", "name": "alias/reports", "arn": "arn:aws:kms:eu-west-1:123456789012:alias/reports", "target_key_id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10"}
  expect:
    - ["aws_s3_bucket_server_side_encryption_configuration.reports", "rule", "suppressed"]

- about: "A masked value was pasted over a variable, and Lambda returns variables as they were set."
  resources:
    - address: aws_lambda_function.billing
      values: {"id": "billing", "function_name": "billing", "arn": "arn:aws:lambda:eu-west-1:123456789012:function:billing", "environment": [{"variables": {"MODE": "live", "DB_PASSWORD": "canary-db-password"}}]}
      live: {"environment": [{"variables": {"MODE": "live", "DB_PASSWORD": "********"}}]}
      written: ["environment.", "environment.variables.", "environment.variables.DB_PASSWORD", "environment.variables.MODE", "function_name"]
  expect:
    - ["aws_lambda_function.billing", "environment", "drift"]

- about: "A token was removed from a job's arguments, which Glue returns as they were set."
  resources:
    - address: aws_glue_job.import
      values: {"id": "import", "name": "import", "arn": "arn:aws:glue:eu-west-1:123456789012:job/import", "default_arguments": {"--job-language": "python", "--api-token": "canary-api-token"}}
      live: {"default_arguments": {"--job-language": "python"}}
      written: ["default_arguments.", "default_arguments.--api-token", "default_arguments.--job-language", "name"]
  expect:
    - ["aws_glue_job.import", "default_arguments", "drift"]

- about: "The role that an API integration calls its backend with was cleared, under a name that only sounds like a secret."
  resources:
    - address: aws_api_gateway_integration.enqueue
      values: {"id": "agi-a1b2c3d4e5-f6a7b8-POST", "rest_api_id": "a1b2c3d4e5", "resource_id": "f6a7b8", "http_method": "POST", "type": "AWS", "uri": "arn:aws:apigateway:eu-west-1:lambda:path/2015-03-31/functions/arn:aws:lambda:eu-west-1:123456789012:function:enqueue/invocations", "credentials": "arn:aws:iam::123456789012:role/api-invoke"}
      live: {"credentials": ""}
      written: ["credentials", "http_method", "type"]
  expect:
    - ["aws_api_gateway_integration.enqueue", "credentials", "drift"]

- about: "A repository's triggers were deleted, and here they are a real setting that the service returns."
  resources:
    - address: awscc_codecommit_repository.shop
      values: {"id": "6e0b1f40-3a2c-41ee-8d11-0a1b2c3d4e5f", "repository_name": "shop", "arn": "arn:aws:codecommit:eu-west-1:123456789012:shop", "triggers": [{"name": "audit", "destination_arn": "arn:aws:sns:eu-west-1:123456789012:audit", "events": ["all"], "branches": ["main"]}]}
      live: {"triggers": null}
      written: ["repository_name", "triggers.", "triggers.branches", "triggers.destination_arn", "triggers.events", "triggers.name"]
  expect:
    - ["awscc_codecommit_repository.shop", "triggers", "drift"]

- about: "The group was emptied while its scheduled actions are suspended, so the nightly schedule cannot have done it."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "min_size": 0, "max_size": 12, "desired_capacity": 4, "suspended_processes": ["ScheduledActions"]}
      live: {"desired_capacity": 0}
      written: ["desired_capacity", "max_size", "min_size", "name"]
    - address: aws_autoscaling_schedule.stop
      values: {"id": "stop", "scheduled_action_name": "stop", "autoscaling_group_name": "web", "min_size": -1, "max_size": -1, "desired_capacity": 0, "start_time": "2026-12-01T20:00:00Z", "recurrence": "0 20 * * *"}
  expect:
    - ["aws_autoscaling_group.web", "desired_capacity", "drift"]

- about: "The group was emptied months before the only run of the schedule that would empty it."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "min_size": 0, "max_size": 12, "desired_capacity": 4, "suspended_processes": []}
      live: {"desired_capacity": 0}
      written: ["desired_capacity", "max_size", "min_size", "name"]
    - address: aws_autoscaling_schedule.stop
      values: {"id": "stop", "scheduled_action_name": "stop", "autoscaling_group_name": "web", "min_size": -1, "max_size": -1, "desired_capacity": 0, "start_time": "2027-06-30T20:00:00Z", "recurrence": ""}
  expect:
    - ["aws_autoscaling_group.web", "desired_capacity", "drift"]

- about: "A recurring schedule emptied the group, and reports its next run as its start time."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "min_size": 0, "max_size": 12, "desired_capacity": 4, "suspended_processes": []}
      live: {"desired_capacity": 0}
      written: ["desired_capacity", "max_size", "min_size", "name"]
    - address: aws_autoscaling_schedule.stop
      values: {"id": "stop", "scheduled_action_name": "stop", "autoscaling_group_name": "web", "min_size": -1, "max_size": -1, "desired_capacity": 0, "start_time": "2026-12-01T20:00:00Z", "recurrence": "0 20 * * *"}
  expect:
    - ["aws_autoscaling_group.web", "desired_capacity", "suppressed"]

- about: "The block that closes a control plane to outside networks is gone, and it had no field set."
  resources:
    - address: google_container_cluster.private
      values: {"id": "projects/example-shop/locations/europe-west1/clusters/private", "name": "private", "project": "example-shop", "master_authorized_networks_config": [{"cidr_blocks": [], "gcp_public_cidrs_access_enabled": false}]}
      live: {"master_authorized_networks_config": []}
      written: ["master_authorized_networks_config.", "master_authorized_networks_config.gcp_public_cidrs_access_enabled", "name"]
  expect:
    - ["google_container_cluster.private", "master_authorized_networks_config", "drift"]

- about: "The line that forbids privilege escalation was removed from a container, and unset means allowed."
  resources:
    - address: kubernetes_manifest.api
      values: {"manifest": {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "api", "namespace": "shop"}, "spec": {"template": {"spec": {"containers": [{"name": "api", "image": "registry.example/api:7", "securityContext": {"allowPrivilegeEscalation": false, "runAsNonRoot": true}}]}}}}, "object": {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "api", "namespace": "shop"}, "spec": {"template": {"spec": {"containers": [{"name": "api", "image": "registry.example/api:7", "securityContext": {"allowPrivilegeEscalation": false, "runAsNonRoot": true}}]}}}}}
      live: {"object": {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "api", "namespace": "shop"}, "spec": {"template": {"spec": {"containers": [{"name": "api", "image": "registry.example/api:7", "securityContext": {"allowPrivilegeEscalation": null, "runAsNonRoot": true}}]}}}}}
      written: ["manifest.", "manifest.apiVersion", "manifest.kind", "manifest.metadata.", "manifest.metadata.name", "manifest.metadata.namespace", "manifest.spec.", "manifest.spec.template.", "manifest.spec.template.spec.", "manifest.spec.template.spec.containers"]
  expect:
    - ["kubernetes_manifest.api", "object", "drift"]

- about: "The standby pool was moved ahead of the primary one, in a list of ids whose order is the failover order."
  resources:
    - address: cloudflare_load_balancer.shop
      values: {"id": "0a1b2c3d4e5f60090a1b2c3d4e5f6009", "name": "shop.example.com", "steering_policy": "off", "default_pool_ids": ["0a1b2c3d4e5f60010a1b2c3d4e5f6001", "0a1b2c3d4e5f60020a1b2c3d4e5f6002"]}
      live: {"default_pool_ids": ["0a1b2c3d4e5f60020a1b2c3d4e5f6002", "0a1b2c3d4e5f60010a1b2c3d4e5f6001"]}
      written: ["default_pool_ids", "name", "steering_policy"]
  expect:
    - ["cloudflare_load_balancer.shop", "default_pool_ids", "drift"]

- about: "A Lattice traffic source was attached along with a target group, and only the target group shows under both attributes."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013"], "traffic_source": [{"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "type": "elbv2"}, {"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/debug/0a1b2c3d4e5f6014", "type": "elbv2"}, {"identifier": "arn:aws:vpc-lattice:eu-west-1:123456789012:targetgroup/tg-0a1b2c3d4e5f60001", "type": "vpc-lattice"}]}
      recorded: {"traffic_source": [{"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "type": "elbv2"}]}
      live: {"target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/debug/0a1b2c3d4e5f6014"]}
      written: ["name", "target_group_arns"]
  expect:
    - ["aws_autoscaling_group.web", "target_group_arns", "drift"]
    - ["aws_autoscaling_group.web", "traffic_source", "drift"]

- about: "One target group that was attached by hand shows under two attributes and is one change."
  resources:
    - address: aws_autoscaling_group.web
      values: {"id": "web", "name": "web", "target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013"], "traffic_source": [{"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "type": "elbv2"}, {"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/debug/0a1b2c3d4e5f6014", "type": "elbv2"}]}
      recorded: {"traffic_source": [{"identifier": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "type": "elbv2"}]}
      live: {"target_group_arns": ["arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b2c3d4e5f6013", "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/debug/0a1b2c3d4e5f6014"]}
      written: ["name", "target_group_arns"]
  expect:
    - ["aws_autoscaling_group.web", "target_group_arns", "drift"]
    - ["aws_autoscaling_group.web", "traffic_source", "quiet"]

- about: "A snapshot policy now selects another stack's volumes, by a tag key that starts with aws:."
  resources:
    - address: aws_dlm_lifecycle_policy.daily
      values: {"id": "policy-0a1b2c3d4e5f60001", "arn": "arn:aws:dlm:eu-west-1:123456789012:policy/policy-0a1b2c3d4e5f60001", "state": "ENABLED", "policy_details": [{"policy_type": "EBS_SNAPSHOT_MANAGEMENT", "resource_types": ["VOLUME"], "target_tags": {"aws:cloudformation:stack-name": "ledger"}}]}
      live: {"policy_details": [{"policy_type": "EBS_SNAPSHOT_MANAGEMENT", "resource_types": ["VOLUME"], "target_tags": {"aws:cloudformation:stack-name": "ledger-test"}}]}
      written: ["policy_details.", "policy_details.policy_type", "policy_details.resource_types", "policy_details.target_tags.", "policy_details.target_tags.aws:cloudformation:stack-name", "state"]
  expect:
    - ["aws_dlm_lifecycle_policy.daily", "policy_details", "drift"]

- about: "A service that asks for the latest Fargate platform was pinned to an older one."
  resources:
    - address: aws_ecs_service.api
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/api", "name": "api", "launch_type": "FARGATE", "platform_version": "LATEST"}
      live: {"platform_version": "1.3.0"}
      written: ["launch_type", "name", "platform_version"]
  expect:
    - ["aws_ecs_service.api", "platform_version", "drift"]

- about: "The latest Fargate platform reads back as its number."
  resources:
    - address: aws_ecs_service.api
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/api", "name": "api", "launch_type": "FARGATE", "platform_version": "LATEST"}
      live: {"platform_version": "1.4.0"}
      written: ["launch_type", "name", "platform_version"]
  expect:
    - ["aws_ecs_service.api", "platform_version", "suppressed"]

- about: "A chart was moved from a release to that release's earlier candidate."
  resources:
    - address: helm_release.certificates
      values: {"id": "certificates", "name": "certificates", "namespace": "security", "chart": "issuer", "version": "1.16.0"}
      live: {"version": "1.16.0-rc.1"}
      written: ["chart", "name", "namespace", "version"]
  expect:
    - ["helm_release.certificates", "version", "drift"]

- about: "A node pool's version reads back with the platform's build suffix."
  resources:
    - address: google_container_node_pool.general
      values: {"id": "projects/example-shop/locations/europe-west1/clusters/main/nodePools/general", "name": "general", "project": "example-shop", "version": "1.33.5"}
      live: {"version": "1.33.5-gke.1201000"}
      written: ["name", "version"]
  expect:
    - ["google_container_node_pool.general", "version", "suppressed"]

- about: "A parameter with a write-only value was overwritten, and its version is the only trace."
  resources:
    - address: aws_ssm_parameter.signing_key
      values: {"id": "/shop/signing-key", "name": "/shop/signing-key", "arn": "arn:aws:ssm:eu-west-1:123456789012:parameter/shop/signing-key", "type": "SecureString", "value": "", "value_wo": null, "value_wo_version": 1, "has_value_wo": true, "version": 2}
      recorded: {"version": 1}
      sensitive: ["value"]
      written: ["name", "type", "value_wo", "value_wo_version"]
  expect:
    - ["aws_ssm_parameter.signing_key", "version", "drift"]

- about: "The configuration gives a write-only password its first version, so the apply changes the password."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "instance_class": "db.m6g.large", "password_wo": null, "password_wo_version": null}
      desired: {"password_wo_version": 1}
      written: ["engine", "identifier", "instance_class", "password_wo", "password_wo_version"]
  expect:
    - ["aws_db_instance.orders", "password_wo_version", "pending"]

- about: "A capacity provider was taken off a cluster whose configuration gives ARNs where ECS returns names."
  resources:
    - address: aws_ecs_cluster_capacity_providers.main
      account: "123456789012"
      values: {"id": "main", "cluster_name": "main", "region": "eu-west-1"}
      recorded: {"capacity_providers": ["general", "memory"]}
      live: {"capacity_providers": ["general"]}
      desired: {"capacity_providers": ["arn:aws:ecs:eu-west-1:123456789012:capacity-provider/general", "arn:aws:ecs:eu-west-1:123456789012:capacity-provider/memory"]}
      written: ["capacity_providers", "cluster_name"]
    - address: aws_ecs_cluster.main
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "arn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "name": "main"}
  expect:
    - ["aws_ecs_cluster_capacity_providers.main", "capacity_providers", "drift"]

- about: "The configuration gives ARNs where ECS returns the names of the same capacity providers."
  resources:
    - address: aws_ecs_cluster_capacity_providers.main
      account: "123456789012"
      values: {"id": "main", "cluster_name": "main", "region": "eu-west-1"}
      recorded: {"capacity_providers": ["general", "memory"]}
      live: {"capacity_providers": ["general", "memory"]}
      desired: {"capacity_providers": ["arn:aws:ecs:eu-west-1:123456789012:capacity-provider/general", "arn:aws:ecs:eu-west-1:123456789012:capacity-provider/memory"]}
      written: ["capacity_providers", "cluster_name"]
    - address: aws_ecs_cluster.main
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "arn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "name": "main"}
  expect:
    - ["aws_ecs_cluster_capacity_providers.main", "capacity_providers", "suppressed"]

- about: "The configuration gives a bucket its first canned ACL, and the apply makes the bucket public."
  resources:
    - address: aws_s3_bucket.invoices
      values: {"id": "example-invoices", "bucket": "example-invoices", "arn": "arn:aws:s3:::example-invoices", "region": "eu-west-1", "acl": null}
      desired: {"acl": "public-read"}
      written: ["acl", "bucket"]
  expect:
    - ["aws_s3_bucket.invoices", "acl", "pending"]

- about: "The configuration now names a snapshot to restore from, so the apply replaces the database."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "instance_class": "db.m6g.large", "snapshot_identifier": null}
      desired: {"snapshot_identifier": "orders-before-migration"}
      unknown: ["arn", "id"]
      replace: ["snapshot_identifier"]
      written: ["engine", "identifier", "instance_class", "snapshot_identifier"]
  expect:
    - ["aws_db_instance.orders", "snapshot_identifier", "pending"]

- about: "The configuration gives a deployment its first trigger, so the apply deploys the API again."
  resources:
    - address: aws_api_gateway_deployment.shop
      values: {"id": "a1b2c3", "rest_api_id": "a1b2c3d4e5", "triggers": null}
      desired: {"triggers": {"definition": "9f2c41d7"}}
      unknown: ["id"]
      replace: ["triggers"]
      written: ["rest_api_id", "triggers.", "triggers.definition"]
  expect:
    - ["aws_api_gateway_deployment.shop", "triggers", "pending"]
