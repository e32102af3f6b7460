# Rebuilt from public bug reports, and model-labelled.

- about: "S3 returns one-item Action and Resource lists as bare strings, while the configuration keeps the lists."
  resources:
    - address: module.site.aws_s3_bucket_policy.assets
      values: {"id": "example-assets", "bucket": "example-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-assets/public/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-assets/public/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":[\"s3:GetObject\"],\"Resource\":[\"arn:aws:s3:::example-assets/public/*\"]}]}"}
  expect:
    - ["module.site.aws_s3_bucket_policy.assets", "policy", "suppressed"]

- about: "The public prefix was retyped with a capital letter, and object keys are case-sensitive, so other objects are now exposed."
  resources:
    - address: module.site.aws_s3_bucket_policy.assets
      values: {"id": "example-assets", "bucket": "example-assets"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-assets/public/*\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":\"s3:GetObject\",\"Resource\":\"arn:aws:s3:::example-assets/Public/*\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"PublicRead\",\"Effect\":\"Allow\",\"Principal\":\"*\",\"Action\":[\"s3:GetObject\"],\"Resource\":[\"arn:aws:s3:::example-assets/public/*\"]}]}"}
  expect:
    - ["module.site.aws_s3_bucket_policy.assets", "policy", "drift"]

- about: "A principal written as a bare account id comes back as the root ARN of that account."
  resources:
    - address: aws_sns_topic_policy.alerts
      values: {"id": "arn:aws:sns:eu-west-1:123456789012:alerts", "arn": "arn:aws:sns:eu-west-1:123456789012:alerts", "owner": "123456789012"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"123456789012\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
  expect:
    - ["aws_sns_topic_policy.alerts", "policy", "suppressed"]

- about: "The principal was widened from one role to the whole of the same account."
  resources:
    - address: aws_sns_topic_policy.alerts
      values: {"id": "arn:aws:sns:eu-west-1:123456789012:alerts", "arn": "arn:aws:sns:eu-west-1:123456789012:alerts", "owner": "123456789012"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/publisher\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/publisher\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:alerts\"}]}"}
  expect:
    - ["aws_sns_topic_policy.alerts", "policy", "drift"]

- about: "A Bool condition is a one-item list in the configuration and a bare string in the service."
  resources:
    - address: "module.storage.aws_efs_file_system_policy.this[0]"
      values: {"id": "fs-0a1b2c3d4e5f60001", "file_system_id": "fs-0a1b2c3d4e5f60001"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"true\"}}}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"true\"}}}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":[\"true\"]}}}]}"}
  expect:
    - ["module.storage.aws_efs_file_system_policy.this[0]", "policy", "suppressed"]

- about: "A condition that turned away callers whose team tag is the empty string was deleted; the empty value carried the meaning."
  resources:
    - address: "module.storage.aws_efs_file_system_policy.this[0]"
      values: {"id": "fs-0a1b2c3d4e5f60001", "file_system_id": "fs-0a1b2c3d4e5f60001"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"true\"},\"StringNotEquals\":{\"aws:PrincipalTag/team\":\"\"}}}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"true\"}}}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/app\"},\"Action\":\"elasticfilesystem:ClientMount\",\"Resource\":\"arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-0a1b2c3d4e5f60001\",\"Condition\":{\"Bool\":{\"aws:SecureTransport\":\"true\"},\"StringNotEquals\":{\"aws:PrincipalTag/team\":\"\"}}}]}"}
  expect:
    - ["module.storage.aws_efs_file_system_policy.this[0]", "policy", "drift"]

- about: "The service briefly shows a principal as a unique id, and the role in the same plan still has exactly that id."
  resources:
    - address: aws_sns_topic.builds
      values: {"id": "arn:aws:sns:eu-west-1:123456789012:builds", "arn": "arn:aws:sns:eu-west-1:123456789012:builds", "name": "builds"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/builder\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"AROAEXAMPLEBUILDER001\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/builder\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
    - address: aws_iam_role.builder
      values: {"id": "builder", "name": "builder", "arn": "arn:aws:iam::123456789012:role/builder", "unique_id": "AROAEXAMPLEBUILDER001"}
  expect:
    - ["aws_sns_topic.builds", "policy", "suppressed"]

- about: "The role was deleted and made again under the same name, so the policy holds the dead unique id and the new role has no access."
  resources:
    - address: aws_sns_topic.builds
      values: {"id": "arn:aws:sns:eu-west-1:123456789012:builds", "arn": "arn:aws:sns:eu-west-1:123456789012:builds", "name": "builds"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/builder\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"AROAEXAMPLEBUILDER001\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
      desired: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Publish\",\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:role/builder\"},\"Action\":\"sns:Publish\",\"Resource\":\"arn:aws:sns:eu-west-1:123456789012:builds\"}]}"}
    - address: aws_iam_role.builder
      values: {"id": "builder", "name": "builder", "arn": "arn:aws:iam::123456789012:role/builder", "unique_id": "AROAEXAMPLEBUILDER002"}
  expect:
    - ["aws_sns_topic.builds", "policy", "drift"]
