# AWS types that a state check meets only through the provider's plugin. Model-labelled.

- about: "A stage that deploys by itself has a new deployment."
  is_state: true
  resources:
    - address: aws_apigatewayv2_stage.a
      values: {"auto_deploy": true, "deployment_id": ""}
      live: {"deployment_id": "b"}
  expect:
    - ["aws_apigatewayv2_stage.a", "deployment_id", "quiet"]

- about: "Any other stage was rolled back by hand."
  is_state: true
  resources:
    - address: aws_apigatewayv2_stage.a
      values: {"auto_deploy": false, "deployment_id": "b"}
      live: {"deployment_id": "a"}
  expect:
    - ["aws_apigatewayv2_stage.a", "deployment_id", "drift"]

- about: "A delivery stream counts its edits, and the edit is what is reported."
  is_state: true
  resources:
    - address: aws_kinesis_firehose_delivery_stream.a
      values: {"version_id": "1", "extended_s3_configuration": [{"prefix": "a"}]}
      live: {"version_id": "2", "extended_s3_configuration": [{"prefix": "b"}]}
  expect:
    - ["aws_kinesis_firehose_delivery_stream.a", "version_id", "quiet"]
    - ["aws_kinesis_firehose_delivery_stream.a", "extended_s3_configuration", "drift"]

- about: "A crawler counted a table's rows."
  is_state: true
  resources:
    - address: aws_glue_catalog_table.a
      values: {"parameters": {"classification": "csv"}}
      live: {"parameters": {"classification": "csv", "recordCount": "7", "UPDATED_BY_CRAWLER": "c"}}
  expect:
    - ["aws_glue_catalog_table.a", "parameters", "quiet"]

- about: "A crawler changed the table's format."
  is_state: true
  resources:
    - address: aws_glue_catalog_table.a
      values: {"parameters": {"classification": "csv"}}
      live: {"parameters": {"classification": "json", "recordCount": "7"}}
  expect:
    - ["aws_glue_catalog_table.a", "parameters.classification", "drift"]

- about: "A feature turned one of a detector's sources off after the detector was recorded."
  is_state: true
  resources:
    - address: aws_guardduty_detector.a
      values: {"id": "d-1", "datasources": [{"s3_logs": [{"enable": true}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
      live: {"datasources": [{"s3_logs": [{"enable": false}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
    - address: aws_guardduty_detector_feature.a
      values: {"detector_id": "d-1", "name": "S3_DATA_EVENTS", "status": "DISABLED"}
  expect:
    - ["aws_guardduty_detector.a", "datasources", "quiet"]

- about: "A source that no feature manages was turned off."
  is_state: true
  resources:
    - address: aws_guardduty_detector.a
      values: {"id": "d-1", "datasources": [{"s3_logs": [{"enable": true}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
      live: {"datasources": [{"s3_logs": [{"enable": true}], "kubernetes": [{"audit_logs": [{"enable": false}]}]}]}
    - address: aws_guardduty_detector_feature.a
      values: {"detector_id": "d-1", "name": "S3_DATA_EVENTS", "status": "DISABLED"}
  expect:
    - ["aws_guardduty_detector.a", "datasources", "drift"]

- about: "The feature is that of another detector."
  is_state: true
  resources:
    - address: aws_guardduty_detector.a
      values: {"id": "d-1", "datasources": [{"s3_logs": [{"enable": true}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
      live: {"datasources": [{"s3_logs": [{"enable": false}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
    - address: aws_guardduty_detector_feature.a
      values: {"detector_id": "d-2", "name": "S3_DATA_EVENTS", "status": "DISABLED"}
  expect:
    - ["aws_guardduty_detector.a", "datasources", "drift"]

- about: "A managed source was turned off by hand, which its feature reports."
  is_state: true
  resources:
    - address: aws_guardduty_detector.a
      values: {"id": "d-1", "datasources": [{"s3_logs": [{"enable": true}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
      live: {"datasources": [{"s3_logs": [{"enable": false}], "kubernetes": [{"audit_logs": [{"enable": true}]}]}]}
    - address: aws_guardduty_detector_feature.a
      values: {"detector_id": "d-1", "name": "S3_DATA_EVENTS", "status": "ENABLED"}
      live: {"status": "DISABLED"}
  expect:
    - ["aws_guardduty_detector.a", "datasources", "quiet"]
    - ["aws_guardduty_detector_feature.a", "status", "drift"]

- about: "A member left its administrator."
  is_state: true
  resources:
    - address: aws_guardduty_member.a
      values: {"relationship_status": "Enabled"}
      live: {"relationship_status": "Resigned"}
  expect:
    - ["aws_guardduty_member.a", "relationship_status", "drift"]

- about: "A member accepted its invitation."
  is_state: true
  resources:
    - address: aws_guardduty_member.a
      values: {"relationship_status": "Invited"}
      live: {"relationship_status": "Enabled"}
  expect:
    - ["aws_guardduty_member.a", "relationship_status", "quiet"]

- about: "A canary was stopped."
  is_state: true
  resources:
    - address: aws_synthetics_canary.a
      values: {"status": "RUNNING"}
      live: {"status": "STOPPED"}
  expect:
    - ["aws_synthetics_canary.a", "status", "drift"]

- about: "A canary finished starting."
  is_state: true
  resources:
    - address: aws_synthetics_canary.a
      values: {"status": "STARTING"}
      live: {"status": "RUNNING"}
  expect:
    - ["aws_synthetics_canary.a", "status", "quiet"]

- about: "A canary has other code."
  is_state: true
  resources:
    - address: aws_synthetics_canary.a
      values: {"source_location_arn": "arn:aws:lambda:eu-west-1:123456789012:layer:cwsyn-a:1"}
      live: {"source_location_arn": "arn:aws:lambda:eu-west-1:123456789012:layer:cwsyn-a:2"}
  expect:
    - ["aws_synthetics_canary.a", "source_location_arn", "drift"]

- about: "Certificate Manager renewed its own certificate."
  is_state: true
  resources:
    - address: aws_acm_certificate.a
      values: {"type": "AMAZON_ISSUED", "not_before": "2026-01-01T00:00:00Z"}
      live: {"not_before": "2026-11-01T00:00:00Z"}
  expect:
    - ["aws_acm_certificate.a", "not_before", "quiet"]

- about: "Another certificate was imported in the place of one."
  is_state: true
  resources:
    - address: aws_acm_certificate.a
      values: {"type": "IMPORTED", "not_before": "2026-01-01T00:00:00Z", "not_after": "2027-01-01T00:00:00Z"}
      live: {"not_before": "2026-11-01T00:00:00Z", "not_after": "2027-11-01T00:00:00Z"}
  expect:
    - ["aws_acm_certificate.a", "not_after", "drift"]

- about: "Other code was published, and the development stage was put back."
  is_state: true
  resources:
    - address: aws_cloudfront_function.a
      values: {"code": "a", "etag": "E1", "live_stage_etag": "E1"}
      live: {"etag": "E3", "live_stage_etag": "E2"}
  expect:
    - ["aws_cloudfront_function.a", "live_stage_etag", "drift"]

- about: "New code that was published is one change."
  is_state: true
  resources:
    - address: aws_cloudfront_function.a
      values: {"code": "a", "live_stage_etag": "E1"}
      live: {"code": "b", "live_stage_etag": "E2"}
  expect:
    - ["aws_cloudfront_function.a", "code", "drift"]
    - ["aws_cloudfront_function.a", "live_stage_etag", "quiet"]

- about: "A distribution's logging that went is one change."
  is_state: true
  resources:
    - address: aws_cloudfront_distribution.a
      values: {"logging_config": [{"bucket": "b"}], "logging_v1_enabled": true}
      live: {"logging_config": [], "logging_v1_enabled": false}
  expect:
    - ["aws_cloudfront_distribution.a", "logging_config", "drift"]
    - ["aws_cloudfront_distribution.a", "logging_v1_enabled", "quiet"]

- about: "A cache's user was given a second password."
  is_state: true
  resources:
    - address: aws_elasticache_user.a
      values: {"authentication_mode": [{"type": "password", "password_count": 1}]}
      live: {"authentication_mode": [{"type": "password", "password_count": 2}]}
  expect:
    - ["aws_elasticache_user.a", "authentication_mode", "drift"]

- about: "A server has another host key."
  is_state: true
  resources:
    - address: aws_transfer_server.a
      values: {"host_key_fingerprint": "SHA256:a"}
      live: {"host_key_fingerprint": "SHA256:b"}
  expect:
    - ["aws_transfer_server.a", "host_key_fingerprint", "drift"]

- about: "An item's set of strings came back in another order."
  is_state: true
  resources:
    - address: aws_dynamodb_table_item.a
      values: {"item": "{\"teams\": {\"SS\": [\"a\", \"b\"]}}"}
      live: {"item": "{\"teams\": {\"SS\": [\"b\", \"a\"]}}"}
  expect:
    - ["aws_dynamodb_table_item.a", "item", "quiet"]

- about: "An item's list has an order."
  is_state: true
  resources:
    - address: aws_dynamodb_table_item.a
      values: {"item": "{\"steps\": {\"L\": [{\"S\": \"canary-a\"}, {\"S\": \"b\"}]}}"}
      live: {"item": "{\"steps\": {\"L\": [{\"S\": \"b\"}, {\"S\": \"canary-a\"}]}}"}
  expect:
    - ["aws_dynamodb_table_item.a", "item", "drift"]

- about: "A fixed header for the backend was replaced."
  is_state: true
  resources:
    - address: aws_apigatewayv2_integration.a
      values: {"request_parameters": {"overwrite:header.x-origin": "canary-a"}}
      live: {"request_parameters": {"overwrite:header.x-origin": "canary-b"}}
  expect:
    - ["aws_apigatewayv2_integration.a", "request_parameters", "drift"]

- about: "A webhook's address was replaced."
  is_state: true
  resources:
    - address: aws_cloudwatch_event_api_destination.a
      values: {"invocation_endpoint": "https://hooks.example.com/canary-a"}
      live: {"invocation_endpoint": "https://hooks.example.com/canary-b"}
  expect:
    - ["aws_cloudwatch_event_api_destination.a", "invocation_endpoint", "drift"]

- about: "A replication instance failed over."
  is_state: true
  resources:
    - address: aws_dms_replication_instance.a
      values: {"multi_az": true, "availability_zone": "eu-west-1a"}
      live: {"availability_zone": "eu-west-1b"}
  expect:
    - ["aws_dms_replication_instance.a", "availability_zone", "quiet"]

- about: "A cluster that may not relocate is in another zone."
  is_state: true
  resources:
    - address: aws_redshift_cluster.a
      values: {"availability_zone_relocation_enabled": false, "availability_zone": "eu-west-1a"}
      live: {"availability_zone": "eu-west-1b"}
  expect:
    - ["aws_redshift_cluster.a", "availability_zone", "drift"]

- about: "A task that started names its log stream."
  is_state: true
  resources:
    - address: aws_dms_replication_task.a
      values: {"replication_task_settings": "{\"Logging\": {\"EnableLogging\": true, \"CloudWatchLogStream\": null}}"}
      live: {"replication_task_settings": "{\"Logging\": {\"EnableLogging\": true, \"CloudWatchLogStream\": \"dms-task-a\"}}"}
  expect:
    - ["aws_dms_replication_task.a", "replication_task_settings", "quiet"]

- about: "A task's logging was turned off."
  is_state: true
  resources:
    - address: aws_dms_replication_task.a
      values: {"replication_task_settings": "{\"Logging\": {\"EnableLogging\": true}}"}
      live: {"replication_task_settings": "{\"Logging\": {\"EnableLogging\": false}}"}
  expect:
    - ["aws_dms_replication_task.a", "replication_task_settings", "drift"]

- about: "An ACL that allows in the place of blocking has one change."
  is_state: true
  resources:
    - address: aws_wafv2_web_acl.a
      values: {"default_action": [{"allow": [], "block": [{"custom_response": [{"response_code": 403}]}]}]}
      live: {"default_action": [{"allow": [{"custom_request_handling": []}], "block": []}]}
  expect:
    - ["aws_wafv2_web_acl.a", "default_action[0].allow", "drift"]
    - ["aws_wafv2_web_acl.a", "default_action[0].block", "quiet"]

- about: "A rule only counts what it blocked."
  is_state: true
  resources:
    - address: aws_wafv2_web_acl.a
      values: {"rule": [{"name": "r", "priority": 1, "action": [{"allow": [], "block": [{"custom_response": []}], "count": []}]}]}
      live: {"rule": [{"name": "r", "priority": 1, "action": [{"allow": [], "block": [], "count": [{"custom_request_handling": []}]}]}]}
  expect:
    - ["aws_wafv2_web_acl.a", "rule", "drift"]

- about: "A rule blocks what it allowed."
  is_state: true
  resources:
    - address: aws_wafv2_web_acl.a
      values: {"rule": [{"name": "r", "priority": 1, "action": [{"allow": [{"custom_request_handling": []}], "block": [], "count": []}]}]}
      live: {"rule": [{"name": "r", "priority": 1, "action": [{"allow": [], "block": [{"custom_response": []}], "count": []}]}]}
  expect:
    - ["aws_wafv2_web_acl.a", "rule", "drift"]

- about: "An ACL still blocks, with another answer."
  is_state: true
  resources:
    - address: aws_wafv2_web_acl.a
      values: {"default_action": [{"allow": [], "block": [{"custom_response": [{"response_code": 403}]}]}]}
      live: {"default_action": [{"allow": [], "block": [{"custom_response": [{"response_code": 200}]}]}]}
  expect:
    - ["aws_wafv2_web_acl.a", "default_action[0].block", "drift"]

- about: "A document was saved again in another layout."
  is_state: true
  resources:
    - address: aws_ssm_document.a
      values: {"content": "{\"mainSteps\": [{\"run\": \"true\"}]}", "hash": "a", "created_date": "2026-01-01T00:00:00Z"}
      live: {"content": "{\n \"mainSteps\": [\n  {\n   \"run\": \"true\"\n  }\n ]\n}", "hash": "b", "created_date": "2026-11-01T00:00:00Z"}
  expect:
    - ["aws_ssm_document.a", "", "quiet"]

- about: "A document's new command is one change."
  is_state: true
  resources:
    - address: aws_ssm_document.a
      values: {"content": "{\"mainSteps\": [{\"run\": \"true\"}]}", "hash": "a"}
      live: {"content": "{\"mainSteps\": [{\"run\": \"reboot\"}]}", "hash": "b"}
  expect:
    - ["aws_ssm_document.a", "content", "drift"]
    - ["aws_ssm_document.a", "hash", "quiet"]

- about: "A budget adjusted itself."
  is_state: true
  resources:
    - address: aws_budgets_budget.a
      values: {"auto_adjust_data": [{"auto_adjust_type": "HISTORICAL"}], "limit_amount": "100.0"}
      live: {"limit_amount": "120.0"}
  expect:
    - ["aws_budgets_budget.a", "limit_amount", "quiet"]

- about: "A fixed budget was raised."
  is_state: true
  resources:
    - address: aws_budgets_budget.a
      values: {"auto_adjust_data": [], "limit_amount": "100.0"}
      live: {"limit_amount": "120.0"}
  expect:
    - ["aws_budgets_budget.a", "limit_amount", "drift"]

- about: "A blue/green deployment went on with its copy of the group."
  is_state: true
  resources:
    - address: aws_codedeploy_deployment_group.a
      values: {"blue_green_deployment_config": [{"green_fleet_provisioning_option": [{"action": "COPY_AUTO_SCALING_GROUP"}]}], "autoscaling_groups": ["a"]}
      live: {"autoscaling_groups": ["CodeDeploy_a_d-1"]}
  expect:
    - ["aws_codedeploy_deployment_group.a", "autoscaling_groups", "quiet"]

- about: "A deployment group that copies nothing has another group."
  is_state: true
  resources:
    - address: aws_codedeploy_deployment_group.a
      values: {"blue_green_deployment_config": [{"green_fleet_provisioning_option": [{"action": "DISCOVER_EXISTING"}]}], "autoscaling_groups": ["a"]}
      live: {"autoscaling_groups": ["b"]}
  expect:
    - ["aws_codedeploy_deployment_group.a", "autoscaling_groups", "drift"]

- about: "A service was paused."
  is_state: true
  resources:
    - address: aws_apprunner_service.a
      values: {"status": "RUNNING"}
      live: {"status": "PAUSED"}
  expect:
    - ["aws_apprunner_service.a", "status", "drift"]

- about: "A fleet has filled up, and its target was raised."
  is_state: true
  resources:
    - address: aws_ec2_fleet.a
      values: {"fulfilled_capacity": 0, "target_capacity_specification": [{"total_target_capacity": 2}]}
      live: {"fulfilled_capacity": 9, "target_capacity_specification": [{"total_target_capacity": 9}]}
  expect:
    - ["aws_ec2_fleet.a", "fulfilled_capacity", "quiet"]
    - ["aws_ec2_fleet.a", "target_capacity_specification", "drift"]

- about: "An instance was launched with an interface after that was recorded."
  is_state: true
  resources:
    - address: aws_network_interface.a
      values: {"id": "eni-1", "attachment": []}
      live: {"attachment": [{"attachment_id": "eni-attach-1", "device_index": 0, "instance": "i-1", "network_card_index": 0}]}
    - address: aws_instance.a
      values: {"id": "i-1", "primary_network_interface": [{"network_interface_id": "eni-1"}]}
  expect:
    - ["aws_network_interface.a", "attachment", "quiet"]

- about: "The interface is on another instance."
  is_state: true
  resources:
    - address: aws_network_interface.a
      values: {"id": "eni-1", "attachment": []}
      live: {"attachment": [{"attachment_id": "eni-attach-1", "device_index": 0, "instance": "i-2", "network_card_index": 0}]}
    - address: aws_instance.a
      values: {"id": "i-1", "primary_network_interface": [{"network_interface_id": "eni-1"}]}
  expect:
    - ["aws_network_interface.a", "attachment", "drift"]
