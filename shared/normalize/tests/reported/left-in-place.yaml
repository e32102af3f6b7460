# Model-labelled.

- about: "A public policy was put on a bucket whose configuration has none, so the plan is empty."
  resources:
    - address: aws_s3_bucket.invoices
      values: {"id": "example-invoices", "bucket": "example-invoices", "arn": "arn:aws:s3:::example-invoices", "region": "eu-west-1", "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-invoices/*\"}]}"}
      recorded: {"policy": ""}
      written: ["bucket"]
  expect:
    - ["aws_s3_bucket.invoices", "policy", "drift"]

- about: "The bucket reads back the very policy that its policy resource applied."
  resources:
    - address: aws_s3_bucket.invoices
      values: {"id": "example-invoices", "bucket": "example-invoices", "arn": "arn:aws:s3:::example-invoices", "region": "eu-west-1", "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-invoices/*\"}]}"}
      recorded: {"policy": ""}
      written: ["bucket"]
    - address: aws_s3_bucket_policy.invoices
      values: {"id": "example-invoices", "bucket": "example-invoices", "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-invoices/*\"}]}"}
      written: ["bucket", "policy"]
  expect:
    - ["aws_s3_bucket.invoices", "policy", "suppressed"]

- about: "Everyone was granted read access to a bucket whose configuration says nothing about grants."
  resources:
    - address: aws_s3_bucket.invoices
      values: {"id": "example-invoices", "bucket": "example-invoices", "arn": "arn:aws:s3:::example-invoices", "region": "eu-west-1", "grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}, {"id": "", "type": "Group", "uri": "http://acs.amazonaws.com/groups/global/AllUsers", "permissions": ["READ"]}]}
      recorded: {"grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}]}
      written: ["bucket"]
  expect:
    - ["aws_s3_bucket.invoices", "grant", "drift"]

- about: "Another account was allowed to decrypt with a key whose configuration leaves the policy at its default."
  resources:
    - address: aws_kms_key.data
      account: "123456789012"
      values: {"id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "key_id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "arn": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "enable_key_rotation": true, "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Account\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"kms:*\",\"Resource\":\"*\"},{\"Sid\":\"Partner\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::111122223333:root\"},\"Action\":\"kms:Decrypt\",\"Resource\":\"*\"}]}"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Account\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"kms:*\",\"Resource\":\"*\"}]}"}
      written: ["enable_key_rotation"]
  expect:
    - ["aws_kms_key.data", "policy", "drift"]

- about: "The configuration writes a first policy and tells Terraform to ignore later changes to it."
  resources:
    - address: aws_kms_key.data
      account: "123456789012"
      values: {"id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "key_id": "1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "arn": "arn:aws:kms:eu-west-1:123456789012:key/1f0c7a52-6b1e-4d0a-9c37-5e8a2b6d4f10", "enable_key_rotation": true, "policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Account\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"kms:*\",\"Resource\":\"*\"},{\"Sid\":\"Partner\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::111122223333:root\"},\"Action\":\"kms:Decrypt\",\"Resource\":\"*\"}]}"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Account\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"kms:*\",\"Resource\":\"*\"}]}"}
      written: ["enable_key_rotation", "policy"]
  expect:
    - ["aws_kms_key.data", "policy", "suppressed"]

- about: "An administrator profile was attached to an instance that is configured without one."
  resources:
    - address: aws_instance.bastion
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.small", "subnet_id": "subnet-0a1b2c3d4e5f60001", "iam_instance_profile": "administrator"}
      recorded: {"iam_instance_profile": ""}
      written: ["instance_type", "subnet_id"]
  expect:
    - ["aws_instance.bastion", "iam_instance_profile", "drift"]

- about: "The profile that was attached by hand is now in the configuration too."
  resources:
    - address: aws_instance.bastion
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.small", "subnet_id": "subnet-0a1b2c3d4e5f60001", "iam_instance_profile": "session-manager"}
      recorded: {"iam_instance_profile": ""}
      written: ["iam_instance_profile", "instance_type", "subnet_id"]
  expect:
    - ["aws_instance.bastion", "iam_instance_profile", "suppressed"]

- about: "Termination protection was switched off on an instance whose configuration does not mention it."
  resources:
    - address: aws_instance.ledger
      values: {"id": "i-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60001", "instance_type": "t3.small", "subnet_id": "subnet-0a1b2c3d4e5f60001", "disable_api_termination": false}
      recorded: {"disable_api_termination": true}
      written: ["instance_type", "subnet_id"]
  expect:
    - ["aws_instance.ledger", "disable_api_termination", "drift"]

- about: "A nightly rule was disabled, which shows under two attributes that the configuration does not write."
  resources:
    - address: aws_cloudwatch_event_rule.nightly
      values: {"id": "nightly", "name": "nightly", "arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly", "schedule_expression": "cron(0 2 * * ? *)", "state": "DISABLED", "is_enabled": false}
      recorded: {"state": "ENABLED", "is_enabled": true}
      written: ["name", "schedule_expression"]
  expect:
    - ["aws_cloudwatch_event_rule.nightly", "", "drift"]

- about: "Someone stored a new secret value, and the only trace is that the managed version is no longer the current one."
  resources:
    - address: aws_secretsmanager_secret_version.payments
      values: {"id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd|terraform-0001", "secret_id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd", "version_id": "terraform-0001", "secret_string": "canary-first-secret", "version_stages": ["AWSPREVIOUS"]}
      recorded: {"version_stages": ["AWSCURRENT"]}
      sensitive: ["secret_string"]
      written: ["secret_id", "secret_string"]
  expect:
    - ["aws_secretsmanager_secret_version.payments", "version_stages", "drift"]

- about: "The managed version is no longer the current one because the same plan rotates the secret."
  resources:
    - address: aws_secretsmanager_secret_version.payments
      values: {"id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd|terraform-0001", "secret_id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd", "version_id": "terraform-0001", "secret_string": "canary-first-secret", "version_stages": ["AWSPREVIOUS"]}
      recorded: {"version_stages": ["AWSCURRENT"]}
      sensitive: ["secret_string"]
      written: ["secret_id", "secret_string"]
    - address: aws_secretsmanager_secret_rotation.payments
      values: {"id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd", "secret_id": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payments-Ab12Cd", "rotation_enabled": true, "rotation_lambda_arn": "arn:aws:lambda:eu-west-1:123456789012:function:rotate", "rotation_rules": [{"automatically_after_days": 30}]}
  expect:
    - ["aws_secretsmanager_secret_version.payments", "version_stages", "suppressed"]

- about: "A release was upgraded by hand with other values, which only its metadata shows."
  resources:
    - address: helm_release.gateway
      values: {"id": "gateway", "name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "status": "deployed", "values": ["service:\n  type: ClusterIP\n"], "metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "app_version": "1.9.0", "revision": 4, "first_deployed": 1790000000, "last_deployed": 1796000000, "values": "{\"service\":{\"type\":\"LoadBalancer\"}}"}]}
      recorded: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "app_version": "1.9.0", "revision": 3, "first_deployed": 1790000000, "last_deployed": 1795000000, "values": "{\"service\":{\"type\":\"ClusterIP\"}}"}]}
      written: ["chart", "name", "namespace", "values", "version"]
  expect:
    - ["helm_release.gateway", "metadata", "drift"]

- about: "A release has a new revision with the same chart and the same values."
  resources:
    - address: helm_release.gateway
      values: {"id": "gateway", "name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "status": "deployed", "values": ["service:\n  type: ClusterIP\n"], "metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "app_version": "1.9.0", "revision": 4, "first_deployed": 1790000000, "last_deployed": 1796000000, "values": "{\"service\":{\"type\":\"ClusterIP\"}}"}]}
      recorded: {"metadata": [{"name": "gateway", "namespace": "edge", "chart": "gateway", "version": "4.2.0", "app_version": "1.9.0", "revision": 3, "first_deployed": 1790000000, "last_deployed": 1795000000, "values": "{\"service\":{\"type\":\"ClusterIP\"}}"}]}
      written: ["chart", "name", "namespace", "values", "version"]
  expect:
    - ["helm_release.gateway", "metadata", "quiet"]

- about: "A user's key was deactivated, under an attribute that is called a status but is a switch."
  resources:
    - address: aws_iam_user_ssh_key.mirror
      values: {"id": "APKAEXAMPLE000000001", "ssh_public_key_id": "APKAEXAMPLE000000001", "username": "mirror", "encoding": "SSH", "status": "Inactive"}
      recorded: {"status": "Active"}
      written: ["encoding", "username"]
  expect:
    - ["aws_iam_user_ssh_key.mirror", "status", "drift"]

- about: "Automated backups were switched off on a database whose configuration does not write their retention."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "instance_class": "db.m6g.large", "backup_retention_period": 0}
      recorded: {"backup_retention_period": 7}
      written: ["engine", "identifier", "instance_class"]
  expect:
    - ["aws_db_instance.orders", "backup_retention_period", "drift"]

- about: "RDS applied a minor version and replaced an expiring certificate authority, and the configuration pins neither."
  resources:
    - address: aws_db_instance.orders
      values: {"id": "db-EXAMPLEORDERS0001", "arn": "arn:aws:rds:eu-west-1:123456789012:db:orders", "identifier": "orders", "engine": "postgres", "instance_class": "db.m6g.large", "auto_minor_version_upgrade": true, "engine_version": "16.9", "engine_version_actual": "16.9", "ca_cert_identifier": "rds-ca-rsa2048-g1", "status": "backing-up"}
      recorded: {"engine_version": "16.8", "engine_version_actual": "16.8", "ca_cert_identifier": "rds-ca-2019", "status": "available"}
      written: ["engine", "identifier", "instance_class"]
  expect:
    - ["aws_db_instance.orders", "", "quiet"]

- about: "An image was shared with everyone."
  resources:
    - address: aws_ami.a
      values: {"id": "a", "public": true}
      recorded: {"public": false}
  expect:
    - ["aws_ami.a", "public", "drift"]

- about: "A certificate was revoked."
  resources:
    - address: aws_acm_certificate.a
      values: {"id": "a", "status": "REVOKED"}
      recorded: {"status": "ISSUED"}
  expect:
    - ["aws_acm_certificate.a", "status", "drift"]

- about: "A certificate was validated."
  resources:
    - address: aws_acm_certificate.a
      values: {"id": "a", "status": "ISSUED"}
      recorded: {"status": "PENDING_VALIDATION"}
  expect:
    - ["aws_acm_certificate.a", "status", "quiet"]

- about: "A database was given the default parameters, which do not force TLS."
  resources:
    - address: aws_db_instance.a
      values: {"id": "a", "parameter_group_name": "default.postgres16"}
      recorded: {"parameter_group_name": "force-ssl"}
  expect:
    - ["aws_db_instance.a", "parameter_group_name", "drift"]

- about: "A client may redirect to a stranger."
  resources:
    - address: aws_cognito_user_pool_client.a
      values: {"id": "a", "callback_urls": ["https://a.example.com", "https://example.net"]}
      recorded: {"callback_urls": ["https://a.example.com"]}
  expect:
    - ["aws_cognito_user_pool_client.a", "callback_urls", "drift"]

- about: "A machine was made again under its name."
  resources:
    - address: azurerm_linux_virtual_machine.a
      values: {"id": "a", "virtual_machine_id": "8d34"}
      recorded: {"virtual_machine_id": "1f0c"}
  expect:
    - ["azurerm_linux_virtual_machine.a", "virtual_machine_id", "drift"]

- about: "A service was put on the internet."
  resources:
    - address: kubernetes_service_v1.a
      values: {"id": "a", "spec": [{"type": "LoadBalancer"}]}
      recorded: {"spec": [{"type": "ClusterIP"}]}
  expect:
    - ["kubernetes_service_v1.a", "spec", "drift"]

- about: "A newer provider records a default that was always so."
  resources:
    - address: example_gateway.a
      values: {"id": "a", "scheme": "external"}
      recorded: {"scheme": null}
  expect:
    - ["example_gateway.a", "scheme", "quiet"]

- about: "A monitor was muted."
  resources:
    - address: datadog_monitor.a
      values: {"id": "a", "silenced": {"*": 0}}
      recorded: {"silenced": {}}
  expect:
    - ["datadog_monitor.a", "silenced", "drift"]

- about: "A newer provider records where a function has always logged."
  resources:
    - address: aws_lambda_function.a
      values: {"id": "a", "function_name": "a", "logging_config": [{"log_format": "Text", "log_group": "/aws/lambda/a", "system_log_level": ""}]}
      recorded: {"logging_config": []}
  expect:
    - ["aws_lambda_function.a", "logging_config", "quiet"]

- about: "A function's logs were sent elsewhere."
  resources:
    - address: aws_lambda_function.a
      values: {"id": "a", "function_name": "a", "logging_config": [{"log_format": "Text", "log_group": "/aws/lambda/b", "system_log_level": ""}]}
      recorded: {"logging_config": []}
  expect:
    - ["aws_lambda_function.a", "logging_config", "drift"]

- about: "A disk lists the instance that uses it."
  resources:
    - address: google_compute_disk.a
      values: {"id": "a", "users": ["instances/web"]}
      recorded: {"users": []}
  expect:
    - ["google_compute_disk.a", "users", "quiet"]

- about: "An instance was given a script to run."
  resources:
    - address: google_compute_instance.a
      values: {"id": "a", "metadata": {"startup-script": "sh /tmp/a"}}
      recorded: {"metadata": {}}
  expect:
    - ["google_compute_instance.a", "metadata", "drift"]

- about: "An environment no longer needs a review."
  resources:
    - address: github_repository_environment.a
      values: {"id": "a", "reviewers": []}
      recorded: {"reviewers": [{"teams": [1]}]}
  expect:
    - ["github_repository_environment.a", "reviewers", "drift"]

- about: "An app takes plain FTP."
  resources:
    - address: azurerm_linux_web_app.a
      values: {"id": "a", "site_config": [{"ftps_state": "AllAllowed"}]}
      recorded: {"site_config": [{"ftps_state": "FtpsOnly"}]}
  expect:
    - ["azurerm_linux_web_app.a", "site_config", "drift"]
