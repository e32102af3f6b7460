# What is held
- about: a queue, by awscc
  is: managed
  live: [[aws_sqs_queue, {id: "https://q/1/jobs", name: jobs}]]
  held: [[awscc_sqs_queue, {id: "https://q/1/jobs"}]]
- about: a queue of which only the policy is managed
  is: unmanaged
  live: [[aws_sqs_queue, {id: "https://q/1/jobs", name: jobs}]]
  held: [[aws_sqs_queue_policy, {id: "https://q/1/jobs"}]]
- about: a data source holds nothing
  is: unmanaged
  live: [[aws_vpc, {id: vpc-1}]]
  held: [[aws_vpc, {id: vpc-1, is_data: true}]]
- about: a namesake in another region
  is: unmanaged
  live: [[aws_cloudwatch_log_group, {id: app}]]
  held: [[aws_cloudwatch_log_group, {id: app, region: us-east-1}]]
- about: a namesake in another account
  is: unmanaged
  live: [[aws_iam_role, {id: app}]]
  held: [[aws_iam_role, {id: app, in_account: "444455556666"}]]
- about: a user with the name of a managed role
  is: unmanaged
  live: [[aws_iam_user, {id: app}]]
  held: [[aws_iam_role, {id: app}]]
- about: a role, from another region and in another case
  is: managed
  live: [[aws_iam_role, {id: App}]]
  held: [[awscc_iam_role, {id: app, region: us-east-1}]]
- about: the replica of a table
  is: managed
  live: [[aws_dynamodb_table, {id: t, arn: "arn:aws:dynamodb:eu-west-1:1:table/t"}]]
  held: [[aws_dynamodb_table, {id: t, region: us-east-1, replica: [{arn: "arn:aws:dynamodb:eu-west-1:1:table/t"}]}]]
- about: a DocumentDB cluster, which RDS lists
  is: managed
  live: [[aws_rds_cluster, {id: docs}]]
  held: [[aws_docdb_cluster, {id: docs}]]
- about: a bucket, by ACK
  is: managed
  live: [[aws_s3_bucket, {id: b}]]
  held: [[Bucket.s3.services.k8s.aws, {name: b}]]
- about: what a plugin lists and awscc holds
  is: managed
  live: [[aws_sfn_state_machine, {id: "arn:aws:states:r:1:stateMachine:a"}]]
  held: [[awscc_stepfunctions_state_machine, {id: "arn:aws:states:r:1:stateMachine:a"}]]
- about: a permission that names its function by a qualified ARN
  is: managed
  live: [[aws_lambda_permission, {function_name: api, qualifier: live, statement_id: s}]]
  held: [[aws_lambda_permission, {function_name: "arn:aws:lambda:r:1:function:api:live", statement_id: s}]]
- about: the same statement id on the function itself
  is: unmanaged
  live: [[aws_lambda_permission, {function_name: api, statement_id: s}]]
  held: [[aws_lambda_permission, {function_name: api, qualifier: live, statement_id: s}]]
- about: a wildcard record
  is: managed
  live: [[aws_route53_record, {zone_id: Z1, fqdn: "*.a.com", type: A}]]
  held: [[awscc_route53_record_set, {hosted_zone_id: /hostedzone/Z1, name: '\052.A.com.', type: A}]]
- about: another weight under a managed name
  is: unmanaged
  live: [[aws_route53_record, {zone_id: Z1, fqdn: a.com, type: A, set_identifier: evil}]]
  held: [[aws_route53_record, {zone_id: Z1, fqdn: a.com, type: A, set_identifier: blue}]]
- about: a target in its awscc rule
  is: managed
  live: [[aws_cloudwatch_event_target, {event_bus_name: default, rule: r, target_id: t}]]
  held: [[awscc_events_rule, {name: r, targets: [{id: t}]}]]
- about: a subscription in its awscc topic
  is: managed
  live: [[aws_sns_topic_subscription, {id: "arn:s", topic_arn: "arn:t", endpoint: "arn:q"}]]
  held: [[awscc_sns_topic, {topic_arn: "arn:t", subscription: [{endpoint: "arn:q"}]}]]
- about: a rule that is written inline
  is: managed
  live: [&ssh [aws_vpc_security_group_ingress_rule, {id: sgr-1, security_group_id: sg-1, ip_protocol: tcp, from_port: 22, to_port: 22, cidr_ipv4: 0.0.0.0/0}]]
  held: [&group [aws_security_group, {id: sg-1, ingress: [{protocol: "6", from_port: 22, to_port: 22, cidr_blocks: [10.0.0.0/8, 0.0.0.0/0]}]}]]
- about: the same beside a separate rule, so that a refresh has copied it
  is: unmanaged
  live: [*ssh]
  held: [*group, [aws_security_group_rule, {type: ingress, security_group_id: sg-1, protocol: tcp, from_port: 443, to_port: 443, self: true}]]
- about: separate rules in the other direction, or on another group, say nothing of it
  is: managed
  live: [*ssh]
  held:
    - *group
    - [aws_security_group_rule, {type: egress, security_group_id: sg-1, protocol: "-1", self: true}]
    - [aws_vpc_security_group_ingress_rule, {id: sgr-2, security_group_id: sg-2, ip_protocol: "-1", cidr_ipv4: 10.0.0.0/8}]
- about: a managed rule that was widened is drift, and no addition
  is: managed
  live: [*ssh]
  held: [[aws_vpc_security_group_ingress_rule, {id: sgr-1, security_group_id: sg-1, ip_protocol: tcp, from_port: 22, to_port: 22, cidr_ipv4: 10.0.0.0/8}]]
- about: a policy that a refresh copied beside a separate attachment
  is: unmanaged
  live: [&admin [aws_iam_role_policy_attachment, {role: app, policy_arn: "arn:admin"}]]
  held: [&role [aws_iam_role, {name: app, managed_policy_arns: ["arn:read", "arn:admin"]}], [aws_iam_role_policy_attachment, {role: app, policy_arn: "arn:read"}]]
- {about: the same without one, is: managed, live: [*admin], held: [*role]}

# The rules
- {about: a key of AWS, is: aws-owned, live: [[aws_kms_key, {id: k, managed_by: true}]]}
- {about: a default parameter group, is: aws-owned, live: [[aws_db_parameter_group, {name: default.postgres16}]]}
- {about: a group named like one, is: unmanaged, despite: aws-owned, live: [[aws_db_parameter_group, {name: default-postgres}]]}
- about: a stack's role, with its policy
  is: cloudformation-stack
  live: [[aws_iam_role, {id: cdk}], [aws_iam_role_policy, {role: cdk, name: p}]]
  stack: [["AWS::IAM::Role", cdk]]
- about: a stack's route in a managed table
  is: cloudformation-stack
  live: [[aws_route, {route_table_id: rtb-1, destination_cidr_block: 0.0.0.0/0}]]
  stack: [["AWS::EC2::Route", "rtb-1|0.0.0.0/0"]]
- about: a user with the name of a stack's role
  is: unmanaged
  despite: cloudformation-stack
  live: [[aws_iam_user, {id: cdk, tags: {"cloudformation:stack-id": x}}]]
  stack: [["AWS::IAM::Role", cdk]]
- about: the first rule of an awscc group
  is: default-egress
  live: [&sg [aws_security_group, {id: sg-1}], &out [aws_vpc_security_group_egress_rule, {id: sgr-1, security_group_id: sg-1, ip_protocol: "-1", cidr_ipv4: 0.0.0.0/0}]]
  held: [[awscc_ec2_security_group, {id: sg-1}]]
- {about: a closed group that was opened, is: unmanaged, despite: default-egress, live: [*sg, *out], held: [*sg]}
- about: the default VPC's way out
  is: default-vpc
  live:
    - &default [aws_vpc, {id: vpc-1, is_default: true}]
    - &gateway [aws_internet_gateway, {id: igw-1, vpc_id: vpc-1}]
    - &main [aws_route_table, {id: rtb-1, is_default: true}]
    - &way_out [aws_route, {route_table_id: rtb-1, destination_cidr_block: 0.0.0.0/0, gateway_id: igw-1}]
- about: the same route in another VPC's main table
  is: unmanaged
  despite: default-vpc
  live: [[aws_vpc, {id: vpc-1}], *gateway, *main, *way_out]
- {about: a subnet added to the default VPC, is: unmanaged, live: [*default, [aws_subnet, {id: s, vpc_id: vpc-1}]]}
- {about: a permission set, is: identity-center-role, live: [[aws_iam_role, {path: /aws-reserved/sso.amazonaws.com/eu-west-1/}]]}
- {about: a role named like one, is: unmanaged, despite: identity-center-role, live: [[aws_iam_role, {id: AWSReservedSSO_Admin_0, path: /}]]}
- {about: a group's instance, is: made-by-autoscaling, live: [[aws_instance, {tags: {"aws:autoscaling:groupName": web}}]]}
- {about: a policy's alarm, is: made-by-autoscaling, live: [[aws_cloudwatch_metric_alarm, {id: TargetTracking-a, actions: ["arn:a:scalingPolicy:1"]}]]}
- about: an alarm of that name that terminates an instance
  is: unmanaged
  despite: made-by-autoscaling
  live: [[aws_cloudwatch_metric_alarm, {id: TargetTracking-a, actions: ["arn:a:scalingPolicy:1", "arn:aws:automate:r:ec2:terminate"]}]]
- about: a capacity provider's policy
  is: made-by-ecs
  live: [[aws_autoscaling_group, {id: g, tags: {AmazonECSManaged: ""}}], &ecs [aws_autoscaling_policy, {autoscaling_group_name: g, name: ECSManagedAutoScalingPolicy-1}]]
- {about: the same on another group, is: unmanaged, despite: made-by-ecs, live: [&plain [aws_autoscaling_group, {id: g}], *ecs], held: [*plain]}
- about: a cluster's own rule
  is: made-by-eks
  live: [&eks [aws_security_group, {id: sg-1, tags: {"aws:eks:cluster-name": c}}], &itself [aws_vpc_security_group_ingress_rule, {security_group_id: sg-1, ip_protocol: "-1", referenced_security_group_id: sg-1}]]
- {about: SSH opened on a cluster's group, is: unmanaged, despite: made-by-eks, live: [*eks, *ssh]}
- about: an ingress's listener
  is: made-by-load-balancer
  live: [[aws_lb, {id: "arn:lb", tags: {elbv2.k8s.aws/cluster: c}}], [aws_lb_listener, {load_balancer_arn: "arn:lb"}]]
- {about: a balancer named like one, is: unmanaged, despite: made-by-load-balancer, live: [[aws_lb, {name: k8s-default-web}]]}
- {about: the function's role, is: own-deployment, live: [&own [aws_iam_role, {id: drift-audit-eu-west-1, name: drift-audit-eu-west-1, trusted: lambda.amazonaws.com}]]}
- {about: a role of that name that others may assume, is: unmanaged, despite: own-deployment, live: [[aws_iam_role, {name: drift-audit-eu-west-1}]]}
- {about: a policy added to the function's role, is: unmanaged, live: [*own, [aws_iam_role_policy_attachment, {role: drift-audit-eu-west-1, policy_arn: "arn:admin"}]]}
- {about: a policy of an ACK role, is: part-of-ack-object, live: [&app [aws_iam_role, {id: app}], *admin], held: [[Role.iam.services.k8s.aws, {name: app}]]}
- {about: a policy of another role, is: unmanaged, despite: part-of-ack-object, live: [*app, *admin], held: [*app, [Role.iam.services.k8s.aws, {name: other}]]}
- {about: a policy of an unmanaged role, is: part-of-unmanaged, live: [*app, *admin]}
- about: an unmanaged user in a managed group
  is: unmanaged
  despite: part-of-unmanaged
  live: [[aws_iam_user, {id: u}], &admins [aws_iam_group, {id: admins}], [aws_iam_user_group_membership, {user: u, groups: [admins]}]]
  held: [*admins]
- {about: a secret's replica, is: replica, live: [[aws_secretsmanager_secret, {primary_region: us-east-1}]]}
- {about: its primary, is: unmanaged, despite: replica, live: [[aws_secretsmanager_secret, {primary_region: eu-west-1}]]}
- {about: a root volume, is: root-volume, live: [[aws_ebs_volume, {is_root: true}]]}
- {about: one attached later, is: unmanaged, despite: root-volume, live: [[aws_ebs_volume, {is_root: false, delete_on_termination: false}]]}
- {about: a database's grant, is: service-grant, live: [[aws_kms_grant, {grantee: rds.eu-west-1.amazonaws.com}]]}
- about: a grant to another account that poses as Lambda's
  is: unmanaged
  despite: service-grant
  live: [[aws_kms_grant, {grantee: "arn:aws:iam::999988887777:role/aws-service-role/a.amazonaws.com", function_arn: "arn:f"}]]
- {about: a service's role, is: service-linked-role, live: [[aws_iam_role, {path: /aws-service-role/ecs.amazonaws.com/}]]}
- {about: a role that the console made, is: unmanaged, despite: service-linked-role, live: [[aws_iam_role, {id: AWSServiceRoleForECS, path: /service-role/}]]}
- {about: a function's logs, is: service-log-group, live: [[aws_cloudwatch_log_group, {name: /aws/lambda/api}]]}
- {about: other logs, is: unmanaged, despite: service-log-group, live: [[aws_cloudwatch_log_group, {name: /aws/mine}]]}
- {about: a default group's own rule, is: vpc-default, live: [&default_group [aws_security_group, {id: sg-1, is_default: true}], *itself]}
- {about: SSH opened on a default group, is: unmanaged, despite: vpc-default, live: [*default_group, *ssh]}
- {about: that rule put back on a group that a state has closed, is: unmanaged, live: [*default_group, *itself], held: [[aws_default_security_group, {id: sg-1}]]}
- {about: a zone's servers, is: zone-apex, live: [&zone [aws_route53_zone, {id: Z1, name: a.com}], [aws_route53_record, {zone_id: Z1, fqdn: a.com, type: NS}]]}
- {about: a delegation, is: unmanaged, despite: zone-apex, live: [*zone, [aws_route53_record, {zone_id: Z1, fqdn: pay.a.com, type: NS}]], held: [*zone]}
