# Rebuilt from public bug reports, and model-labelled.

- about: "EC2 put a managed subnet that no other ACL names into the default ACL, and every plan tries to take it out."
  resources:
    - address: aws_default_network_acl.main
      values: {"id": "acl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:network-acl/acl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "default_network_acl_id": "acl-0a1b2c3d4e5f60001", "subnet_ids": []}
      live: {"subnet_ids": ["subnet-0a1b2c3d4e5f60001"]}
      written: ["default_network_acl_id"]
    - address: "aws_subnet.app[0]"
      values: {"id": "subnet-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
  expect:
    - ["aws_default_network_acl.main", "subnet_ids", "quiet"]

- about: "A subnet was moved by hand into an ACL that is not the default and does not list it."
  resources:
    - address: aws_network_acl.public
      values: {"id": "acl-0a1b2c3d4e5f60002", "arn": "arn:aws:ec2:eu-west-1:123456789012:network-acl/acl-0a1b2c3d4e5f60002", "vpc_id": "vpc-0a1b2c3d4e5f60001", "subnet_ids": ["subnet-0a1b2c3d4e5f60002"]}
      live: {"subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}
      written: ["subnet_ids", "vpc_id"]
    - address: "aws_subnet.app[0]"
      values: {"id": "subnet-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
  expect:
    - ["aws_network_acl.public", "subnet_ids", "drift"]

- about: "A gateway endpoint reads back a new range of the service's prefix list and the table that its association holds."
  resources:
    - address: aws_vpc_endpoint.s3
      values: {"id": "vpce-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:vpc-endpoint/vpce-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "vpc_endpoint_type": "Gateway", "service_name": "com.amazonaws.eu-west-1.s3", "prefix_list_id": "pl-0a1b2c3d", "cidr_blocks": ["192.0.2.0/24", "198.51.100.0/24"], "route_table_ids": ["rtb-0a1b2c3d4e5f60001"]}
      recorded: {"cidr_blocks": ["192.0.2.0/24"], "route_table_ids": []}
      written: ["service_name", "vpc_endpoint_type", "vpc_id"]
    - address: aws_vpc_endpoint_route_table_association.private
      values: {"id": "a-vpce-0a1b2c3d4e5f600011", "vpc_endpoint_id": "vpce-0a1b2c3d4e5f60001", "route_table_id": "rtb-0a1b2c3d4e5f60001"}
  expect:
    - ["aws_vpc_endpoint.s3", "", "quiet"]

- about: "A gateway endpoint was added by hand to a route table that no association names."
  resources:
    - address: aws_vpc_endpoint.s3
      values: {"id": "vpce-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:vpc-endpoint/vpce-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "vpc_endpoint_type": "Gateway", "service_name": "com.amazonaws.eu-west-1.s3", "prefix_list_id": "pl-0a1b2c3d", "cidr_blocks": ["192.0.2.0/24", "198.51.100.0/24"], "route_table_ids": ["rtb-0a1b2c3d4e5f60001", "rtb-0a1b2c3d4e5f60009"]}
      recorded: {"cidr_blocks": ["192.0.2.0/24"], "route_table_ids": []}
      written: ["service_name", "vpc_endpoint_type", "vpc_id"]
    - address: aws_vpc_endpoint_route_table_association.private
      values: {"id": "a-vpce-0a1b2c3d4e5f600011", "vpc_endpoint_id": "vpce-0a1b2c3d4e5f60001", "route_table_id": "rtb-0a1b2c3d4e5f60001"}
  expect:
    - ["aws_vpc_endpoint.s3", "route_table_ids", "drift"]

- about: "An instance that was stopped when the state was written runs again, and EC2 gave it a new public address."
  resources:
    - address: aws_instance.build
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.small", "subnet_id": "subnet-0a1b2c3d4e5f60001", "instance_state": "running", "associate_public_ip_address": true, "public_ip": "203.0.113.77", "public_dns": "ec2-203-0-113-77.eu-west-1.compute.amazonaws.com"}
      recorded: {"instance_state": "stopped", "associate_public_ip_address": false, "public_ip": "", "public_dns": ""}
      written: ["instance_type", "subnet_id"]
  expect:
    - ["aws_instance.build", "", "quiet"]

- about: "A private instance that ran all along now has a public address that nothing in the plan accounts for."
  resources:
    - address: aws_instance.build
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.small", "subnet_id": "subnet-0a1b2c3d4e5f60001", "instance_state": "running", "associate_public_ip_address": true, "public_ip": "203.0.113.77"}
      recorded: {"associate_public_ip_address": false, "public_ip": ""}
      written: ["instance_type", "subnet_id"]
  expect:
    - ["aws_instance.build", "", "drift"]

- about: "AWS added its delivery statements to the policy of the bucket that a flow log in the same plan writes to."
  resources:
    - address: aws_s3_bucket_policy.logs
      account: "123456789012"
      values: {"id": "example-flows", "bucket": "example-flows", "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"OnlyTls\",\"Effect\":\"Deny\",\"Principal\":\"*\",\"Action\":\"s3:*\",\"Resource\":\"arn:aws:s3:::example-flows/*\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"false\"}}}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"OnlyTls\",\"Effect\":\"Deny\",\"Principal\":\"*\",\"Action\":\"s3:*\",\"Resource\":\"arn:aws:s3:::example-flows/*\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"false\"}}},{\"Sid\":\"AWSLogDeliveryWrite\",\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"delivery.logs.amazonaws.com\"},\"Action\":\"s3:PutObject\",\"Resource\":\"arn:aws:s3:::example-flows/AWSLogs/123456789012/*\",\"Condition\":{\"StringEquals\":{\"aws:SourceAccount\":\"123456789012\",\"s3:x-amz-acl\":\"bucket-owner-full-control\"},\"ArnLike\":{\"aws:SourceArn\":\"arn:aws:logs:eu-west-1:123456789012:*\"}}},{\"Sid\":\"AWSLogDeliveryAclCheck\",\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"delivery.logs.amazonaws.com\"},\"Action\":\"s3:GetBucketAcl\",\"Resource\":\"arn:aws:s3:::example-flows\",\"Condition\":{\"StringEquals\":{\"aws:SourceAccount\":\"123456789012\"},\"ArnLike\":{\"aws:SourceArn\":\"arn:aws:logs:eu-west-1:123456789012:*\"}}}]}"}
      written: ["bucket", "policy"]
    - address: aws_flow_log.main
      account: "123456789012"
      values: {"id": "fl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:vpc-flow-log/fl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "traffic_type": "ALL", "log_destination_type": "s3", "log_destination": "arn:aws:s3:::example-flows"}
  expect:
    - ["aws_s3_bucket_policy.logs", "policy", "quiet"]

- about: "The added delivery statements have the usual names and let another account write to the bucket."
  resources:
    - address: aws_s3_bucket_policy.logs
      account: "123456789012"
      values: {"id": "example-flows", "bucket": "example-flows", "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"OnlyTls\",\"Effect\":\"Deny\",\"Principal\":\"*\",\"Action\":\"s3:*\",\"Resource\":\"arn:aws:s3:::example-flows/*\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"false\"}}}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"OnlyTls\",\"Effect\":\"Deny\",\"Principal\":\"*\",\"Action\":\"s3:*\",\"Resource\":\"arn:aws:s3:::example-flows/*\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"false\"}}},{\"Sid\":\"AWSLogDeliveryWrite\",\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"delivery.logs.amazonaws.com\"},\"Action\":\"s3:PutObject\",\"Resource\":\"arn:aws:s3:::example-flows/AWSLogs/111122223333/*\",\"Condition\":{\"StringEquals\":{\"aws:SourceAccount\":\"111122223333\",\"s3:x-amz-acl\":\"bucket-owner-full-control\"},\"ArnLike\":{\"aws:SourceArn\":\"arn:aws:logs:eu-west-1:111122223333:*\"}}},{\"Sid\":\"AWSLogDeliveryAclCheck\",\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"delivery.logs.amazonaws.com\"},\"Action\":\"s3:GetBucketAcl\",\"Resource\":\"arn:aws:s3:::example-flows\",\"Condition\":{\"StringEquals\":{\"aws:SourceAccount\":\"111122223333\"},\"ArnLike\":{\"aws:SourceArn\":\"arn:aws:logs:eu-west-1:111122223333:*\"}}}]}"}
      written: ["bucket", "policy"]
    - address: aws_flow_log.main
      account: "123456789012"
      values: {"id": "fl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:vpc-flow-log/fl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "traffic_type": "ALL", "log_destination_type": "s3", "log_destination": "arn:aws:s3:::example-flows"}
  expect:
    - ["aws_s3_bucket_policy.logs", "policy", "drift"]

- about: "Performance Insights and enhanced monitoring were applied on the cluster, and its instance reads them back as its own."
  resources:
    - address: aws_rds_cluster_instance.writer
      values: {"id": "orders-1", "identifier": "orders-1", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders-1", "cluster_identifier": "orders", "engine": "aurora-postgresql", "instance_class": "db.r6g.large", "performance_insights_enabled": true, "performance_insights_retention_period": 7, "monitoring_interval": 60, "monitoring_role_arn": "arn:aws:iam::123456789012:role/rds-monitoring"}
      recorded: {"performance_insights_enabled": false, "performance_insights_retention_period": 0, "monitoring_interval": 0, "monitoring_role_arn": ""}
      desired: {"monitoring_interval": 0}
      written: ["cluster_identifier", "engine", "identifier", "instance_class"]
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:eu-west-1:123456789012:cluster:orders", "engine": "aurora-postgresql", "cluster_members": ["orders-1"], "performance_insights_enabled": true, "performance_insights_retention_period": 7, "monitoring_interval": 60, "monitoring_role_arn": "arn:aws:iam::123456789012:role/rds-monitoring"}
      written: ["cluster_identifier", "engine", "monitoring_interval", "monitoring_role_arn", "performance_insights_enabled", "performance_insights_retention_period"]
  expect:
    - ["aws_rds_cluster_instance.writer", "", "quiet"]

- about: "Performance Insights and enhanced monitoring were switched on for an instance whose cluster has neither."
  resources:
    - address: aws_rds_cluster_instance.writer
      values: {"id": "orders-1", "identifier": "orders-1", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders-1", "cluster_identifier": "orders", "engine": "aurora-postgresql", "instance_class": "db.r6g.large", "performance_insights_enabled": true, "performance_insights_retention_period": 7, "monitoring_interval": 60, "monitoring_role_arn": "arn:aws:iam::123456789012:role/rds-monitoring"}
      recorded: {"performance_insights_enabled": false, "performance_insights_retention_period": 0, "monitoring_interval": 0, "monitoring_role_arn": ""}
      desired: {"monitoring_interval": 0}
      written: ["cluster_identifier", "engine", "identifier", "instance_class"]
    - address: aws_rds_cluster.orders
      values: {"id": "orders", "cluster_identifier": "orders", "arn": "arn:aws:rds:eu-west-1:123456789012:cluster:orders", "engine": "aurora-postgresql", "cluster_members": ["orders-1"], "performance_insights_enabled": false, "performance_insights_retention_period": 0, "monitoring_interval": 0, "monitoring_role_arn": ""}
      written: ["cluster_identifier", "engine"]
  expect:
    - ["aws_rds_cluster_instance.writer", "", "drift"]

- about: "The address reads back the interface of the regional NAT gateway that lists it for one zone."
  resources:
    - address: aws_eip.outbound
      values: {"id": "eipalloc-0a1b2c3d4e5f60001", "allocation_id": "eipalloc-0a1b2c3d4e5f60001", "domain": "vpc", "public_ip": "203.0.113.10", "instance": "", "network_interface": "eni-0a1b2c3d4e5f60001", "association_id": "eipassoc-0a1b2c3d4e5f60001"}
      recorded: {"instance": "", "network_interface": "", "association_id": ""}
      written: ["domain"]
    - address: aws_nat_gateway.main
      values: {"id": "nat-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "availability_mode": "regional", "availability_zone_address": [{"availability_zone": "eu-west-1a", "allocation_ids": ["eipalloc-0a1b2c3d4e5f60001"]}], "regional_nat_gateway_address": [{"allocation_id": "eipalloc-0a1b2c3d4e5f60001", "association_id": "eipassoc-0a1b2c3d4e5f60001", "availability_zone": "eu-west-1a", "network_interface_id": "eni-0a1b2c3d4e5f60001", "public_ip": "203.0.113.10"}]}
  expect:
    - ["aws_eip.outbound", "", "quiet"]

- about: "A reserved address was given to an instance, and nothing in the plan associates it."
  resources:
    - address: aws_eip.outbound
      values: {"id": "eipalloc-0a1b2c3d4e5f60001", "allocation_id": "eipalloc-0a1b2c3d4e5f60001", "domain": "vpc", "public_ip": "203.0.113.10", "instance": "i-0a1b2c3d4e5f60009", "network_interface": "eni-0a1b2c3d4e5f60009", "association_id": "eipassoc-0a1b2c3d4e5f60009"}
      recorded: {"instance": "", "network_interface": "", "association_id": ""}
      written: ["domain"]
  expect:
    - ["aws_eip.outbound", "", "drift"]

- about: "A placeholder under ignore_changes was given its real value, and the version moved with it."
  resources:
    - address: aws_ssm_parameter.api_key
      values: {"id": "/shop/api-key", "name": "/shop/api-key", "arn": "arn:aws:ssm:eu-west-1:123456789012:parameter/shop/api-key", "type": "SecureString", "value": "canary-real-key", "version": 2}
      recorded: {"value": "canary-placeholder", "version": 1}
      sensitive: ["value"]
      written: ["name", "type", "value"]
  expect:
    - ["aws_ssm_parameter.api_key", "", "quiet"]

- about: "A record's short name reads back with the name of its zone behind it."
  resources:
    - address: cloudflare_dns_record.www
      values: {"id": "0a1b2c3d4e5f60080a1b2c3d4e5f6008", "zone_id": "0a1b2c3d4e5f60070a1b2c3d4e5f6007", "type": "A", "content": "203.0.113.20", "name": "www"}
      live: {"name": "www.example.com"}
      written: ["content", "name", "type"]
    - address: cloudflare_zone.main
      values: {"id": "0a1b2c3d4e5f60070a1b2c3d4e5f6007", "name": "example.com"}
  expect:
    - ["cloudflare_dns_record.www", "name", "quiet"]

- about: "The record's name still starts with the short one, and now lies in a subdomain."
  resources:
    - address: cloudflare_dns_record.www
      values: {"id": "0a1b2c3d4e5f60080a1b2c3d4e5f6008", "zone_id": "0a1b2c3d4e5f60070a1b2c3d4e5f6007", "type": "A", "content": "203.0.113.20", "name": "www"}
      live: {"name": "www.old.example.com"}
      written: ["content", "name", "type"]
    - address: cloudflare_zone.main
      values: {"id": "0a1b2c3d4e5f60070a1b2c3d4e5f6007", "name": "example.com"}
  expect:
    - ["cloudflare_dns_record.www", "name", "drift"]

- about: "The console put dualstack in front of the load balancer that an A record already pointed at."
  resources:
    - address: aws_route53_record.shop
      values: {"id": "Z0EXAMPLE0001_shop.example.com_A", "zone_id": "Z0EXAMPLE0001", "name": "shop.example.com", "type": "A", "alias": [{"name": "shop-1234567890.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": true}]}
      live: {"alias": [{"name": "dualstack.shop-1234567890.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": true}]}
      written: ["alias.", "alias.evaluate_target_health", "alias.name", "alias.zone_id", "name", "type"]
  expect:
    - ["aws_route53_record.shop", "alias", "quiet"]

- about: "The A record now points at the dualstack name of another load balancer."
  resources:
    - address: aws_route53_record.shop
      values: {"id": "Z0EXAMPLE0001_shop.example.com_A", "zone_id": "Z0EXAMPLE0001", "name": "shop.example.com", "type": "A", "alias": [{"name": "shop-1234567890.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": true}]}
      live: {"alias": [{"name": "dualstack.shop-old-9876543210.eu-west-1.elb.amazonaws.com", "zone_id": "Z0EXAMPLEELB01", "evaluate_target_health": true}]}
      written: ["alias.", "alias.evaluate_target_health", "alias.name", "alias.zone_id", "name", "type"]
  expect:
    - ["aws_route53_record.shop", "alias", "drift"]

- about: "ECS moved the traffic between the two target groups of a blue/green service that names this rule."
  resources:
    - address: aws_lb_listener_rule.api
      account: "123456789012"
      values: {"id": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "priority": 10, "action": [{"type": "forward", "order": 1, "forward": [{"target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "weight": 100}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "weight": 0}]}]}]}
      live: {"action": [{"type": "forward", "order": 1, "forward": [{"target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "weight": 0}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "weight": 100}]}]}]}
      written: ["action.", "action.forward.", "action.forward.target_group.", "action.forward.target_group.arn", "action.forward.target_group.weight", "action.order", "action.type", "priority"]
    - address: aws_ecs_service.api
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/api", "name": "api", "deployment_configuration": [{"strategy": "BLUE_GREEN"}], "load_balancer": [{"target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "container_name": "api", "container_port": 8080, "advanced_configuration": [{"alternate_target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "production_listener_rule": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "role_arn": "arn:aws:iam::123456789012:role/ecs-traffic"}]}]}
  expect:
    - ["aws_lb_listener_rule.api", "action", "quiet"]

- about: "The rule of a blue/green service now sends its traffic to a third target group."
  resources:
    - address: aws_lb_listener_rule.api
      account: "123456789012"
      values: {"id": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "priority": 10, "action": [{"type": "forward", "order": 1, "forward": [{"target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "weight": 100}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "weight": 0}]}]}]}
      live: {"action": [{"type": "forward", "order": 1, "forward": [{"target_group": [{"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "weight": 0}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "weight": 0}, {"arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/debug/0a1b2c3d4e5f6023", "weight": 100}]}]}]}
      written: ["action.", "action.forward.", "action.forward.target_group.", "action.forward.target_group.arn", "action.forward.target_group.weight", "action.order", "action.type", "priority"]
    - address: aws_ecs_service.api
      values: {"id": "arn:aws:ecs:eu-west-1:123456789012:service/main/api", "name": "api", "deployment_configuration": [{"strategy": "BLUE_GREEN"}], "load_balancer": [{"target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-blue/0a1b2c3d4e5f6021", "container_name": "api", "container_port": 8080, "advanced_configuration": [{"alternate_target_group_arn": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api-green/0a1b2c3d4e5f6022", "production_listener_rule": "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener-rule/app/shop/0a1b2c3d4e5f6001/0a1b2c3d4e5f6002/0a1b2c3d4e5f6003", "role_arn": "arn:aws:iam::123456789012:role/ecs-traffic"}]}]}
  expect:
    - ["aws_lb_listener_rule.api", "action", "drift"]

- about: "An EKS cluster of version 1.18 put its own tag on a subnet that it uses."
  resources:
    - address: "aws_subnet.app[0]"
      values: {"id": "subnet-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "tags": {"Name": "app-a"}, "tags_all": {"Name": "app-a"}}
      live: {"tags": {"Name": "app-a", "kubernetes.io/cluster/main": "shared"}, "tags_all": {"Name": "app-a", "kubernetes.io/cluster/main": "shared"}}
      written: ["tags.", "tags.Name"]
    - address: aws_eks_cluster.main
      values: {"id": "main", "name": "main", "arn": "arn:aws:eks:eu-west-1:123456789012:cluster/main", "version": "1.18", "vpc_config": [{"subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}]}
  expect:
    - ["aws_subnet.app[0]", "tags", "quiet"]

- about: "The subnet was tagged for a cluster that the plan does not know."
  resources:
    - address: "aws_subnet.app[0]"
      values: {"id": "subnet-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "tags": {"Name": "app-a"}, "tags_all": {"Name": "app-a"}}
      live: {"tags": {"Name": "app-a", "kubernetes.io/cluster/trial": "shared"}, "tags_all": {"Name": "app-a", "kubernetes.io/cluster/trial": "shared"}}
      written: ["tags.", "tags.Name"]
    - address: aws_eks_cluster.main
      values: {"id": "main", "name": "main", "arn": "arn:aws:eks:eu-west-1:123456789012:cluster/main", "version": "1.18", "vpc_config": [{"subnet_ids": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]}]}
  expect:
    - ["aws_subnet.app[0]", "tags", "drift"]

- about: "A rule for every protocol has no ports, and EC2 returns -1 where the configuration says 0."
  resources:
    - address: aws_vpc_security_group_egress_rule.out
      values: {"id": "sgr-0a1b2c3d4e5f60001", "security_group_id": "sg-0a1b2c3d4e5f60001", "cidr_ipv4": "0.0.0.0/0", "ip_protocol": "-1", "from_port": 0, "to_port": 0}
      live: {"from_port": -1, "to_port": -1}
      written: ["cidr_ipv4", "from_port", "ip_protocol", "to_port"]
  expect:
    - ["aws_vpc_security_group_egress_rule.out", "", "quiet"]

- about: "For ICMP the same change from 0 to -1 opens every message type."
  resources:
    - address: aws_vpc_security_group_egress_rule.out
      values: {"id": "sgr-0a1b2c3d4e5f60001", "security_group_id": "sg-0a1b2c3d4e5f60001", "cidr_ipv4": "0.0.0.0/0", "ip_protocol": "icmp", "from_port": 0, "to_port": 0}
      live: {"from_port": -1, "to_port": -1}
      written: ["cidr_ipv4", "from_port", "ip_protocol", "to_port"]
  expect:
    - ["aws_vpc_security_group_egress_rule.out", "", "drift"]

- about: "A query engine stamped the table with the time of its last DDL statement."
  resources:
    - address: aws_glue_catalog_table.clicks
      values: {"id": "123456789012:web:clicks", "arn": "arn:aws:glue:eu-west-1:123456789012:table/web/clicks", "database_name": "web", "name": "clicks", "parameters": {"EXTERNAL": "TRUE", "projection.enabled": "true"}}
      live: {"parameters": {"EXTERNAL": "TRUE", "projection.enabled": "true", "transient_lastDdlTime": "1796040000"}}
      written: ["database_name", "name", "parameters.", "parameters.EXTERNAL", "parameters.projection.enabled"]
  expect:
    - ["aws_glue_catalog_table.clicks", "parameters", "quiet"]

- about: "The DDL statement that stamped the table also switched off partition projection."
  resources:
    - address: aws_glue_catalog_table.clicks
      values: {"id": "123456789012:web:clicks", "arn": "arn:aws:glue:eu-west-1:123456789012:table/web/clicks", "database_name": "web", "name": "clicks", "parameters": {"EXTERNAL": "TRUE", "projection.enabled": "true"}}
      live: {"parameters": {"EXTERNAL": "TRUE", "projection.enabled": "false", "transient_lastDdlTime": "1796040000"}}
      written: ["database_name", "name", "parameters.", "parameters.EXTERNAL", "parameters.projection.enabled"]
  expect:
    - ["aws_glue_catalog_table.clicks", "parameters[\"projection.enabled\"]", "drift"]

- about: "A Vault policy was saved again with other white space between its tokens."
  resources:
    - address: vault_policy.reader
      values: {"id": "reader", "name": "reader", "policy": "path \"kv/data/team a/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"}
      live: {"policy": "path \"kv/data/team a/*\" { capabilities = [\"read\",\"list\"] }"}
      written: ["name", "policy"]
  expect:
    - ["vault_policy.reader", "policy", "quiet"]

- about: "The only difference besides layout is a space inside a quoted path, which names other secrets."
  resources:
    - address: vault_policy.reader
      values: {"id": "reader", "name": "reader", "policy": "path \"kv/data/team a/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"}
      live: {"policy": "path \"kv/data/teama/*\" { capabilities = [\"read\",\"list\"] }"}
      written: ["name", "policy"]
  expect:
    - ["vault_policy.reader", "policy", "drift"]

- about: "An unset node selector reads back as an empty map on the first refresh."
  resources:
    - address: kubernetes_deployment_v1.web
      values: {"id": "shop/web", "metadata": [{"name": "web", "namespace": "shop"}]}
      recorded: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": null, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      live: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": {}, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      desired: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": {}, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      written: ["metadata.", "metadata.name", "metadata.namespace", "spec.", "spec.replicas", "spec.template.", "spec.template.spec.", "spec.template.spec.container.", "spec.template.spec.container.image", "spec.template.spec.container.name"]
  expect:
    - ["kubernetes_deployment_v1.web", "spec", "suppressed"]

- about: "The node selector that kept the pods on their own pool was emptied."
  resources:
    - address: kubernetes_deployment_v1.web
      values: {"id": "shop/web", "metadata": [{"name": "web", "namespace": "shop"}]}
      recorded: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": {"pool": "payments"}, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      live: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": {}, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      desired: {"spec": [{"replicas": "2", "template": [{"spec": [{"node_selector": {"pool": "payments"}, "container": [{"name": "web", "image": "registry.example/web:7"}]}]}]}]}
      written: ["metadata.", "metadata.name", "metadata.namespace", "spec.", "spec.replicas", "spec.template.", "spec.template.spec.", "spec.template.spec.container.", "spec.template.spec.container.image", "spec.template.spec.container.name", "spec.template.spec.node_selector.", "spec.template.spec.node_selector.pool"]
  expect:
    - ["kubernetes_deployment_v1.web", "spec", "drift"]

- about: "S3 began to block customer-provided keys on a bucket whose configuration lists no type."
  resources:
    - address: aws_s3_bucket_server_side_encryption_configuration.uploads
      values: {"id": "example-uploads", "bucket": "example-uploads", "rule": [{"blocked_encryption_types": [], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      live: {"rule": [{"blocked_encryption_types": ["SSE-C"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      written: ["bucket", "rule.", "rule.apply_server_side_encryption_by_default.", "rule.apply_server_side_encryption_by_default.kms_master_key_id", "rule.apply_server_side_encryption_by_default.sse_algorithm", "rule.bucket_key_enabled"]
  expect:
    - ["aws_s3_bucket_server_side_encryption_configuration.uploads", "rule", "quiet"]

- about: "Customer-provided keys are blocked on a bucket whose configuration expressly allows them."
  resources:
    - address: aws_s3_bucket_server_side_encryption_configuration.uploads
      values: {"id": "example-uploads", "bucket": "example-uploads", "rule": [{"blocked_encryption_types": ["NONE"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      live: {"rule": [{"blocked_encryption_types": ["SSE-C"], "bucket_key_enabled": false, "apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256", "kms_master_key_id": ""}]}]}
      written: ["bucket", "rule.", "rule.apply_server_side_encryption_by_default.", "rule.apply_server_side_encryption_by_default.kms_master_key_id", "rule.apply_server_side_encryption_by_default.sse_algorithm", "rule.blocked_encryption_types", "rule.bucket_key_enabled"]
  expect:
    - ["aws_s3_bucket_server_side_encryption_configuration.uploads", "rule", "drift"]

- about: "ECS put AmazonECSManaged on the group that an awscc capacity provider in the same plan names."
  resources:
    - address: awscc_autoscaling_auto_scaling_group.hosts
      values: {"id": "hosts", "auto_scaling_group_name": "hosts", "auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6e0b1f40-3a2c-41ee-8d11-0a1b2c3d4e5f:autoScalingGroupName/hosts", "tags": [{"key": "Team", "value": "shop", "propagate_at_launch": true}]}
      live: {"tags": [{"key": "AmazonECSManaged", "value": "", "propagate_at_launch": true}, {"key": "Team", "value": "shop", "propagate_at_launch": true}]}
      written: ["auto_scaling_group_name", "tags.", "tags.key", "tags.propagate_at_launch", "tags.value"]
    - address: awscc_ecs_capacity_provider.hosts
      values: {"id": "hosts", "name": "hosts", "auto_scaling_group_provider": {"auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6e0b1f40-3a2c-41ee-8d11-0a1b2c3d4e5f:autoScalingGroupName/hosts", "managed_scaling": {"status": "ENABLED"}}}
  expect:
    - ["awscc_autoscaling_auto_scaling_group.hosts", "tags", "quiet"]

- about: "The AmazonECSManaged tag that the group declares, and managed scaling depends on, was removed."
  resources:
    - address: awscc_autoscaling_auto_scaling_group.hosts
      values: {"id": "hosts", "auto_scaling_group_name": "hosts", "auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6e0b1f40-3a2c-41ee-8d11-0a1b2c3d4e5f:autoScalingGroupName/hosts", "tags": [{"key": "AmazonECSManaged", "value": "", "propagate_at_launch": true}, {"key": "Team", "value": "shop", "propagate_at_launch": true}]}
      live: {"tags": [{"key": "Team", "value": "shop", "propagate_at_launch": true}]}
      written: ["auto_scaling_group_name", "tags.", "tags.key", "tags.propagate_at_launch", "tags.value"]
    - address: awscc_ecs_capacity_provider.hosts
      values: {"id": "hosts", "name": "hosts", "auto_scaling_group_provider": {"auto_scaling_group_arn": "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:6e0b1f40-3a2c-41ee-8d11-0a1b2c3d4e5f:autoScalingGroupName/hosts", "managed_scaling": {"status": "ENABLED"}}}
  expect:
    - ["awscc_autoscaling_auto_scaling_group.hosts", "tags", "drift"]
